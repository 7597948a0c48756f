// Leaving a game goes back to the ladder that was last looked up, so it gives no answer away.

/** @typedef {import("./ladder-tab.jsx").Tab} Tab */

/** @type {Tab["linked"]["place"]} */
let before = { link: "#/ladder", kept: undefined, changes: {} };

/** @param {Py.LadderReply} view */
export function noteLookedUp({ link, kept }) {
  before = { link, kept, changes: {} };
}

/** @param {Tab} tab */
export const leaveGame = ({ linked }) => linked.goTo(before, {});
