// Plays a recording forwards and backwards. It knows changes to tracks, and no algorithm.

import { useMemo } from "preact/hooks";
import { catalogue } from "../python/language.js";
import { Store } from "../store.js";

/**
 * @typedef {Py.RecordingData} Recording
 * @typedef {Recording["tracks"]} Tracks
 */

export const { Wall, WallMark, Shade } = catalogue.marks;

export class Player {
  /** How many numbers of `changes` have been applied. */
  #position = 0;
  step = new Store(0);

  /**
   * @param {Recording} recording
   * @param {number} step
   */
  constructor(recording, step) {
    this.recording = recording;
    this.last = recording.sentences.length - 1;
    /** @type {Tracks} */
    this.tracks = structuredClone(recording.tracks);
    this.seek(step);
  }

  /** @param {number} wanted */
  seek(wanted) {
    const step = Math.max(0, Math.min(this.last, wanted));
    const { changes, stepEnds } = this.recording;
    const rows = Object.values(this.tracks);
    let at = this.#position;
    for (; at < stepEnds[step]; at += 4) rows[changes[at]][changes[at + 1]] = changes[at + 3];
    for (; at > stepEnds[step]; at -= 4) rows[changes[at - 4]][changes[at - 3]] = changes[at - 2];
    this.#position = at;
    this.step.set(step);
  }
}

/**
 * A player for as long as the recording stays the same.
 * @param {Recording | undefined} recording
 * @param {string | undefined} step where it starts
 */
export function usePlayer(recording, step) {
  return useMemo(() => recording && new Player(recording, Number(step ?? 0)), [recording]);
}

/**
 * The places on a track that hold this value; or with none given, any but 0.
 * @param {ArrayLike<number> | undefined} track
 * @param {number} [value]
 */
export function where(track = [], value = undefined) {
  const places = [];
  for (let place = 0; place < track.length; place++) {
    if (value === undefined ? track[place] !== 0 : track[place] === value) places.push(place);
  }
  return places;
}
