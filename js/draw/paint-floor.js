// A wash under a masked maze, so that its outline reads at a glance.

/** @param {import("./pen.js").Pen} pen */
export function* paintFloor(pen) {
  if (pen.scale < 3) return; // The walls alone are a solid shade by then.
  pen.context.fillStyle = pen.colour("accent-wash");
  for (let cell = 0; cell < pen.drawing.outlineStarts.length - 1; cell++) {
    pen.fill(cell);
    if (cell % 1000 === 999) yield;
  }
}
