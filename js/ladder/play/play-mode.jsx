/** @param {{ tab: import("../ladder-tab.jsx").Tab, view: import("../ladder-tab.jsx").LadderView }} _props */
export function PlayMode(_props) {
  return null;
}
