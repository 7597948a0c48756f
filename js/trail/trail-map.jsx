// One trail: where to go next, and every stage with its stars. None is locked.

import { tr } from "../messages.js";
import { NEXT } from "../progress/challenge.jsx";
import { onTrail, play } from "../progress/stars.js";
import { progressOn } from "../progress/trails.js";
import { catalogue } from "../python/language.js";
import { Sketch } from "../ui/sketch.jsx";
import { Stone } from "./stone.jsx";

/** @typedef {import("../progress/stars.js").Kind} Kind */

const WORDS = {
  maze: {
    title: tr("The maze trail"),
    map: tr("All the mazes"),
    stage: (/** @type {number} */ number) => tr("Maze {number}", { number }),
  },
  ladder: {
    title: tr("The ladder trail"),
    map: tr("All the ladders"),
    stage: (/** @type {number} */ number) => tr("Ladder {number}", { number }),
  },
};

/** @param {{ kind: Kind }} props */
export function NextOnTrail({ kind }) {
  const { next, won, most } = progressOn(kind);
  const [chapter] = catalogue.trails[kind].filter(({ numbers }) => numbers.includes(next));
  const words = WORDS[kind];
  return (
    <section class="card" aria-label={words.title}>
      <Sketch name={chapter.picture} />
      <div>
        <h2>{words.title}</h2>
        <p>{tr("{stage}: {chapter}", { stage: words.stage(next), chapter: chapter.title })}</p>
        <p class="hint">{tr("Stars: {won} of {most}", { won, most })}</p>
      </div>
      <button type="button" class="primary" onClick={() => play(kind, "trail", next)}>
        {NEXT[kind]}
      </button>
    </section>
  );
}

/** @param {{ kind: Kind }} props */
export function TrailMap({ kind }) {
  const { next } = progressOn(kind);
  const words = WORDS[kind];
  /** @param {number} number */
  const stone = (number) => (
    <Stone
      key={number}
      puzzle={words.stage(number)}
      stars={onTrail(kind, number)?.stars}
      isNext={number === next}
      onClick={() => play(kind, "trail", number)}
    >
      {number}
    </Stone>
  );
  return (
    <section class="map" aria-label={words.map}>
      <h2>{words.map}</h2>
      <ol>
        {catalogue.trails[kind].map(({ title, picture, numbers }) => (
          <li key={title}>
            <Sketch name={picture} />
            <h3>{title}</h3>
            <div class="stones">{numbers.map(stone)}</div>
          </li>
        ))}
      </ol>
    </section>
  );
}
