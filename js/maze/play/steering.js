// How keys and a dragged finger steer the player.

import { useLayoutEffect, useState } from "preact/hooks";

/** @typedef {import("./game.js").Game} Game */

/**
 * The keys lie round S as the directions lie round the player. Each is named by the letter that an
 * English keyboard has in its place. `area` is for CSS.
 */
export const PAD = [
  { direction: 5, area: "up-left", letter: "q" },
  { direction: 6, area: "up", letter: "w", arrow: "arrowup" },
  { direction: 7, area: "up-right", letter: "e" },
  { direction: 4, area: "left", letter: "a", arrow: "arrowleft" },
  { direction: 0, area: "right", letter: "d", arrow: "arrowright" },
  { direction: 3, area: "down-left", letter: "z" },
  { direction: 2, area: "down", letter: "s", arrow: "arrowdown" },
  { direction: 1, area: "down-right", letter: "c" },
];

const LOOK_AHEAD = 3; // steps: enough to round a corner that a finger cuts, too few to solve
const NEAR = 2.5; // cells
const STICKINESS = 0.15; // cells, so that a finger on a boundary does not run up steps

/** What this keyboard has printed in each place, where the browser will say. */
export function useKeyCaps() {
  const [layout, setLayout] = useState(/** @type {Map<string, string>} */ (new Map()));
  useLayoutEffect(() => {
    /** @type {any} */ (navigator).keyboard?.getLayoutMap().then(setLayout, () => {});
  }, []);
  return (/** @type {string} */ letter) =>
    (layout.get(`Key${letter.toUpperCase()}`) ?? letter).toUpperCase();
}

/** @param {Game} game */
export function useSteeringKeys(game) {
  useLayoutEffect(() => {
    /** @param {KeyboardEvent} event */
    const press = (event) => {
      if (game.finished || event.altKey || event.ctrlKey || event.metaKey) return;
      if (event.target instanceof Element && event.target.closest("input, select, dialog")) return;
      const place = event.code.match(/^Key(.)$/)?.[1].replace("X", "S"); // X is between Z and C.
      const key = (place ?? event.key.replace(/^.$/, "")).toLowerCase();
      const move = PAD.find(({ letter, arrow }) => key === letter || key === arrow);
      if (move) game.go(move.direction);
      else if (key === "backspace") game.back();
      else if (key === "h") game.hint();
      else return;
      event.preventDefault();
    };
    addEventListener("keydown", press);
    return () => removeEventListener("keydown", press);
  }, [game]);
}

/**
 * Walks for as long as a few steps bring the player nearer to a point of the drawing.
 * @param {Game} game
 * @param {Float32Array} centres
 * @param {[number, number]} point
 */
export function steerTowards(game, centres, [x, y]) {
  const away = (/** @type {number} */ cell) =>
    Math.hypot(centres[2 * cell] - x, centres[2 * cell + 1] - y);
  // A finger that is crossing a bridge from its side means the tunnel.
  const isOverATunnel = () =>
    game.exits().some(({ to }) => {
      const [a, b] = [2 * game.cell, 2 * to];
      const [across, down] = [centres[b] - centres[a], centres[b + 1] - centres[a + 1]];
      const isLong = Math.abs(across) + Math.abs(down) === 2 && !(across && down);
      return isLong && Math.hypot(centres[a] + across / 2 - x, centres[a + 1] + down / 2 - y) < 0.5;
    });
  const isFar = away(game.cell) > NEAR;
  while (!game.finished && !isOverATunnel()) {
    // Each route is listed from its far end back to the player.
    let routes = [[game.cell]];
    let best = routes[0];
    for (let step = 0; step < LOOK_AHEAD; step++) {
      routes = routes.flatMap((route) => game.exits(route[0]).map(({ to }) => [to, ...route]));
      for (const route of routes) if (away(route[0]) < away(best[0]) - STICKINESS) best = route;
    }
    if (best.length === 1) return;
    const isStraight = away(game.cell) - away(best[0]) > 0.9 * (best.length - 1);
    game.walk(best.reverse().slice(1));
    if (isFar && !isStraight) return; // Or one tap on Finish would solve a small maze.
  }
}
