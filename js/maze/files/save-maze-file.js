/** @param {import("../maze-tab.jsx").MazeView} _view */
export function saveMazeFile(_view) {}
