// Reads what the sandbox sends back. A student's code ran there and could have changed any of it.

import { Player } from "../timeline/player.js";

/**
 * @typedef {{ call: string, symptom: string, causes: string[], line: number }} Finding
 * @typedef {object} Playback
 * @property {Player} player
 * @property {import("../maze/pen.js").Drawing | null} drawing
 * @property {[string, string][][]} variables names and values, for each step
 * @property {string} printed
 * @typedef {object} Outcome
 * @property {"run" | "check"} action
 * @property {boolean} passed
 * @property {number} cases
 * @property {Finding[]} findings
 * @property {Playback | null} playback
 */

export const UNREADABLE = "The answer from your code could not be read. Try running it again.";
const LONGEST_TEXT = 25_000;
const MOST_STEPS = 10_000;
const MOST_PLACES = 20_000;
const MOST_NODES = 500;

/**
 * @param {"run" | "check"} action
 * @param {any} reply
 * @returns {Outcome}
 */
export function readReply(action, reply) {
  try {
    const isRun = action === "run";
    const findings = list(isRun ? [reply.finding].filter(Boolean) : reply.findings, 20).map(
      readFinding,
    );
    const passed = isRun ? !findings.length : reply.passed === true;
    const example = isRun ? reply : !passed && reply.example;
    const playback = example ? readPlayback(example) : null;
    // Code that did not reach its first line has nothing to play.
    if (playback && (!isRun || playback.player.last < 2))
      playback.player.seek(playback.player.last);
    return { action, passed, cases: whole(reply.cases), findings, playback };
  } catch {
    throw new Error(UNREADABLE);
  }
}

/** @param {any} finding */
function readFinding({ call, symptom, causes, line }) {
  return {
    call: text(call),
    symptom: text(symptom),
    causes: list(causes, 20).map(text),
    line: whole(line),
  };
}

/**
 * @param {any} reply
 * @returns {Playback}
 */
function readPlayback({ recording, drawing, printed }) {
  const { tracks, changes, stepEnds, lines, extras } = recording;
  const sentences = list(recording.sentences, MOST_STEPS).map(text);
  const rows = list(Object.values(tracks), 20);
  demand([changes, stepEnds, lines, ...rows].every((row) => row instanceof Int32Array));
  demand(rows.every(isSmall) && sentences.length > 0 && stepEnds.length === sentences.length);
  demand([...stepEnds].every((end) => end >= 0 && end <= changes.length && end % 4 === 0));
  for (let at = 0; at < changes.length; at += 4) demand(changes[at] in rows);
  if (drawing) demand(Object.values(drawing).every(isSmall) && isSmall(drawing.outlineStarts));
  if (extras.forest) demand(list(extras.forest, MOST_NODES).every((node, place) => node === place));
  if (extras.words) {
    extras.words = list(extras.words, MOST_NODES).map(text);
    const pairs = [extras.ends, ...list(extras.edges, MOST_PLACES)];
    demand(pairs.every((pair) => list(pair, 2).every((place) => extras.words[place])));
  }
  return {
    player: new Player({ ...recording, sentences, counters: [] }, 0),
    drawing: drawing || null,
    variables: list(extras.variables, MOST_STEPS).map((values) =>
      Object.entries(values)
        .slice(0, 100)
        .map(([name, value]) => [text(name), text(value)]),
    ),
    printed: text(printed),
  };
}

/**
 * Whether every loop over this, or up to one of its numbers, is short.
 * @param {any} value
 */
function isSmall(value) {
  if (typeof value === "number") return Math.abs(value) <= MOST_PLACES;
  if (value?.length === undefined || typeof value === "string") return true;
  return value.length <= MOST_PLACES && [...value].every((each) => Math.abs(each) <= MOST_PLACES);
}

/** @param {boolean} isSo */
function demand(isSo) {
  if (!isSo) throw new TypeError();
}

/**
 * @param {any} value
 * @param {number} most
 * @returns {any[]}
 */
function list(value, most) {
  demand(Array.isArray(value) && value.length <= most);
  return value;
}

/** @param {unknown} value */
function text(value) {
  return typeof value === "string" ? value.slice(0, LONGEST_TEXT) : "";
}

/** @param {unknown} value */
function whole(value) {
  return Number.isSafeInteger(value) ? Number(value) : 0;
}
