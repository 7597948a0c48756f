// The stars won on the trails and on each day's puzzles.

import { Store } from "../store.js";
import { Note } from "../ui/note.js";
import { askToPersist } from "../ui/persist.js";

/**
 * @typedef {{ stars: number, steps: number, hints: number, link: string }} Result
 * @typedef {"maze" | "ladder"} Kind
 */

export const MOST_STARS = 3;

const note = new Note("stars", 1, "all");

/** The best at each puzzle, by its name. */
export const results = new Store(stored());

/** A sentence for the user, while stars are only in memory. */
export const whyNotKept = new Store("");

addEventListener("storage", catchUp);

function catchUp() {
  results.set(stored());
  whyNotKept.set(note.warning);
}

/** @returns {Record<string, Result | undefined>} */
function stored() {
  const entries = Object.entries(note.read());
  return Object.fromEntries(entries.filter(([, each]) => [1, 2, MOST_STARS].includes(each?.stars)));
}

/**
 * @param {Py.Challenge} challenge
 * @param {Result} result kept unless an earlier one was better
 */
export function award({ name }, result) {
  askToPersist();
  const all = stored();
  if (result.stars >= (all[name]?.stars ?? 0)) note.write({ ...all, [name]: result });
  catchUp();
}

export function forgetStars() {
  note.write(null);
  results.set(stored());
}

/** @type {(kind: Kind, number: number) => Result | undefined} */
export const onTrail = (kind, number) => results.value[`${kind}-trail-${number}`];

/** @type {(kind: Kind, day: string) => Result | undefined} */
export const onDay = (kind, day) => results.value[`${kind}-daily-${day}`];

/** @type {(kind: Kind, field: "trail" | "daily", value: string | number) => string} */
export const linkTo = (kind, field, value) => `#/${kind}?${field}=${value}&mode=play&v=2`;

/** @param {Parameters<typeof linkTo>} puzzle */
export const play = (...puzzle) => location.assign(linkTo(...puzzle));
