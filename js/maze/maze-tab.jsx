// The Maze tab, in whichever mode the link names.

import "./maze.css";
import catalogue from "../../build/catalogue.json";
import { usePlayer } from "../timeline/player.js";
import { useLinkedView } from "../ui/use-linked-view.js";
import { LookMode } from "./look-mode.jsx";
import { PlayMode } from "./play/play-mode.jsx";
import { WatchMode } from "./watch-mode.jsx";

/**
 * @typedef {import("../ui/linked-view.js").View & {
 *   code: string,
 *   description: string,
 *   drawing: import("./pen.js").Drawing,
 *   solution?: Int32Array,
 *   flaws?: { loops: Int32Array, unreachable: Int32Array },
 *   recording?: import("../timeline/player.js").Recording,
 * }} MazeView
 * @typedef {ReturnType<typeof useLinkedView<MazeView>>} Tab
 */

export function MazeTab() {
  /** @type {Tab} */
  const tab = useLinkedView("maze", catalogue.maze.defaults);
  const { view, linked } = tab;
  const player = usePlayer(view?.recording, view?.fields.step);
  if (view && player) return <WatchMode tab={tab} view={view} player={player} />;
  const watch = () =>
    linked.change({ mode: "watch", watch: tab.fields.solve === "1" ? "solve" : "" });
  if (view?.fields.mode === "play")
    return <PlayMode key={view.code} tab={tab} view={view} onWatch={watch} />;
  return <LookMode tab={tab} onWatch={watch} />;
}
