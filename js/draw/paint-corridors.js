// Passages with walls of their own, cut through a hedge. What was painted before shows through.

import { scratch } from "../ui/scratch-canvas.js";
import { between, distance, Network } from "./network.js";
import { paintFloor } from "./paint-floor.js";
import { Pen } from "./pen.js";

/** @type {WeakMap<HTMLCanvasElement, CanvasRenderingContext2D>} A timeline paints many frames. */
const sheets = new WeakMap();

/**
 * @param {Pen} onto
 * @param {ArrayLike<number>} standing
 */
export function* paintCorridors(onto, standing) {
  const { drawing, scale } = onto;
  const { canvas } = onto.context;
  const context = sheets.get(canvas) ?? scratch(1, 1);
  sheets.set(canvas, context);
  Object.assign(context.canvas, { width: canvas.width, height: canvas.height });
  const pen = new Pen(context, drawing, onto);
  pen.damage = onto.damage;
  const { first, second, style, start, end } = drawing;
  yield* paintHedge(pen);

  const doors = [start, end].filter(({ door }) => door !== null);
  const passages = new Network(
    pen,
    drawing.centres,
    doors.map(({ cell }) => cell),
  );
  yield* passages.gather(standing.length, (wall) => !standing[wall] && [first[wall], second[wall]]);
  for (const cell of pen.cellsInSight(scale / 2)) {
    if (!passages.joined.has(cell)) passages.joined.set(cell, []);
  }
  const floor = 2 * Math.round((style.corridor * scale) / 2) + (pen.wallWidth % 2);
  context.strokeStyle = pen.colour("wall");
  for (const [width, how, overshoot] of /** @type {const} */ ([
    [floor + 2 * pen.wallWidth, "source-over", 0],
    [floor, "destination-out", 2],
  ])) {
    context.globalCompositeOperation = how;
    context.lineWidth = width;
    context.lineCap = "round";
    yield* passages.stroke();
    for (const { cell, door } of doors) {
      const [inside, gap] = [pen.centre(cell), pen.middle(drawing.rimEnds, door ?? 0)];
      const share = 1 + (style.verge * scale + overshoot) / distance(inside, gap);
      pen.line([inside, between(inside, gap, share)], "wall", width, "butt");
    }
  }
  context.globalCompositeOperation = "source-over";
  for (const tunnel of drawing.tunnels) if (!standing[tunnel]) paintBridge(pen, tunnel, floor);
  onto.context.drawImage(context.canvas, 0, 0);
}

/** @param {Pen} pen */
function* paintHedge(pen) {
  const { rimEnds, style } = pen.drawing;
  yield* paintFloor(pen, "hedge");
  pen.walls(rimEnds, () => true, { colour: "hedge", width: 2 * style.verge * pen.scale });
}

/**
 * Two rails, each with its shadow on the tunnel.
 * @param {Pen} pen
 * @param {number} tunnel
 * @param {number} floor the width of a corridor
 */
function paintBridge(pen, tunnel, floor) {
  const { first, second, style } = pen.drawing;
  const [a, b] = [pen.centre(first[tunnel]), pen.centre(second[tunnel])];
  const [x, y] = between(a, b, 0.5);
  const [rail, shadow] = [Math.round(style.rail * pen.wallWidth), style.shadow * pen.scale];
  for (const [mouthX, mouthY] of [a, b]) {
    const [outX, outY] = [(mouthX - x) / pen.scale, (mouthY - y) / pen.scale];
    /** @type {(out: number, length: number) => [number, number][]} */
    const beside = (out, length) =>
      [-length / 2, length / 2].map((along) => [
        x + out * outX - along * outY,
        y + out * outY + along * outX,
      ]);
    pen.line(beside(floor / 2 + pen.wallWidth + shadow / 2, floor), "hedge", shadow, "butt");
    pen.line(beside((floor + rail) / 2, pen.scale), "wall", rail);
  }
}
