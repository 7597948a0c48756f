/** @param {{ view: import("../maze-tab.jsx").MazeView | null, onOpen: (fields: Record<string, string>) => void }} _props */
export function FileButtons(_props) {
  return null;
}
