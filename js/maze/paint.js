// What a maze looks like. The painters that can be slow yield, so that the page stays alive.

/** @typedef {import("./pen.js").Pen} Pen */

const WALLS_A_SLICE = 5000;

/**
 * @param {Pen} pen
 * @param {ArrayLike<number>} standing
 */
export function* paintWalls(pen, standing) {
  const { wallEnds } = pen.drawing;
  if (pen.scale < 3) {
    yield* shadeWalls(pen, standing);
  } else {
    for (let from = 0; from < standing.length; from += WALLS_A_SLICE) {
      pen.walls(wallEnds, (wall) => standing[wall], { from, to: from + WALLS_A_SLICE });
      yield;
    }
  }
  paintRim(pen);
}

/** @param {Pen} pen */
export function paintRim(pen) {
  const { rimEnds, start, end } = pen.drawing;
  pen.walls(rimEnds, (piece) => piece !== start.door && piece !== end.door);
}

/**
 * Walls too small to draw as lines darken the pixels under them instead, which is far faster.
 * @param {Pen} pen
 * @param {ArrayLike<number>} standing
 */
function* shadeWalls(pen, standing) {
  const { context, scale, left, top, drawing } = pen;
  const { corners, wallEnds } = drawing;
  const layer = document.createElement("canvas");
  const { width, height } = Object.assign(layer, {
    width: context.canvas.width,
    height: context.canvas.height,
  });
  const shade = new ImageData(width, height);
  const dots = Math.ceil(scale) + Number(scale >= 2);
  const darkness = scale >= 2 ? 255 : (110 * scale * scale) / dots;
  for (let wall = 0; wall < standing.length; wall++) {
    if (wall % (10 * WALLS_A_SLICE) === 0) yield;
    if (!standing[wall]) continue;
    const a = 2 * wallEnds[2 * wall];
    const b = 2 * wallEnds[2 * wall + 1];
    for (let dot = 0; dot < dots; dot++) {
      const along = dots > 1 ? dot / (dots - 1) : 0.5;
      const x = Math.round(left + scale * (corners[a] + along * (corners[b] - corners[a])));
      const y = Math.round(
        top + scale * (corners[a + 1] + along * (corners[b + 1] - corners[a + 1])),
      );
      if (x >= 0 && y >= 0 && x < width && y < height)
        shade.data[4 * (y * width + x) + 3] += darkness;
    }
  }
  const tint = /** @type {CanvasRenderingContext2D} */ (layer.getContext("2d"));
  tint.putImageData(shade, 0, 0);
  tint.globalCompositeOperation = "source-in";
  tint.fillStyle = pen.colour("ink");
  tint.fillRect(0, 0, width, height);
  context.drawImage(layer, 0, 0);
}

/**
 * A way through the maze. If it reaches the end, it runs from door to door.
 * @param {Pen} pen
 * @param {ArrayLike<number>} cells
 */
export function* paintPath(pen, cells, colour = "accent") {
  const { start, end, rimEnds } = pen.drawing;
  const width = Math.max(1.5 * pen.ratio, Math.min(pen.scale / 4, 12 * pen.ratio));
  /** @type {[number, number][]} */
  let points = [];
  if (cells[0] === start.cell && start.door !== null) points.push(pen.middle(rimEnds, start.door));
  for (let index = 0; index < cells.length; index++) {
    points.push(pen.centre(cells[index]));
    if (points.length < 500) continue;
    pen.line(points, colour, width);
    points = points.slice(-1);
    yield;
  }
  if (cells[cells.length - 1] === end.cell && end.door !== null) {
    points.push(pen.middle(rimEnds, end.door));
  }
  pen.line(points, colour, width);
}

/**
 * An arrow and a word at each door, the same size however small the cells are.
 * @param {Pen} pen
 */
export function paintEnds(pen) {
  const { start, end } = pen.drawing;
  paintDoor(pen, start, "Start", -1);
  paintDoor(pen, end, "Finish", 1);
}

/**
 * @param {Pen} pen
 * @param {import("./pen.js").End} end
 * @param {string} label
 * @param {number} way 1 for an arrow that points out, -1 for one that points in
 */
function paintDoor(pen, { cell, door }, label, way) {
  if (door === null) return;
  const { ratio } = pen;
  const [x, y] = pen.middle(pen.drawing.rimEnds, door);
  const [insideX, insideY] = pen.centre(cell);
  const length = Math.hypot(x - insideX, y - insideY);
  // Tiny cells are rounded too coarsely to give a direction.
  const [outX, outY] = pen.scale < 4 ? [0, way] : [(x - insideX) / length, (y - insideY) / length];
  /** @type {(out: number, aside: number) => [number, number]} */
  const at = (out, aside) => [
    x + ratio * (out * outX - aside * outY),
    y + ratio * (out * outY + aside * outX),
  ];
  const [tip, neck] = [16 + 7 * way, 16 + way];
  pen.line([at(9, 0), at(23, 0)], "accent", 3 * ratio);
  pen.line([at(neck, -6), at(tip, 0), at(neck, 6)], "accent", 3 * ratio);
  const [labelX, labelY] = at(16, 0);
  const align = way < 0 ? "left" : "right";
  pen.text(label, [labelX - way * 14 * ratio, labelY], 15 * ratio, "accent", align);
}

/**
 * Stripes over cells that cannot be reached.
 * @param {Pen} pen
 * @param {Iterable<number>} cells
 */
export function* paintUnreachable(pen, cells) {
  const side = Math.round(8 * pen.ratio);
  const tile = Object.assign(document.createElement("canvas"), { width: side, height: side });
  const stripes = /** @type {CanvasRenderingContext2D} */ (tile.getContext("2d"));
  stripes.fillStyle = pen.colour("danger-wash");
  stripes.fillRect(0, 0, side, side);
  stripes.strokeStyle = pen.colour("danger");
  stripes.lineWidth = pen.ratio;
  stripes.moveTo(0, side);
  stripes.lineTo(side, 0);
  stripes.stroke();
  pen.context.fillStyle = /** @type {CanvasPattern} */ (pen.context.createPattern(tile, "repeat"));
  let painted = 0;
  for (const cell of cells) {
    pen.fill(cell);
    if (++painted % 1000 === 0) yield;
  }
}

/**
 * A ring where each missing wall makes a loop.
 * @param {Pen} pen
 * @param {Iterable<number>} walls
 */
export function* paintLoops(pen, walls) {
  let painted = 0;
  for (const wall of walls) {
    const at = pen.middle(pen.drawing.wallEnds, wall);
    pen.circle(at, Math.min(pen.scale / 5, 10 * pen.ratio), "warm", Math.min(pen.scale / 10, 4));
    if (++painted % 1000 === 0) yield;
  }
}
