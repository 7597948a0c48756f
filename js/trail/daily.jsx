// Today's puzzle of one kind, and a week of those before it.

import { tr } from "../messages.js";
import { dailyTitle, ShareResult, Stars } from "../progress/challenge.jsx";
import { daysBefore, inBrief, inWords } from "../progress/days.js";
import { onDay, play } from "../progress/stars.js";
import { TODAYS } from "../progress/tiles.jsx";
import { Sketch } from "../ui/sketch.jsx";
import { Stone } from "./stone.jsx";

const WEEK = 7;

/** @param {{ kind: import("../progress/stars.js").Kind, today: string, weeksAgo: number }} props */
export function Daily({ kind, today, weeksAgo }) {
  const { label, sketch } = TODAYS[kind];
  const result = onDay(kind, today);
  const days = Array.from({ length: WEEK }, (_, at) =>
    daysBefore(today, WEEK * (weeksAgo + 1) - at),
  );
  return (
    <section class="card" aria-label={label}>
      <Sketch name={sketch} />
      <div>
        <h3>{label}</h3>
        <time dateTime={today}>{inWords(today)}</time> {result && <Stars count={result.stars} />}
      </div>
      <div class="row">
        {result && <ShareResult kind={kind} day={today} result={result} />}
        <button type="button" onClick={() => play(kind, "daily", today)}>
          {tr("Play")}
        </button>
      </div>
      <ol class="week" aria-label={tr("Past days")}>
        {days.map((day) => (
          <li key={day}>
            <Stone
              puzzle={dailyTitle(kind, inBrief(day))}
              stars={onDay(kind, day)?.stars}
              onClick={() => play(kind, "daily", day)}
            >
              <time dateTime={day}>{inBrief(day)}</time>
            </Stone>
          </li>
        ))}
      </ol>
    </section>
  );
}
