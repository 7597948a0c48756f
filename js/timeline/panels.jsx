// What stands beside any recording: counters, the code, the queue and a small chart.

import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import { grouped, tr } from "../messages.js";
import { useStore } from "../store.js";
import { useCanvasSize } from "../ui/canvas-size.js";
import { Shade, where } from "./player.js";

/** @typedef {import("./player.js").Player} Player */

/** @param {{ player: Player }} props */
export function Counters({ player }) {
  useStore(player.step);
  return (
    <dl class="counters">
      {player.recording.counters.map((name, index) => (
        <div key={name}>
          <dt>{name}</dt>
          <dd>{grouped(player.tracks.counter[index])}</dd>
        </div>
      ))}
    </dl>
  );
}

/** @param {{ player: Player }} props */
export function Code({ player }) {
  const { code, lines } = player.recording;
  const lit = lines[useStore(player.step)];
  const box = useRef(/** @type {HTMLElement | null} */ (null));
  const size = useCanvasSize(box);
  useLayoutEffect(() => {
    const frame = box.current;
    const line = /** @type {HTMLElement | null | undefined} */ (frame?.querySelector("mark"));
    if (!frame || !line) return;
    const below = line.offsetTop - frame.scrollTop;
    if (below < 0 || below + line.offsetHeight > frame.clientHeight) {
      frame.scrollTop = line.offsetTop - 0.7 * frame.clientHeight;
    }
  }, [lit, size]);
  const listing = useMemo(
    () =>
      code.map((text, index) => {
        const Line = index === lit ? "mark" : "span";
        const [, statement, remark] = text.match(/^(.*?)((?:#|""").*)?$/) ?? [];
        return (
          <Line key={index} style={{ "--indent": `${text.search(/\S|$/) + 6}ch` }}>
            {statement}
            <i class={statement.trim() && remark ? "trailing" : undefined}>{remark}</i>
            {"\n"}
          </Line>
        );
      }),
    [code, lit],
  );
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so keys must reach it
    <section ref={box} class="code" tabIndex={0} aria-label={tr("The Python that is running")}>
      {listing}
    </section>
  );
}

const MOST_CHIPS = 12;

/** @type {(near: number, far: number) => string} */
const atDistance = (near, far) =>
  near === far
    ? tr("at distance {far}", { far })
    : tr("at distance {near} to {far}", { near, far });

/**
 * The queue of a search, front first; or both queues of a two-ended one.
 * @param {{ player: Player, name: (place: number) => string }} props
 */
export function Queues({ player, name }) {
  useStore(player.step);
  const { shade, ticket, ring, score } = player.tracks;
  const { structure = "", isUnnumbered } = player.recording.extras;
  const mostChips = isUnnumbered ? 0 : MOST_CHIPS;
  const scored = (/** @type {number} */ place) =>
    tr("{name} (score {score})", { name: name(place), score: score[place] });
  const waiting = where(shade, Shade.WAITING).sort(
    (a, b) => (score && score[a] - score[b]) || ticket[a] - ticket[b],
  );
  /** @type {(label: string, side: number) => import("preact").JSX.Element} */
  const queue = (label, side) => {
    const places = waiting.filter((place) => ring[place] * side > 0);
    const text = score ? scored : name;
    const hasBack = places.length > 1 && !score;
    const distances = places.map((place) => Math.abs(ring[place]) - 1);
    const [near, far] = [distances[0], distances.at(-1)];
    return (
      <Strip
        label={label}
        items={places.slice(0, Math.min(mostChips, places.length - Number(hasBack))).map(text)}
        total={places.length}
        kind="waiting"
        last={hasBack && mostChips ? text(places[places.length - 1]) : undefined}
        remark={hasBack && far ? atDistance(near, far) : ""}
      />
    );
  };
  if (!ring.some((distance) => distance < 0)) return queue(structure, 1);
  return (
    <>
      {queue(tr("Start’s queue"), 1)}
      {queue(tr("Goal’s queue"), -1)}
    </>
  );
}

/**
 * The stack or the route of a solver that walks, newest first.
 * @param {{ player: Player }} props
 */
export function Trail({ player }) {
  useStore(player.step);
  const { depth } = player.tracks;
  const cells = where(depth).sort((a, b) => depth[b] - depth[a]);
  return (
    <Strip
      label={player.recording.extras.structure ?? ""}
      items={cells.slice(0, player.recording.extras.isUnnumbered ? 0 : MOST_CHIPS).map(String)}
      total={cells.length}
      kind="visited"
    />
  );
}

/**
 * One line of chips, cut off where the room ends.
 * @param {{ label: string, items: string[], total: number, kind: string, last?: string,
 *   remark?: string }} props `last` is shown however many before it are cut off
 */
export function Strip({ label, items, total, kind, last, remark }) {
  return (
    <div class="strip">
      <b>{label}</b>
      <ol class="chips" aria-label={label}>
        {items.map((item, index) => (
          <li key={index} class={kind}>
            {item}
          </li>
        ))}
      </ol>
      {last && (
        <span class="chips last">
          <i>{tr("back:")}</i>
          <span class={kind}>{last}</span>
        </span>
      )}
      <span class="hint">
        {tr("{total:,} in all", { total })}
        {remark && <span class="remark"> ({remark})</span>}
      </span>
    </div>
  );
}

/** @param {{ title: string, bars: { label: string, value: number, current: boolean, note?: string }[] }} props */
export function BarChart({ title, bars }) {
  const most = Math.max(1, ...bars.map((bar) => bar.value));
  const widest = bars.some((bar) => bar.note) ? 40 : 62; // per cent, leaving room for the words
  return (
    <table class="chart">
      <caption>{title}</caption>
      <tbody>
        {bars.map(({ label, value, current, note }) => (
          <tr key={label} aria-current={current || undefined}>
            <th scope="row">{label}</th>
            <td>
              <span class="bar" style={{ width: `${widest * (value / most)}%` }} />
              {grouped(value)} {note && <i>{note}</i>}
            </td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

/**
 * @param {object} props
 * @param {Player} props.player of a search
 * @param {string} props.title
 * @param {{ value: string, label: string }[]} props.solvers
 * @param {string | undefined} props.current
 */
export function VisitsChart({ player, title, solvers, current }) {
  const { visits, notes } = player.recording.extras;
  if (!visits) return null;
  const bars = solvers.map(({ value, label }) => ({
    label,
    value: visits[value],
    note: notes?.[value],
    current: value === (current || solvers[0].value),
  }));
  return <BarChart title={title} bars={bars} />;
}
