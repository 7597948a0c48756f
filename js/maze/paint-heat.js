/**
 * @param {import("./pen.js").Pen} _pen
 * @param {Int32Array} _distances
 */
export function* paintHeat(_pen, _distances) {}
