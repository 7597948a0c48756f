// Share, for a maze that may be too large for a link.

import { isTooLong } from "../ui/linked-view.js";
import { Share } from "../ui/share.jsx";
import { saveMazeFile } from "./files/save-maze-file.js";

/** @param {{ view: Py.MazeReply | null }} props */
export function ShareMaze({ view }) {
  return (
    <Share
      link={view?.link}
      saveInstead={view && isTooLong(view) ? () => saveMazeFile(view) : undefined}
    />
  );
}
