// A wash under a maze's cells, so that its outline or its colour reads at a glance.

/** @param {import("./pen.js").Pen} pen */
export function* paintFloor(pen, colour = "floor") {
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

/** @param {Py.MazeReply} view */
export const hasFloor = ({ fields, drawing: { style } }) =>
  !style.corridor && Boolean(fields.mask || style.light.floor);
