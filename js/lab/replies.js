// Reads what the sandbox sends back. A student's code ran there and could have changed any of it.

import { tr } from "../messages.js";
import { Player } from "../timeline/player.js";

/**
 * @typedef {{ call: string, symptom: string, causes: string[], line: number }} Finding
 * @typedef {object} Playback
 * @property {Player} player
 * @property {Py.Drawing | null} drawing
 * @property {[string, string][][]} variables names and values, for each step
 * @property {string} printed
 * @typedef {object} Outcome
 * @property {"run" | "check"} action
 * @property {boolean} passed
 * @property {number} cases
 * @property {Finding[]} findings
 * @property {Playback | null} playback
 */

export const UNREADABLE = tr("The answer from your code could not be read. Try running it again.");
const LONGEST_TEXT = 25_000;
const MOST_STEPS = 10_000;
const MOST_PLACES = 20_000;
const MOST_NODES = 500;

/** @param {Py.Played} reply */
export function readRun(reply) {
  return warily(() => {
    const findings = reply.finding ? [readFinding(reply.finding)] : [];
    const playback = readPlayback(reply);
    // Code that did not reach its first line has nothing to play.
    if (playback.player.last < 2) playback.player.seek(playback.player.last);
    return { action: "run", passed: !findings.length, cases: 0, findings, playback };
  });
}

/** @param {Py.Checked} reply */
export function readCheck(reply) {
  return warily(() => {
    const findings = list(reply.findings, 20).map(readFinding);
    const passed = reply.passed === true;
    const playback = !passed && reply.example ? readPlayback(reply.example) : null;
    playback?.player.seek(playback.player.last);
    return { action: "check", passed, cases: whole(reply.cases), findings, playback };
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
function readFinding({ call, symptom, causes, line }) {
  return {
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
    const words = list(extras.words, MOST_NODES).map(text);
    extras.words = words;
    const pairs = [extras.ends, ...list(extras.edges, MOST_PLACES)];
    demand(pairs.every((pair) => list(pair, 2).every((place) => words[place])));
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
