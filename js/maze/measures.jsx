/** @param {{ view: import("./maze-tab.jsx").MazeView }} _props */
export function Measures(_props) {
  return null;
}

/** @param {{ distances: Int32Array }} _props */
export function HeatKey(_props) {
  return null;
}
