// Mazes that can be drawn before Python has started: the build's, and its replies to recent links.

import { KeptReplies } from "../python/kept-replies.js";
import { firstMaze } from "./first-maze.js";

/** @type {KeptReplies<Py.MazeReply>} */
export const keptMazes = new KeptReplies("maze");
/** @type {KeptReplies<Py.Rules>} */
export const keptRules = new KeptReplies("rules");

/** @param {string} link that the visit began with */
export async function recallMaze(link) {
  const view = await keptMazes.recall(link);
  if (view?.fields.mode === "play") await keptRules.recall(view.link);
}

/** @param {string} link */
export function readyMaze(link) {
  return keptMazes.recalled(link) ?? firstMaze(link);
}

/**
 * @param {Py.MazeReply} view
 * @param {string} [asked] the link as it was typed, if it was all that Python was given
 */
export function linksTo(view, asked) {
  if (Object.keys(view.kept).length) return []; // Its link holds only part of it.
  return asked && view.isRepeatable ? [view.link, asked] : [view.link];
}
