// A search among words: the word in hand, the queue, and the rings of equal distance.

import "./word-search.css";
import { useState } from "preact/hooks";
import { plural, tr } from "../messages.js";
import { useStore } from "../store.js";
import { Counters, Queues, Strip } from "../timeline/panels.jsx";
import { Shade, where } from "../timeline/player.js";
import { Dialog } from "../ui/dialog.jsx";

/** @typedef {import("../timeline/player.js").Player} Player */

const CHIPS_A_RING = 10;

/** @param {{ player: Player }} props */
export function WordSearch({ player }) {
  useStore(player.step);
  const { turn, focus, path } = player.tracks;
  const { words = [] } = player.recording.extras;
  const visited = where(turn).sort((a, b) => turn[b] - turn[a]);
  const [current] = where(focus);
  const latest = visited.slice(0, 12).map((place) => words[place]);
  return (
    <>
      <Counters player={player} />
      <div class="word-search">
        {where(path).length ? (
          <Moral visits={visited.length} />
        ) : (
          <Changes player={player} place={current} />
        )}
        <Rings player={player} current={current} />
      </div>
      <Queues player={player} name={(place) => words[place]} />
      <Strip
        label={tr("Latest visits first")}
        items={latest}
        total={visited.length}
        kind="visited"
      />
    </>
  );
}

/** @param {{ visits: number }} props */
function Moral({ visits }) {
  return (
    <div class="changes">
      <h2>{tr("The order of visits is not the ladder")}</h2>
      <p>
        {plural(
          "The search visited {count:,} word. The ladder takes just one word from each ring that it crosses, found by asking each word which word it was reached from.",
          "The search visited {count:,} words. The ladder takes just one word from each ring that it crosses, found by asking each word which word it was reached from.",
          visits,
        )}
      </p>
    </div>
  );
}

/**
 * The words one letter away from the word in hand.
 * @param {{ player: Player, place: number | undefined }} props
 */
function Changes({ player, place }) {
  const { words = [], changes } = player.recording.extras;
  const { shade, cameFrom } = player.tracks;
  if (place === undefined) return <div class="changes" />;
  const patterns = Object.entries(changes?.[place] ?? {});
  const kind = (/** @type {number} */ other) =>
    cameFrom[other] === place + 1 ? "waiting" : shade[other] ? "seen" : "unseen";
  return (
    <div class="changes">
      <h2>{words[place]}</h2>
      <dl>
        {patterns.map(([pattern, fits]) => (
          <div key={pattern}>
            <dt>{pattern}</dt>
            <dd class="chips">
              {fits.map((other) => {
                const Chip = kind(other) === "seen" ? "s" : "span";
                return (
                  <Chip key={other} class={kind(other)}>
                    {words[other]}
                  </Chip>
                );
              })}
              {fits.length === 0 && <i>{tr("no words")}</i>}
            </dd>
          </div>
        ))}
      </dl>
      {patterns.length > 0 && (
        <p class="hint">
          {tr("Crossed out: seen before. No other change makes a word in this list.")}
        </p>
      )}
    </div>
  );
}

/**
 * A row for each distance. It shows a few words near the one in hand, and opens to show all.
 * @param {{ player: Player, current: number | undefined }} props
 */
function Rings({ player, current }) {
  const [opened, setOpened] = useState(0);
  const { words = [] } = player.recording.extras;
  const { ring, shade, path, turn } = player.tracks;
  /** @type {Map<number, number[]>} */
  const rings = new Map();
  for (const place of where(ring)) {
    if (!rings.get(ring[place])?.push(place)) rings.set(ring[place], [place]);
  }
  // Rings round the start come first, outwards; then those round the goal, inwards.
  const order = [...rings.keys()].sort((a, b) => Math.sign(b) - Math.sign(a) || a - b);
  const largest = Math.max(...Array.from(rings.values(), (places) => places.length));
  const rungs = new Set(where(path).flatMap((place) => [place, path[place] - 1]));
  const isCrossed = (/** @type {number} */ distance) =>
    Number(rings.get(distance)?.some((place) => rungs.has(place)));
  // Once the ladder is whole, a ring that it does not cross must not seem a gap in it.
  if (player.step.value === player.last) order.sort((a, b) => isCrossed(b) - isCrossed(a));

  const chip = (/** @type {number} */ place) => (
    <li
      key={place}
      class={place === current ? "current" : shade[place] === Shade.WAITING ? "waiting" : "visited"}
    >
      {words[place]}
    </li>
  );
  return (
    <div class="rings">
      {order.map((distance) => {
        const places = rings.get(distance) ?? [];
        const rung = places.find((place) => rungs.has(place));
        const from = Math.max(0, places.indexOf(current ?? -1) - 1);
        return (
          <div class="ring" key={distance}>
            <span class="hint">
              {distance > 0
                ? tr("{steps} from start", { steps: distance - 1 })
                : tr("{steps} from goal", { steps: -distance - 1 })}
            </span>
            {rungs.size > 0 ? (
              <span class="rung">
                {rung !== undefined && <b>{words[rung]}</b>}
                {rung !== undefined && turn[rung] > 0 && (
                  <small> {tr("visit {number}", { number: turn[rung] })}</small>
                )}
              </span>
            ) : (
              <ul class="chips">{places.slice(from, from + CHIPS_A_RING).map(chip)}</ul>
            )}
            <button
              type="button"
              style={{ "--share": `${(100 * places.length) / largest}%` }}
              onClick={() => setOpened(distance)}
            >
              {plural("{count:,} word", "{count:,} words", places.length)}
            </button>
          </div>
        );
      })}
      {rings.has(opened) && (
        <Dialog
          title={
            opened > 0
              ? tr("Words {steps} from start", { steps: opened - 1 })
              : tr("Words {steps} from goal", { steps: -opened - 1 })
          }
          onClose={() => setOpened(0)}
        >
          <ul class="chips all">{rings.get(opened)?.map(chip)}</ul>
        </Dialog>
      )}
    </div>
  );
}
