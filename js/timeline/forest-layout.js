// Where the nodes of a forest go. One unit is the room for one node.

/**
 * @typedef {{ x: number, y: number }} Point
 * @typedef {Point & { top: number }} Place `top` is where the node's level begins.
 * @typedef {{ width: number, height: number, points: Map<number, Place> }} Layout
 * @typedef {{ node: number, x: number }[][]} Levels A node and all below it, from left to right.
 */

const LEVEL = 1.3;
const MOST_IN_LINE = 22; // A fuller level zigzags, or its numbers would be too small to read.
const ZIGZAG = 0.72;

/**
 * The trees go side by side, in as many rows as draw them largest in a frame of this shape.
 * @param {number[]} nodes
 * @param {ArrayLike<number>} parent
 * @param {number} aspect
 */
export function layOutForest(nodes, parent, aspect) {
  /** @type {Map<number, number[]>} Roots are the children of -1. */
  const children = new Map([-1, ...nodes].map((node) => [node, []]));
  for (const node of nodes) children.get(parent[node] === node ? -1 : parent[node])?.push(node);
  const childrenOf = (/** @type {number} */ node) => children.get(node) ?? [];
  const trees = childrenOf(-1).map((root) => layOutTree(root, childrenOf));

  const cost = (/** @type {Layout} */ { width, height }) => Math.max(width, height * aspect, 9);
  const forest = [6, 9, 12, 15, 18, 22, 28, 36]
    .map((widest) => inRows(trees, widest))
    .reduce((best, other) => (cost(other) < 0.95 * cost(best) ? other : best));

  /** @type {Map<number, Point[]>} The line from each node up to its parent. */
  const edges = new Map();
  for (const [node, from] of forest.points) {
    const to = forest.points.get(parent[node]) ?? from;
    const y = from.top;
    if (to !== from) edges.set(node, [from, { x: from.x, y }, { x: to.x, y }, to]);
  }
  return { ...forest, edges };
}

/**
 * A level is never wrapped, so that a tree is as tall on screen as it really is.
 * @param {number} root
 * @param {(node: number) => number[]} childrenOf
 * @returns {Layout}
 */
function layOutTree(root, childrenOf) {
  /** @type {boolean[]} by depth */
  const zigzags = [];
  for (let level = [root]; level.length; level = level.flatMap(childrenOf)) {
    zigzags.push(level.length > MOST_IN_LINE);
  }

  /** @type {(node: number, depth: number) => Levels} */
  const pack = (node, depth) => {
    /** @type {Levels} */
    const below = [];
    for (const child of childrenOf(node)) {
      const levels = pack(child, depth + 1);
      // Each child slides left until, at some level, it touches those before it.
      const shifts = levels.slice(0, below.length).map(([first], down) => {
        const gap = zigzags[depth + 1 + down] ? 0.5 : 1;
        return below[down][below[down].length - 1].x + gap - first.x;
      });
      const shift = below.length ? Math.max(...shifts) : 0;
      for (const [down, level] of levels.entries()) {
        for (const each of level) each.x += shift;
        below[down] = [...(below[down] ?? []), ...level];
      }
    }
    const xs = below[0]?.map(({ x }) => x) ?? [0];
    return [[{ node, x: (xs[0] + xs[xs.length - 1]) / 2 }], ...below];
  };

  const levels = pack(root, 0);
  const xs = levels.flat().map(({ x }) => x);
  const left = Math.min(...xs) - 0.5;
  const points = new Map();
  let top = 0;
  for (const [depth, level] of levels.entries()) {
    const drop = zigzags[depth] ? ZIGZAG : 0;
    for (const [place, { node, x }] of level.entries()) {
      points.set(node, { x: x - left, y: top + LEVEL / 2 + (place % 2) * drop, top });
    }
    top += LEVEL + drop;
  }
  return { points, width: Math.max(...xs) + 0.5 - left, height: top };
}

/**
 * @param {Layout[]} trees
 * @param {number} widest
 * @returns {Layout}
 */
function inRows(trees, widest) {
  const points = new Map();
  let [left, rowTop, width, height] = [0, 0, 1, 0];
  for (const tree of trees) {
    if (left + tree.width > widest) [left, rowTop] = [0, height];
    for (const [node, { x, y, top }] of tree.points) {
      points.set(node, { x: left + x, y: rowTop + y, top: rowTop + top });
    }
    left += tree.width;
    width = Math.max(width, left);
    height = Math.max(height, rowTop + tree.height);
  }
  return { points, width, height };
}
