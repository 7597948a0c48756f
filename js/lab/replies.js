// Reads what the sandbox sends back. A student's code ran there and could have changed any of it.

import { tr } from "../messages.js";
import { Player } from "../timeline/player.js";

/**
 * @typedef {Py.FindingData} Finding
 * @typedef {object} Playback
 * @property {Player} player
 * @property {Py.Drawing | null} drawing
 * @property {Py.Moments} moments
 * @property {string} printed
 * @typedef {object} Outcome
 * @property {"run" | "check"} action
 * @property {boolean} passed
 * @property {Finding[]} findings
 * @property {number} [cases]
 * @property {string[]} [notes] about parts of the file that were not run
 * @property {Playback | null} [playback]
 * @property {Record<string, string> | null} [input] the failing case, as the boxes would hold it
 */

export const UNREADABLE = tr("The answer from your code could not be read. Try running it again.");
const LONGEST_TEXT = 25_000;
const MOST_STEPS = 21_000;
const MOST_PLACES = 20_000;
const MOST_NODES = 500;
const MOST_ROWS = 400_000;

/** @param {Py.Played} reply */
export function readRun(reply) {
  return warily(() => {
    const findings = reply.finding ? [readFinding(reply.finding)] : [];
    const playback = readPlayback(reply);
    // Code that did not reach its first line has nothing to play.
    if (playback.player.last < 2) playback.player.seek(playback.player.last);
    const notes = list(reply.notes, 200).map(text);
    return { action: "run", passed: !findings.length, findings, notes, playback };
  });
}

/** @param {Py.Checked} reply */
export function readCheck(reply) {
  return warily(() => {
    const findings = list(reply.findings, 20).map(readFinding);
    const passed = reply.passed === true;
    const playback = !passed && reply.example ? readPlayback(reply.example) : null;
    playback?.player.seek(playback.player.last);
    demand(passed || findings.length > 0);
    const notes = list(reply.notes, 200).map(text);
    const boxes = list(Object.entries(reply.input ?? {}), 20);
    demand(boxes.every(([, value]) => typeof value === "string"));
    const input = boxes.length ? Object.fromEntries(boxes) : null;
    return { action: "check", passed, cases: whole(reply.cases), findings, notes, playback, input };
  });
}

/** @param {() => Outcome} read */
function warily(read) {
  try {
    return read();
  } catch {
    throw new Error(UNREADABLE);
  }
}

/** @param {Py.FindingData} finding */
function readFinding({ kind, call, symptom, causes, line, message }) {
  return {
    kind: text(kind),
    message: text(message),
    call: text(call),
    symptom: text(symptom),
    causes: list(causes, 20).map(text),
    line: whole(line),
  };
}

/**
 * @param {Py.Played} reply
 * @returns {Playback}
 */
function readPlayback({ recording, drawing, moments, printed }) {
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
    const words = list(extras.words, MOST_NODES).map(text);
    extras.words = words;
    const pairs = [extras.ends, ...list(extras.edges, MOST_PLACES)];
    demand(pairs.every((pair) => list(pair, 2).every((place) => words[place])));
  }
  return {
    player: new Player({ ...recording, sentences, counters: [] }, 0),
    drawing: drawing || null,
    moments: readMoments(moments, sentences.length),
    printed: text(printed),
  };
}

/**
 * @param {Py.Moments} moments
 * @param {number} count of steps
 * @returns {Py.Moments}
 */
function readMoments(moments, count) {
  const variables = list(moments.variables, MOST_ROWS).map((variable) => ({
    name: text(variable.name),
    text: text(variable.text),
    items: variable.items && list(variable.items, MOST_PLACES).map(readItem),
    size: whole(variable.size),
    changed: list(variable.changed, MOST_PLACES).map(whole),
  }));
  const frames = list(moments.frames, MOST_ROWS).map((frame, place) => {
    const own = list(frame.variables, MOST_PLACES).map(whole);
    demand(own.every((variable) => variable in variables) && whole(frame.caller) < place);
    const [call, line, caller] = [frame.call, frame.line, frame.caller].map(whole);
    return { call, line, caller, title: text(frame.title), variables: own };
  });
  const steps = list(moments.steps, MOST_STEPS).map((step) => {
    const [frame, printed, known] = [step.frame, step.printed, step.known].map(whole);
    return { frame, printed, known, isReturn: step.isReturn === true };
  });
  demand(steps.length === count);
  return { variables, frames, steps };
}

/** @type {(item: [string, string]) => [string, string]} */
const readItem = ([key, value]) => [text(key), text(value)];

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
 * @template T
 * @param {T[] | undefined} value
 * @param {number} most
 */
function list(value, most) {
  if (!Array.isArray(value) || value.length > most) throw new TypeError();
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
