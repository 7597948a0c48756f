// A file that stands in for a link when the maze is too large for one.

import { catalogue } from "../../python/language.js";
import { download } from "../../ui/download.js";

/** @param {Py.MazeReply} view */
export function saveMazeFile({ code, fields }) {
  const text = `${JSON.stringify({ version: catalogue.maze.fileVersion, fields })}\n`;
  download(`maze-${code}.json`, new Blob([text], { type: "application/json" }));
}
