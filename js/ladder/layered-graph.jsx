// The words on shortest ladders, a column for each distance from the start.

import { useMemo } from "preact/hooks";

/** @typedef {Py.LayerWord} Node */

const ROW = 2.1; // in ems
const GAP = 1.8;

/** @param {{ layers: Node[][], pointed: string | undefined, onPoint: (word: string) => void }} props */
export function LayeredGraph({ layers, pointed, onPoint }) {
  const { places, width, height, box } = useMemo(() => layOut(layers), [layers]);
  const nodes = layers.flat();
  const lit = wordsThrough(nodes, pointed);
  const state = (/** @type {string[]} */ ...words) =>
    pointed && (words.every((word) => lit.has(word)) ? "lit" : "dim");
  const at = (/** @type {string} */ word) => places.get(word) ?? [0, 0];
  return (
    <div class="layered-frame">
      <div
        class="layered"
        style={{ width: `${width}em`, height: `${height}em`, "--width": width, "--height": height }}
      >
        <svg viewBox={`0 0 ${width} ${height}`} aria-hidden="true">
          {nodes.flatMap(({ word, next }) =>
            next.map((other) => {
              const [[x1, y1], [x2, y2]] = [at(word), at(other)];
              const middle = x2 - GAP / 2;
              const curve = `M${x1 + box} ${y1}C${middle} ${y1} ${middle} ${y2} ${x2} ${y2}`;
              return <path key={`${word} ${other}`} class={state(word, other)} d={curve} />;
            }),
          )}
        </svg>
        {nodes.map(({ word, rare }) => (
          <button
            key={word}
            type="button"
            class={[state(word), rare && "rare"].filter(Boolean).join(" ")}
            style={{ left: `${at(word)[0]}em`, top: `${at(word)[1]}em`, width: `${box}em` }}
            onPointerEnter={() => onPoint(word)}
            onPointerLeave={(event) => event.pointerType === "mouse" && onPoint("")}
            onFocus={() => onPoint(word)}
            onBlur={() => onPoint("")}
          >
            {word}
          </button>
        ))}
      </div>
    </div>
  );
}

/**
 * Each word sits near the middle of the words that lead to it, so that few lines cross.
 * @param {Node[][]} layers
 */
function layOut(layers) {
  const ems = (/** @type {string} */ word) =>
    [...word].reduce((sum, letter) => sum + (letter > "\u2e80" ? 1 : 0.62), 0.6);
  const box = Math.max(...layers.flat().map(({ word }) => ems(word)));
  const height = ROW * Math.max(...layers.map((layer) => layer.length));
  /** @type {Map<string, [number, number]>} */
  const places = new Map();
  layers.forEach((layer, column) => {
    const pull = (/** @type {Node} */ { word }) => {
      const sources = (layers[column - 1] ?? []).filter((node) => node.next.includes(word));
      return (
        sources.reduce((sum, node) => sum + (places.get(node.word)?.[1] ?? 0), 0) / sources.length
      );
    };
    const sorted = layer.map((node) => ({ node, y: pull(node) })).sort((a, b) => a.y - b.y);
    sorted.forEach(({ node }, row) => {
      places.set(node.word, [
        column * (box + GAP),
        height / 2 + ROW * (row - (layer.length - 1) / 2),
      ]);
    });
  });
  return { places, box, height, width: layers.length * (box + GAP) - GAP };
}

/**
 * All that lies before or after a word.
 * @param {Node[]} nodes in the order of their layers
 * @param {string | undefined} word
 */
function wordsThrough(nodes, word) {
  const [before, after] = [new Set([word]), new Set([word])];
  for (const node of nodes) if (after.has(node.word)) for (const next of node.next) after.add(next);
  for (const node of [...nodes].reverse()) {
    if (node.next.some((next) => before.has(next))) before.add(node.word);
  }
  return new Set([...before, ...after]);
}
