// How far a player has come on the two trails.

import { catalogue } from "../python/language.js";
import { MOST_STARS, onTrail, results } from "./stars.js";

/** @typedef {import("./stars.js").Kind} Kind */

/**
 * The one after the furthest that is done; after the last, one that has stars left to win.
 * @param {Kind} kind
 */
export function progressOn(kind) {
  const numbers = catalogue.trails[kind].flatMap((chapter) => chapter.numbers);
  const stars = numbers.map((number) => onTrail(kind, number)?.stars ?? 0);
  const next =
    numbers[stars.findLastIndex(Boolean) + 1] ?? numbers[stars.indexOf(Math.min(...stars))];
  return { next, won: stars.reduce((a, b) => a + b), most: MOST_STARS * numbers.length };
}

/** @returns {Kind | undefined} the trail on which a stage was most lately won for the first time */
export function latestTrail() {
  const name = Object.keys(results.value).findLast((each) => /^(maze|ladder)-trail-/.test(each));
  return /** @type {Kind | undefined} */ (name?.split("-")[0]);
}

/** Of the first chapter's ladders, which have pictures, the first with the fewest stars. */
export function easyLadder() {
  const [{ numbers }] = catalogue.trails.ladder;
  const stars = numbers.map((number) => onTrail("ladder", number)?.stars ?? 0);
  return numbers[stars.indexOf(Math.min(...stars))];
}
