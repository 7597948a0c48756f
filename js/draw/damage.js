// The parts of a canvas that must be painted again, rounded out to small square tiles.

/** @typedef {[left: number, top: number, right: number, bottom: number]} Box in device pixels */

export class Damage {
  #tiles;
  #damagedRows;

  /**
   * @param {{ width: number, height: number }} size of the canvas
   * @param {number} side of a tile, in whole pixels
   */
  constructor({ width, height }, side) {
    this.side = side;
    this.columns = Math.ceil(width / side);
    this.rows = Math.ceil(height / side);
    this.#tiles = new Uint8Array(this.columns * this.rows);
    this.#damagedRows = new Uint8Array(this.rows);
  }

  /** @param {Box} box */
  add(box) {
    const { side, columns, rows } = this;
    const left = Math.max(0, Math.floor(box[0] / side));
    const right = Math.min(columns, Math.ceil(box[2] / side));
    const bottom = Math.min(rows, box[3] / side);
    for (let row = Math.max(0, Math.floor(box[1] / side)); row < bottom && left < right; row++) {
      this.#tiles.fill(1, row * columns + left, row * columns + right);
      this.#damagedRows[row] = 1;
    }
  }

  get isEmpty() {
    return !this.#damagedRows.includes(1);
  }

  /**
   * It is asked about every cell and wall in every frame.
   * @param {Box} box
   */
  touches(box) {
    const { side, columns, rows } = this;
    const bottom = Math.min(rows, box[3] / side);
    for (let row = Math.max(0, Math.floor(box[1] / side)); row < bottom; row++) {
      if (!this.#damagedRows[row]) continue;
      const right = Math.min(columns, box[2] / side);
      for (let column = Math.max(0, Math.floor(box[0] / side)); column < right; column++) {
        if (this.#tiles[row * columns + column]) return true;
      }
    }
    return false;
  }

  /** A rectangle for each run of damaged tiles in a row. */
  outline() {
    const { side, columns, rows } = this;
    const path = new Path2D();
    for (let row = 0; row < rows; row++) {
      const tiles = this.#tiles.subarray(row * columns, (row + 1) * columns);
      for (let from = tiles.indexOf(1), to = from; from >= 0; from = tiles.indexOf(1, to)) {
        to = from;
        while (tiles[to]) to++;
        path.rect(from * side, row * side, (to - from) * side, side);
      }
    }
    return path;
  }
}

/**
 * The box round some points, with a margin.
 * @param {[number, number][]} points
 * @param {number} margin
 * @returns {Box}
 */
export function boxRound(points, margin) {
  let [left, top, right, bottom] = [Infinity, Infinity, -Infinity, -Infinity];
  for (const point of points) {
    left = Math.min(left, point[0]);
    top = Math.min(top, point[1]);
    right = Math.max(right, point[0]);
    bottom = Math.max(bottom, point[1]);
  }
  return [left - margin, top - margin, right + margin, bottom + margin];
}
