// How fast a recording plays.

import { plural, tr } from "../messages.js";

/**
 * @typedef {import("./player.js").Player} Player
 * @typedef {object} Speed
 * @property {string} label
 * @property {(player: Player, step: number) => number} seconds for which a step stays on screen
 */

const LETTERS_A_SECOND = 20; // about 220 words a minute
const SHORTEST_READING = 1.5; // in seconds
const LEAST_READABLE = 0.3; // in seconds. Sentences that change faster than this are a blur.

export const lessMotion = matchMedia("(prefers-reduced-motion: reduce)");

/** @type {Speed[]} */
export const SPEEDS = [
  {
    label: tr("Reading pace"),
    seconds: ({ recording }, step) =>
      Math.max(SHORTEST_READING, recording.sentences[step].length / LETTERS_A_SECOND),
  },
  ...[1, 3, 10, 50].map((rate) => ({
    label: plural("{count} a second", "{count} a second", rate),
    seconds: () => 1 / rate,
  })),
  ...[30, 10, 2].map((seconds) => ({
    label: tr("All in {seconds} s", { seconds }),
    seconds: (/** @type {Player} */ { last }) => seconds / last,
  })),
];
const [READING, THREE_A_SECOND, HALF_A_MINUTE] = [0, 2, 5];

/** @param {Player} player */
export function usualSpeed({ recording: { extras }, last }) {
  if (extras.overviews && !extras.isUnnumbered) return READING;
  return last < 400 && !extras.isUnnumbered ? THREE_A_SECOND : HALF_A_MINUTE;
}

/**
 * The step's own sentence, or the overview if it has none or there is no time to read it.
 * @param {Player} player
 * @param {Speed | null} speed null while it is paused
 */
export function sentenceOf(player, speed) {
  const { sentences, extras } = player.recording;
  const step = player.step.value;
  const overview = extras.overviews?.findLast(([from]) => from <= step)?.[1];
  const isBlur = speed && speed.seconds(player, step) < LEAST_READABLE;
  return (isBlur ? overview : "") || sentences[step] || overview;
}

/**
 * @param {Player} player
 * @param {object} how
 * @param {Speed} how.speed
 * @param {boolean} how.atOnce the step on screen has been read already
 * @param {(step: number) => boolean} how.endsAt
 * @param {() => void} how.onEnd
 * @returns {() => void} stops
 */
export function play(player, { speed, atOnce, endsAt, onEnd }) {
  let step = player.step.value;
  let [before, shown] = [performance.now(), 0];
  let wait = atOnce ? 0 : speed.seconds(player, step);
  let frame = requestAnimationFrame(function tick() {
    const now = performance.now();
    // A hidden tab gets no frames, and should not leap ahead when it comes back.
    wait -= Math.min((now - before) / 1000, 1);
    before = now;
    let isOver = step === player.last;
    if (!lessMotion.matches || now - shown >= 500) {
      while (wait <= 0 && !isOver) {
        step += 1;
        wait += speed.seconds(player, step);
        isOver = step === player.last || endsAt(step);
      }
      if (step !== player.step.value) {
        shown = now;
        player.seek(step);
      }
    }
    if (isOver) onEnd();
    else frame = requestAnimationFrame(tick);
  });
  return () => cancelAnimationFrame(frame);
}
