// Outlines for the text that the sheets' font lacks. The browser shapes it with the device's fonts.

import { tr } from "../messages.js";
import { Refusal } from "../python/failure.js";
import { catalogue } from "../python/language.js";
import { scratch } from "../ui/scratch-canvas.js";
import { holdsShape } from "./holds-shape.js";
import { traceInk } from "./trace-ink.js";

const LARGEST_SIZE = 200; // in pixels
const WIDEST = 6000; // A phone leaves a much wider canvas blank.
const IN_NO_FONT = ["\u0378", "\u{10fffd}"]; // A browser draws an empty box for such a letter.
const SLICE_MILLISECONDS = 30;

/**
 * @param {Py.Lettering[]} pieces
 * @param {string} language which decides the forms of some Chinese characters
 * @returns {Promise<Py.Traced[]>}
 */
export async function traceLettering(pieces, language) {
  if (!pieces.length) return [];
  const pen = scratch(1, 1, { willReadFrequently: true });
  pen.canvas.lang = language;
  const emptyBoxes = IN_NO_FONT.flatMap((text) =>
    [false, true].map((isBold) => trace(pen, { text, isBold, isLeftwards: false }).loops),
  );
  const traced = [];
  let rested = performance.now();
  for (const piece of pieces) {
    const outline = trace(pen, piece);
    if (emptyBoxes.some((box) => holdsShape(outline.loops, box))) throw noFontFor(piece.text);
    traced.push(outline);
    if (performance.now() - rested < SLICE_MILLISECONDS) continue;
    await new Promise((resolve) => setTimeout(resolve));
    rested = performance.now();
  }
  return traced;
}

/** @param {string} text */
function noFontFor(text) {
  const message = tr(
    "This device has no font for “{text}”, so it cannot go in a PDF. Change it, or use another device.",
    { text },
  );
  return new Refusal({ message });
}

/**
 * @param {CanvasRenderingContext2D} pen
 * @param {Py.Lettering} piece
 * @returns {Py.Traced}
 */
function trace(pen, piece) {
  const size = Math.min(LARGEST_SIZE, Math.floor(WIDEST / [...piece.text].length));
  const { ink, left, baseline, width } = draw(pen, piece, size);
  const scaled = (/** @type {number} */ pixels) => Math.round((1000 * pixels) / size);
  const loops = traceInk(ink).map((loop) =>
    loop.flatMap(([x, y]) => [scaled(x - left), scaled(baseline - y)]),
  );
  return { width: scaled(width), loops };
}

/**
 * Black on white, with a blank border.
 * @param {CanvasRenderingContext2D} pen
 * @param {Py.Lettering} piece
 * @param {number} size
 */
function draw(pen, { text, isBold, isLeftwards }, size) {
  const style = {
    font: `${isBold ? "bold " : ""}${size}px ${catalogue.print.fontFamily}, sans-serif`,
    direction: isLeftwards ? "rtl" : "ltr",
    textAlign: "left",
  };
  const { width, ...box } = measured(Object.assign(pen, style).measureText(text));
  const border = Math.ceil(size / 10);
  const [left, baseline] = [box.left + border, box.above + border];
  const [across, down] = [left + box.right + border, baseline + box.below + border];
  Object.assign(pen.canvas, { width: across, height: down });
  Object.assign(pen, style, { fillStyle: "#fff" }).fillRect(0, 0, across, down);
  Object.assign(pen, { fillStyle: "#000", shadowColor: "#000" });
  // An emoji's pale colours count as paper, so its shadows give it an edge.
  const rim = /\p{Extended_Pictographic}/u.test(text) ? size / 40 : 0;
  for (const [shadowOffsetX, shadowOffsetY] of rim ? corners(rim) : []) {
    Object.assign(pen, { shadowOffsetX, shadowOffsetY }).fillText(text, left, baseline);
  }
  Object.assign(pen, { shadowColor: "transparent" }).fillText(text, left, baseline);
  return { ink: pen.getImageData(0, 0, across, down), left, baseline, width };
}

/** @param {number} reach */
const corners = (reach) => [-reach, reach].flatMap((x) => [-reach, reach].map((y) => [x, y]));

/** @param {TextMetrics} metrics */
function measured(metrics) {
  return {
    width: metrics.width,
    left: Math.ceil(metrics.actualBoundingBoxLeft),
    right: Math.ceil(metrics.actualBoundingBoxRight),
    above: Math.ceil(metrics.actualBoundingBoxAscent),
    below: Math.ceil(metrics.actualBoundingBoxDescent),
  };
}
