// Share, for a maze that may be too large for a link.

import { Share } from "../ui/share.jsx";
import { saveMazeFile } from "./files/save-maze-file.js";

/** @param {{ view: (import("./maze-tab.jsx").MazeView & { tooLong?: boolean }) | null }} props */
export function ShareMaze({ view }) {
  return (
    <Share link={view?.link} saveInstead={view?.tooLong ? () => saveMazeFile(view) : undefined} />
  );
}
