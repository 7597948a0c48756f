// The Ladder tab, in whichever mode the link names.

import "./ladder.css";
import catalogue from "../../build/catalogue.json";
import { usePlayer } from "../timeline/player.js";
import { useLinkedView } from "../ui/use-linked-view.js";
import { LookMode } from "./look-mode.jsx";
import { PlayMode } from "./play/play-mode.jsx";
import { WatchMode } from "./watch-mode.jsx";

/**
 * @typedef {import("../ui/linked-view.js").View & {
 *   answer?: import("./answer.jsx").AnswerData,
 *   all?: import("./all-ladders.jsx").AllData,
 *   explored?: import("./explore.jsx").Explored,
 *   noLadder?: string,
 *   mayBeName?: boolean,
 *   playing?: boolean,
 *   recording?: import("../timeline/player.js").Recording,
 * }} LadderView
 * @typedef {ReturnType<typeof useLinkedView<LadderView>>} Tab
 */

export function LadderTab() {
  /** @type {Tab} */
  const tab = useLinkedView("ladder", catalogue.ladder.defaults);
  const { view } = tab;
  const player = usePlayer(view?.recording, view?.fields.step);
  if (view && player) return <WatchMode tab={tab} view={view} player={player} />;
  if (view?.playing) return <PlayMode tab={tab} view={view} />;
  return <LookMode tab={tab} />;
}
