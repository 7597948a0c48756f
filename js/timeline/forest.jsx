// Disjoint sets, as trees and as the parent array.

import "./forest.css";
import { useRef } from "preact/hooks";
import { plural, tr } from "../messages.js";
import { useStore } from "../store.js";
import { useCanvasSize } from "../ui/canvas-size.js";
import { layOutForest } from "./forest-layout.js";
import { tint } from "./tint.js";

const CLIMBS = ["", "climb-1", "climb-2", "climb-2 both"];
const ON_BOTH_CLIMBS = 3;

/**
 * @param {object} props
 * @param {import("./player.js").Player} props.player
 * @param {number} props.pointed the node under the pointer, here or elsewhere
 * @param {(node: number) => void} props.onPoint
 * @param {boolean} [props.hidesArray] from sight, as a student's own may mark its roots another way
 * @param {[number, number]} [props.least] the room across and down, however small the forest is
 */
export function Forest({ player, pointed, onPoint, hidesArray, least = [9, 6] }) {
  useStore(player.step);
  const frame = useRef(/** @type {HTMLDivElement | null} */ (null));
  const size = useCanvasSize(frame);
  const nodes = player.recording.extras.forest ?? [];
  const { parent, climb, oldParent, colour, loop } = player.tracks;
  const layout = layOutForest(nodes, parent, size ? size.width / size.height : 1);
  const [width, height] = [Math.max(layout.width, least[0]), Math.max(layout.height, least[1])];
  const headroom = loop ? 0.7 : 0;
  const at = (/** @type {number} */ node) => layout.points.get(node) ?? { x: 0, y: 0 };
  const marks = (/** @type {number} */ node) =>
    [CLIMBS[climb?.[node]], oldParent?.[node] && "moved", node === pointed && "pointed"]
      .filter(Boolean)
      .join(" ");
  const isOnBoth = (/** @type {number} */ node) => climb?.[node] === ON_BOTH_CLIMBS;
  const pointing = (/** @type {number} */ node) => ({
    "data-node": node,
    onPointerEnter: () => onPoint(node),
    onPointerLeave: (/** @type {PointerEvent} */ event) =>
      event.pointerType === "mouse" && onPoint(-1),
  });
  // Marked edges go last, so that they lie on top where lines are shared.
  const edges = [...layout.edges].sort(([a], [b]) => marks(a).length - marks(b).length);
  const roots = nodes.filter((node) => parent[node] === node).length;

  return (
    <div class="forest">
      <div class="trees" ref={frame}>
        <svg
          viewBox={`${(layout.width - width) / 2} ${-headroom} ${width} ${height + headroom}`}
          preserveAspectRatio="xMidYMin"
          role="img"
          aria-label={plural(
            "The forest: {count} tree. The parent array below says the same.",
            "The forest: {count} trees. The parent array below says the same.",
            roots,
          )}
        >
          {edges.map(([node, line]) => {
            const points = line.map((p) => `${p.x},${p.y}`).join(" ");
            return (
              <g key={node}>
                {isOnBoth(node) && <polyline class="climb-1" points={points} />}
                <polyline class={marks(node)} points={points} />
              </g>
            );
          })}
          {nodes
            .filter((node) => oldParent?.[node] && oldParent[node] - 1 !== node)
            .map((node) => {
              const [a, b] = [at(node), at(oldParent[node] - 1)];
              const bend = `${(a.x + b.x) / 2} ${Math.max(a.y, b.y) + 1.2}`;
              return <path key={node} class="old" d={`M${a.x} ${a.y}Q${bend} ${b.x} ${b.y}`} />;
            })}
          {nodes.map((node) => (
            <g
              key={node}
              class={marks(node)}
              transform={`translate(${at(node).x} ${at(node).y})`}
              {...pointing(node)}
            >
              {node === pointed && <circle class="halo" r={0.68} />}
              {loop?.[node] > 0 && <path class="loop" d="M-.2 -.4C-.7 -1.2 .7 -1.2 .2 -.4" />}
              {isOnBoth(node) && <circle class="climb-1" r={0.56} />}
              <rect
                x={-0.43}
                y={-0.43}
                width={0.86}
                height={0.86}
                rx={parent[node] === node ? 0.1 : 0.43}
                style={{ fill: colour?.[node] ? tint(colour[node]) : undefined }}
              />
              <text transform="scale(0.04)">{node}</text>
            </g>
          ))}
        </svg>
      </div>
      <ul class="key">
        <li class="climb-1">{tr("first find")}</li>
        <li class="climb-2">{tr("second find")}</li>
        <li class="moved">{tr("new pointer")}</li>
        <li class="old">{tr("old pointer")}</li>
      </ul>
      {!hidesArray && <p class="hint">{tr("Parent array: each cell above its parent")}</p>}
      <ol
        class={hidesArray ? "spoken" : nodes.length < 50 ? "parents few" : "parents"}
        aria-label={tr("Parent array")}
      >
        {nodes.map((node) => (
          <li key={node} class={marks(node)} {...pointing(node)}>
            <small>{node}</small> <b>{parent[node]}</b>
          </li>
        ))}
      </ol>
    </div>
  );
}
