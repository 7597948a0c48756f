// The two trails and the puzzles of each day, with the stars won on this device.

import "./trail.css";
import { useState } from "preact/hooks";
import { tr } from "../messages.js";
import { streakInWords, useToday } from "../progress/days.js";
import { forgetLadderGames } from "../progress/ladder-games.js";
import { forgetMazeGames } from "../progress/maze-games.js";
import { forgetStars, results, whyNotKept } from "../progress/stars.js";
import { useStore } from "../store.js";
import { BackupLine } from "../ui/backup/backup.jsx";
import { Dialog } from "../ui/dialog.jsx";
import { usePlainScreen } from "../ui/use-plain-screen.js";
import { Daily } from "./daily.jsx";
import { NextOnTrail, TrailMap } from "./trail-map.jsx";

/** @type {import("../progress/stars.js").Kind[]} */
const KINDS = ["maze", "ladder"];

export function TrailTab() {
  usePlainScreen();
  useStore(results);
  const warning = useStore(whyNotKept);
  const today = useToday();
  const [weeksAgo, setWeeksAgo] = useState(0);
  return (
    <main class="trail">
      {warning && <p class="warning">{warning}</p>}
      {KINDS.map((kind) => (
        <NextOnTrail key={kind} kind={kind} />
      ))}
      <div class="every-day">
        <h2>{tr("Every day")}</h2>
        <p>{streakInWords()}</p>
        <div class="row">
          <button type="button" onClick={() => setWeeksAgo(weeksAgo + 1)}>
            {tr("Earlier days")}
          </button>
          <button type="button" disabled={!weeksAgo} onClick={() => setWeeksAgo(weeksAgo - 1)}>
            {tr("Later days")}
          </button>
        </div>
      </div>
      {KINDS.map((kind) => (
        <Daily key={kind} kind={kind} today={today} weeksAgo={weeksAgo} />
      ))}
      <Clearing />
      {KINDS.map((kind) => (
        <TrailMap key={kind} kind={kind} />
      ))}
    </main>
  );
}

function Clearing() {
  const [stage, setStage] = useState(/** @type {"" | "asking" | "done"} */ (""));
  const clear = () => {
    forgetStars();
    forgetMazeGames();
    forgetLadderGames();
    setStage("done");
  };
  return (
    <div class="clearing">
      <BackupLine />
      <p role="status">{stage === "done" && tr("Cleared. The next player starts afresh.")}</p>
      <button type="button" onClick={() => setStage("asking")}>
        {tr("Clear stars and games")}
      </button>
      {stage === "asking" && (
        <Dialog title={tr("Start afresh?")} onClose={() => setStage("")}>
          <p>
            {tr(
              "This clears every star, the streak and all maze and ladder games on this device. It cannot be undone. Word lists and code from the Lab stay.",
            )}
          </p>
          <button type="button" class="primary" onClick={clear}>
            {tr("Clear them")}
          </button>
        </Dialog>
      )}
    </div>
  );
}
