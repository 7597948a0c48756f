// A file that stands in for a link when the maze is too large for one.

import { download } from "../../ui/download.js";

/** @param {import("../maze-tab.jsx").MazeView} view */
export function saveMazeFile({ code, fields }) {
  const text = `${JSON.stringify({ version: 1, fields })}\n`;
  download(`maze-${code}.json`, new Blob([text], { type: "application/json" }));
}
