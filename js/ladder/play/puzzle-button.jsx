/** @param {{ tab: import("../ladder-tab.jsx").Tab }} _props */
export function PuzzleButton(_props) {
  return null;
}
