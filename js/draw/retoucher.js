// Keeps a picture that changes a little at a time up to date, by painting only what has changed.

import { scratch } from "../ui/scratch-canvas.js";
import { Damage } from "./damage.js";
import { isSamePlacement, Pen } from "./pen.js";

/** @typedef {(pen: Pen) => import("./damage.js").Box[]} Changes since it was last called */

export class Retoucher {
  #sheet = scratch(1, 1);
  /** @type {Pen | null} for the sheet, placed as the picture on the canvas is */
  #pen = null;

  /** @param {Changes} changes */
  constructor(changes) {
    this.changes = changes;
  }

  /** The canvas has been wiped, or its colours are out of date. */
  forget() {
    this.#pen = null;
  }

  /**
   * @param {Pen} onto
   * @param {(pen: Pen) => void} paint the whole picture
   */
  show(onto, paint) {
    const { context } = onto;
    const { width, height } = context.canvas;
    const boxes = this.changes(onto);
    const pen = this.#pen;
    if (!pen || !isSamePlacement(pen, onto)) {
      Object.assign(this.#sheet.canvas, { width, height });
      this.#pen = new Pen(this.#sheet, onto.drawing, onto);
      return paint(onto);
    }
    pen.damage = new Damage({ width, height }, Math.max(2, Math.floor(pen.scale / 2)));
    for (const box of boxes) pen.damage.add(box);
    if (pen.damage.isEmpty) return;
    // The pen skips all that misses the damage, so only there is the sheet right. Clipping one
    // copy is far faster than clipping each stroke.
    paint(pen);
    context.save();
    context.clip(pen.damage.outline());
    context.drawImage(this.#sheet.canvas, 0, 0);
    context.restore();
  }
}
