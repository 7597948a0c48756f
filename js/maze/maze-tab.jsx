// The Maze tab, in whichever mode the link names.

import "./maze.css";
import { callPython } from "../python/client.js";
import { catalogue } from "../python/language.js";
import { usePlayer } from "../timeline/player.js";
import { useLinkedView } from "../ui/use-linked-view.js";
import { LookMode } from "./look-mode.jsx";
import { rememberOwnMaze } from "./own-maze.js";
import { PlayMode } from "./play/play-mode.jsx";
import { keptMazes, linksTo, readyMaze } from "./ready-maze.js";
import { WatchMode } from "./watch-mode.jsx";

/** @typedef {ReturnType<typeof useLinkedView<Py.MazeReply>>} Tab */

/** @type {import("../ui/linked-view.js").Show<Py.MazeReply>} */
const show = async (request, options) => {
  const view = await callPython("maze.show", request, options);
  const asked = Object.keys(request.changes).length ? undefined : request.link;
  return keptMazes.keep(view, linksTo(view, asked));
};

export function MazeTab() {
  const tab = useLinkedView("maze", catalogue.maze.defaults, show, readyMaze);
  const { view, linked } = tab;
  const player = usePlayer(view?.recording, view?.fields.step);
  if (view && player) return <WatchMode tab={tab} view={view} player={player} />;
  const watch = () => {
    rememberOwnMaze(tab);
    // A maze that has just been solved is the one to see being solved.
    const isSolved = tab.fields.solve === "1";
    linked.change({ mode: "watch", watch: isSolved ? "solve" : "", small: isSolved ? "" : "1" });
  };
  if (view?.fields.mode === "play")
    return <PlayMode key={view.code} tab={tab} view={view} onWatch={watch} />;
  return <LookMode tab={tab} onWatch={watch} />;
}
