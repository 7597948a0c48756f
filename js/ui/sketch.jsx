// The small pictures that the build has drawn (tools/site/sketches.py).

import "./tiles.css";
import drawn from "../../build/sketches.json";

/**
 * @type {Record<string, { box: number[], layers: { path: string, width: number, light: string,
 *   dark: string, cap?: any, transform?: string }[] }>}
 */
const sketches = drawn;

/** @param {{ name: string }} props */
export function Sketch({ name }) {
  const { box, layers } = sketches[name];
  return (
    <svg class="sketch" viewBox={box.join(" ")} aria-hidden="true">
      {layers.map(({ path, width, light, dark, cap = "round", transform }, index) => (
        <path
          key={index}
          d={path}
          class={width ? "line" : undefined}
          stroke-width={width}
          stroke-linecap={cap}
          transform={transform}
          style={{ "--light": light, "--dark": dark }}
        />
      ))}
    </svg>
  );
}

/** @param {{ sketch: string, isBook?: boolean }} props on a sheet of paper */
export function Sheet({ sketch, isBook = false }) {
  return (
    <span class={isBook ? "sheet book" : "sheet"}>
      <Sketch name={sketch} />
    </span>
  );
}
