// A few words on a ring, joined where they differ by one letter.

import "./word-graph.css";
import { listed, tr } from "../../messages.js";
import { where } from "../../timeline/player.js";

/** @typedef {{ x: number, y: number }} Point */

const HEIGHT = 26;

/** @param {{ player: import("../../timeline/player.js").Player }} props */
export function WordGraph({ player }) {
  const { words = [], edges = [], ends = [] } = player.recording.extras;
  const { shade, focus, path } = player.tracks;
  const width = 10 * Math.max(...words.map((word) => word.length)) + 14;
  const radius = Math.max(100, (words.length * (width + 36)) / (2 * Math.PI));
  const points = words.map((_, place) => {
    const angle = (2 * Math.PI * (place - ends[0])) / words.length;
    return { x: radius * Math.sin(angle), y: -radius * Math.cos(angle) };
  });
  const steps = where(path).map((place) => [place, path[place] - 1]);
  /** @type {(a: number, b: number) => boolean} */
  const joined = (a, b) => edges.some((edge) => edge.includes(a) && edge.includes(b));
  const [across, down] = [radius + width / 2 + 6, radius + 1.4 * HEIGHT];
  return (
    <div class="word-graph">
      <svg
        viewBox={`${-across} ${-down} ${2 * across} ${2 * down}`}
        role="img"
        aria-label={tr("The words: {words}.", { words: listed(words) })}
      >
        {edges.map(([a, b]) => (
          <path key={`${a} ${b}`} d={line(points[a], points[b])} />
        ))}
        {steps.map(([a, b]) => (
          <g key={a} class={joined(a, b) ? "rung" : "rung leap"}>
            <path d={line(points[a], points[b])} />
            <polygon points="-7,-7 8,0 -7,7" transform={halfway(points[a], points[b])} />
          </g>
        ))}
        {words.map((word, place) => (
          <g
            key={place}
            class={`${shade[place] ? "seen" : ""} ${focus[place] ? "held" : ""}`}
            transform={`translate(${points[place].x} ${points[place].y})`}
          >
            <rect x={-width / 2} y={-HEIGHT / 2} width={width} height={HEIGHT} rx={7} />
            <text>{word}</text>
            {ends.includes(place) && (
              <text class="end" y={(points[place].y > 1 ? 0.9 : -0.9) * HEIGHT}>
                {place === ends[0] ? tr("start") : tr("end")}
              </text>
            )}
          </g>
        ))}
      </svg>
    </div>
  );
}

/** @type {(a: Point, b: Point) => string} */
const line = (a, b) => `M${a.x} ${a.y}L${b.x} ${b.y}`;

/** @type {(a: Point, b: Point) => string} */
const halfway = (a, b) =>
  `translate(${(a.x + b.x) / 2} ${(a.y + b.y) / 2}) rotate(${(Math.atan2(b.y - a.y, b.x - a.x) * 180) / Math.PI})`;
