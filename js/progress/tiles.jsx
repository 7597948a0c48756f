// The tiles that lead to today's puzzles and to the trail.

import "./progress.css";
import { useEffect, useState } from "preact/hooks";
import { tr } from "../messages.js";
import { useStore } from "../store.js";
import { Sketch } from "../ui/sketch.jsx";
import { Tile } from "../ui/tiles.jsx";
import { inBrief, today, useToday } from "./days.js";
import { onDay, play, results } from "./stars.js";
import { latestTrail, progressOn } from "./trails.js";

export const TODAYS = {
  maze: { label: tr("Today’s maze"), sketch: "daily" },
  ladder: { label: tr("Today’s ladder"), sketch: "three-letters" },
};

/** @param {{ tab: import("./stars.js").Kind }} props */
export function TodayTile({ tab }) {
  const day = useToday();
  useStore(results);
  // After the first paint, since a browser is slow to write its first date.
  const [brief, setBrief] = useState("");
  useEffect(() => void setTimeout(() => setBrief(inBrief(day))), [day]);
  return (
    <Tile label={TODAYS[tab].label} onClick={() => play(tab, "daily", today())}>
      <Sketch name={TODAYS[tab].sketch} />
      <time class="tile-badge" dateTime={day}>
        {onDay(tab, day) && "✓ "}
        {brief}
      </time>
    </Tile>
  );
}

/** Once a star has been won, it leads straight to the next stage. */
export function TrailTile() {
  useStore(results);
  const kind = latestTrail();
  const won = progressOn("maze").won + progressOn("ladder").won;
  const open = () =>
    kind ? play(kind, "trail", progressOn(kind).next) : location.assign("#/trail");
  return (
    <Tile label={kind ? tr("Carry on") : tr("The trail")} onClick={open}>
      <svg class="trail-picture" viewBox="0 0 44 44" aria-hidden="true">
        <path class="way" d="M5 39h24a6 6 0 0 0 0-13H12a7 7 0 0 1 0-14h8" />
        <circle cx={6} cy={39} r={4} />
        <path class="star" d="M32 0l3.4 7.3 8 1-5.9 5.5 1.5 7.9-7-3.9-7 3.9 1.5-7.9-5.9-5.5 8-1z" />
      </svg>
      {kind && <span class="tile-badge">{`★ ${won}`}</span>}
    </Tile>
  );
}
