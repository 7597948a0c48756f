// A wash under a maze's cells, so that its outline or its colour reads at a glance.

/**
 * @param {import("./pen.js").Pen} pen
 * @param {string} colour
 */
export function* paintFloor(pen, colour) {
  if (pen.scale < 3) return; // The walls alone are a solid shade by then.
  const { context } = pen;
  context.fillStyle = context.strokeStyle = pen.colour(colour);
  context.lineWidth = 1;
  let painted = 0;
  for (const cell of pen.cellsInSight()) {
    pen.fill(cell);
    if (!pen.isSquare) context.stroke(); // Or the seams between cells would show.
    if (++painted % 1000 === 0) yield;
  }
}

/**
 * Whichever wash a maze's look or its mask calls for.
 * @param {import("./pen.js").Pen} pen
 * @param {boolean} hasMask
 */
export function* paintGround(pen, hasMask) {
  const { corridor, light } = pen.drawing.style;
  if (corridor) yield* paintFloor(pen, "path");
  else if (hasMask || light.floor) yield* paintFloor(pen, "floor");
}
