// The parts of a canvas that must be painted again, rounded out to small square tiles.

/** @typedef {[left: number, top: number, right: number, bottom: number]} Box in device pixels */

export class Damage {
  #tiles;
  isEmpty = true;

  /**
   * @param {{ width: number, height: number }} size of the canvas
   * @param {number} side of a tile, in whole pixels
   */
  constructor({ width, height }, side) {
    this.side = side;
    this.columns = Math.ceil(width / side);
    this.rows = Math.ceil(height / side);
    this.#tiles = new Uint8Array(this.columns * this.rows);
  }

  /** @param {Box} box */
  add(box) {
    const [left, top, right, bottom] = this.#tilesUnder(box);
    for (let row = top; row < bottom && left < right; row++) {
      this.#tiles.fill(1, row * this.columns + left, row * this.columns + right);
      this.isEmpty = false;
    }
  }

  /** @param {Box} box */
  touches(box) {
    const [left, top, right, bottom] = this.#tilesUnder(box);
    for (let row = top; row < bottom; row++) {
      for (let column = left; column < right; column++) {
        if (this.#tiles[row * this.columns + column]) return true;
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

  /**
   * @param {Box} box
   * @returns {Box} in tiles
   */
  #tilesUnder(box) {
    const { side } = this;
    return [
      Math.max(0, Math.floor(box[0] / side)),
      Math.max(0, Math.floor(box[1] / side)),
      Math.min(this.columns, Math.ceil(box[2] / side)),
      Math.min(this.rows, Math.ceil(box[3] / side)),
    ];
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
