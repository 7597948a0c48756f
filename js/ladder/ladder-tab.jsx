// The Ladder tab, in whichever mode the link names.

import "./ladder.css";
import { callPython } from "../python/client.js";
import { catalogue } from "../python/language.js";
import { usePlayer } from "../timeline/player.js";
import { useLinkedView } from "../ui/use-linked-view.js";
import { LookMode } from "./look-mode.jsx";
import { ClueMode } from "./play/clue-mode.jsx";
import { PlayMode } from "./play/play-mode.jsx";
import { WatchMode } from "./watch-mode.jsx";
import { noteLookedUp } from "./way-back.js";

/** @typedef {ReturnType<typeof useLinkedView<Py.LadderReply>>} Tab */

export function LadderTab() {
  const tab = useLinkedView("ladder", catalogue.ladder.defaults, (request, options) =>
    callPython("ladder.show", request, options),
  );
  const { view } = tab;
  const player = usePlayer(view?.recording, view?.fields.step);
  if (view && player) return <WatchMode tab={tab} view={view} player={player} />;
  if (view?.clued) return <ClueMode tab={tab} view={view} clued={view.clued} />;
  if (view?.playing) return <PlayMode tab={tab} view={view} />;
  if (view && !view.problem) noteLookedUp(view);
  return <LookMode tab={tab} />;
}
