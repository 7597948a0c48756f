// The Maze tab, in whichever mode the link names.

import "./maze.css";
import { callPython } from "../python/client.js";
import { catalogue } from "../python/language.js";
import { usePlayer } from "../timeline/player.js";
import { useLinkedView } from "../ui/use-linked-view.js";
import { LookMode } from "./look-mode.jsx";
import { rememberOwnMaze } from "./own-maze.js";
import { PlayMode } from "./play/play-mode.jsx";
import { WatchMode } from "./watch-mode.jsx";

/** @typedef {ReturnType<typeof useLinkedView<Py.MazeReply>>} Tab */

export function MazeTab() {
  const tab = useLinkedView("maze", catalogue.maze.defaults, (request, options) =>
    callPython("maze.show", request, options),
  );
  const { view, linked } = tab;
  const player = usePlayer(view?.recording, view?.fields.step);
  if (view && player) return <WatchMode tab={tab} view={view} player={player} />;
  const watch = () => {
    rememberOwnMaze(tab);
    // A maze that has just been solved is the one to see being solved.
    const subject = tab.fields.solve === "1" ? { watch: "solve" } : { small: "1" };
    linked.change({ mode: "watch", watch: "", ...subject });
  };
  if (view?.fields.mode === "play")
    return <PlayMode key={view.code} tab={tab} view={view} onWatch={watch} />;
  return <LookMode tab={tab} onWatch={watch} />;
}
