// Where the nodes of a forest go. One unit is the room for one node.

/**
 * @typedef {{ x: number, y: number }} Point
 * @typedef {{ node: number, width: number, height: number, rows: Box[][] }} Box A node and all below it.
 */

const LEVEL = 1.3;
const TRUNK = 0.4; // Room for the line to a second row of children.

/**
 * Tries several widths, and keeps the one that draws largest in a frame of this shape.
 * @param {number[]} nodes
 * @param {ArrayLike<number>} parent
 * @param {number} aspect
 */
export function layOutForest(nodes, parent, aspect) {
  const layouts = [6, 9, 12, 15, 18, 22, 28, 36].map((widest) => layOut(nodes, parent, widest));
  const cost = (/** @type {typeof layouts[0]} */ { width, height }) =>
    Math.max(width, height * aspect, 9);
  return layouts.reduce((best, layout) => (cost(layout) < 0.95 * cost(best) ? layout : best));
}

/**
 * Children that do not fit on one row go on the next, joined to their parent by a trunk.
 * @param {number[]} nodes
 * @param {ArrayLike<number>} parent
 * @param {number} widest
 */
function layOut(nodes, parent, widest) {
  /** @type {Map<number, number[]>} Roots are the children of -1. */
  const children = new Map([-1, ...nodes].map((node) => [node, []]));
  for (const node of nodes) children.get(parent[node] === node ? -1 : parent[node])?.push(node);

  /** @type {(node: number) => Box} */
  const measure = (node) => {
    /** @type {Box[][]} */
    const rows = [];
    for (const box of (children.get(node) ?? []).map(measure)) {
      const row = rows.at(-1);
      if (row && widthOf(row) + box.width <= widest) row.push(box);
      else rows.push([box]);
    }
    const width = Math.max(1, ...rows.map(widthOf)) + (rows.length > 1 ? TRUNK : 0);
    return { node, rows, width, height: rows.reduce((sum, row) => sum + heightOf(row), LEVEL) };
  };

  /** @type {Map<number, Point>} */
  const points = new Map();
  /** @type {Map<number, Point[]>} The line from each node up to its parent. */
  const edges = new Map();
  /** @type {(box: Box, left: number, top: number) => Point} */
  const place = ({ node, width, rows }, left, top) => {
    const here = { x: left + width / 2, y: top + LEVEL / 2 };
    let y = top + LEVEL;
    for (const row of rows) {
      let x = left + (rows.length > 1 ? TRUNK : 0);
      for (const box of row) {
        const child = place(box, x, y);
        const trunk = [y, top + LEVEL].map((level) => ({ x: left + TRUNK / 2, y: level }));
        const via = [{ x: child.x, y }, ...(row === rows[0] ? [] : trunk)];
        if (node >= 0) edges.set(box.node, [child, ...via, { x: here.x, y: top + LEVEL }, here]);
        x += box.width;
      }
      y += heightOf(row);
    }
    points.set(node, here);
    return here;
  };

  const all = measure(-1);
  place(all, 0, -LEVEL);
  return { points, edges, width: all.width, height: all.height - LEVEL };
}

/** @param {Box[]} row */
const widthOf = (row) => row.reduce((sum, box) => sum + box.width, 0);

/** @param {Box[]} row */
const heightOf = (row) => Math.max(...row.map((box) => box.height));
