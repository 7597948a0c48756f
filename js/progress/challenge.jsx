// What both games show when their puzzle is a day's, or on the trail.

import "./progress.css";
import { plural, tr } from "../messages.js";
import { useStore } from "../store.js";
import { Share } from "../ui/share.jsx";
import { inWords, streakInWords } from "./days.js";
import { MOST_STARS, results, whyNotKept } from "./stars.js";

/** @typedef {import("./stars.js").Kind} Kind */

export const NEXT = { maze: tr("Next maze"), ladder: tr("Next ladder") };

/** @param {number} count */
const starSigns = (count) => "★".repeat(count).padEnd(MOST_STARS, "☆");

/** @param {number} count */
export const starsInWords = (count) => plural("{count} of 3 stars", "{count} of 3 stars", count);

/** @param {{ count?: number }} props */
export function Stars({ count = 0 }) {
  return (
    <span class="stars" role="img" aria-label={starsInWords(count)} aria-hidden={!count}>
      {starSigns(count)}
    </span>
  );
}

/** @type {(kind: Kind, date: string) => string} */
export const dailyTitle = (kind, date) =>
  kind === "maze" ? tr("The maze of {date}", { date }) : tr("The ladder of {date}", { date });

/** @param {{ kind: Kind, challenge: Py.Challenge | null | undefined }} props */
export function ChallengeTitle({ kind, challenge }) {
  if (!challenge) return null;
  const { day, title, about } = challenge;
  return (
    <p class="challenge">
      <b>{day ? <time dateTime={day}>{dailyTitle(kind, inWords(day))}</time> : title}</b> {about}
    </p>
  );
}

/** @param {{ challenge: Py.Challenge | null | undefined }} props once it has been won */
export function ChallengeNews({ challenge }) {
  useStore(results);
  const warning = useStore(whyNotKept);
  if (!challenge) return null;
  return (
    <>
      {challenge.day && <p>{streakInWords()}</p>}
      {!challenge.day && !challenge.next && <p>{tr("That was the last on this trail!")}</p>}
      {warning && <p class="hint">{warning}</p>}
    </>
  );
}

/**
 * The way on from a challenge. On the trail it is there from the start, so nobody is stuck.
 * @param {{ kind: Kind, challenge: Py.Challenge, isWon: boolean }} props
 */
export function OnwardButton({ kind, challenge: { name, day, next }, isWon }) {
  const result = useStore(results)[name];
  if (day && isWon && result) return <ShareResult kind={kind} day={day} result={result} isMain />;
  if (day) return <TrailButton label={tr("Past days")} />;
  return (
    <button
      type="button"
      class={isWon ? "primary" : ""}
      onClick={() => location.assign(next || "#/trail")}
    >
      {NEXT[kind]}
    </button>
  );
}

/** @param {{ label: string }} props */
export function TrailButton({ label }) {
  return (
    <button type="button" onClick={() => location.assign("#/trail")}>
      {label}
    </button>
  );
}

/**
 * It holds no move and no word, and its link opens the puzzle unsolved.
 * @param {{ kind: Kind, day: string, result: import("./stars.js").Result, isMain?: boolean }} props
 */
export function ShareResult({ kind, day, result: { stars, steps, hints, link }, isMain = false }) {
  const walked = plural("{count:,} step", "{count:,} steps", steps);
  const helped = hints ? plural("{count:,} hint", "{count:,} hints", hints) : tr("no hints");
  const score = tr("{stars} {steps}, {hints}", {
    stars: starSigns(stars),
    steps: walked,
    hints: helped,
  });
  return (
    <Share
      link={link}
      label={tr("Share result")}
      message={[tr("Mazes & Ladders"), dailyTitle(kind, inWords(day)), score].join("\n")}
      kind={isMain ? "primary" : ""}
    />
  );
}
