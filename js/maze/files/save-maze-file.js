// A file that stands in for a link when the maze is too large for one.

import catalogue from "../../../build/catalogue.json";
import { download } from "../../ui/download.js";

/** @param {import("../maze-tab.jsx").MazeView} view */
export function saveMazeFile({ code, fields }) {
  const text = `${JSON.stringify({ version: catalogue.maze.fileVersion, fields })}\n`;
  download(`maze-${code}.json`, new Blob([text], { type: "application/json" }));
}
