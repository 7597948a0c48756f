// What came of Run or Check: the verdict, and the code playing on an example.

import { useErrorBoundary, useLayoutEffect, useRef } from "preact/hooks";
import { plural, rich, tr } from "../messages.js";
import { useStore } from "../store.js";
import { Timeline } from "../timeline/timeline.jsx";
import { Alert, ProgressBar, underway } from "../ui/status.jsx";
import { Picture } from "./picture.jsx";
import { UNREADABLE } from "./replies.js";

/**
 * @param {object} props
 * @param {import("./attempt.js").Attempt} props.attempt
 * @param {string} props.legend
 * @param {boolean} props.isCurrent whether the editor still holds the code that ran
 */
export function Result({ attempt, legend, isCurrent }) {
  const { number, progress, problem, wasStopped, outcome } = attempt;
  const stage = useRef(/** @type {HTMLElement | null} */ (null));
  useLayoutEffect(() => {
    // On a phone this is below the editor.
    if (outcome || problem) stage.current?.scrollIntoView({ block: "nearest" });
  }, [outcome, problem]);
  return (
    <section ref={stage} class="stage" aria-label={tr("Result")}>
      <div role="status" class={outcome ? undefined : "resting"}>
        {outcome && <Verdict outcome={outcome} isCurrent={isCurrent} />}
        {progress && (
          <>
            <p>{underway(progress)}</p>
            <ProgressBar progress={progress} />
          </>
        )}
        {wasStopped && <p>{tr("Stopped.")}</p>}
        {!outcome && !progress && !problem && (
          <p>
            {rich("<b>Run</b> plays your code here, one line at a time.", {})}
            <br />
            {rich("<b>Check</b> tries it on many cases, and shows one that goes wrong.", {})}
          </p>
        )}
        <Alert problem={problem} />
      </div>
      {outcome?.playback && (
        <Playing
          key={number}
          playback={outcome.playback}
          legend={legend}
          autoplay={outcome.action === "run"}
        />
      )}
    </section>
  );
}

/** @param {{ outcome: import("./replies.js").Outcome, isCurrent: boolean }} props */
function Verdict({ outcome: { action, passed, cases, findings, playback }, isCurrent }) {
  const success = action === "run" ? tr("Right for this example") : tr("Passed");
  return (
    <div class={`verdict ${passed ? "passed" : "failed"}`}>
      <h2>
        <span aria-hidden="true">{passed ? "✓" : "✗"}</span>{" "}
        {passed ? success : tr("Not right yet")}
      </h2>
      {action === "run" && <p class="call">{playback?.player.recording.sentences[0]}</p>}
      {passed && (
        <p>
          {action === "run"
            ? tr("Press Check to try it on many more.")
            : plural(
                "Your code gave a right answer in {count:,} case.",
                "Your code gave a right answer in all {count:,} cases.",
                cases,
              )}
        </p>
      )}
      {findings.map(({ call, symptom, causes }, index) => (
        <div key={index}>
          {call && <p class="call">{call}</p>}
          <p class="symptom">{passed ? rich("<b>Advice:</b> {symptom}", { symptom }) : symptom}</p>
          {causes.map((cause, place) => (
            <p key={place} class="cause">
              {place
                ? rich("<b>Or:</b> {cause}", { cause })
                : rich("<b>Likely cause:</b> {cause}", { cause })}
            </p>
          ))}
        </div>
      ))}
      {!isCurrent && <p class="hint">{tr("You have changed the code since this ran.")}</p>}
    </div>
  );
}

/** @param {{ playback: import("./replies.js").Playback, legend: string, autoplay: boolean }} props */
function Playing({ playback, legend, autoplay }) {
  const [error] = useErrorBoundary();
  if (error) return <Alert problem={{ message: UNREADABLE }} />;
  const { player, printed } = playback;
  return (
    <>
      <div class="playing">
        <Picture playback={playback} legend={legend} />
        {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so keys must reach it */}
        <section class="values" tabIndex={0} aria-label={tr("Variables and printing")}>
          <h3>{tr("Variables")}</h3>
          <Variables playback={playback} />
          {printed && (
            <div class="printed">
              <h3>{tr("Printed")}</h3>
              <pre>{printed}</pre>
            </div>
          )}
        </section>
      </div>
      <Timeline player={player} autoplay={autoplay} />
    </>
  );
}

/** @param {{ playback: import("./replies.js").Playback }} props */
function Variables({ playback: { player, variables } }) {
  const values = variables[useStore(player.step)] ?? [];
  if (!values.length) return <p class="hint">{tr("None yet.")}</p>;
  return (
    <ul aria-label={tr("Variables")}>
      {values.map(([name, value]) => (
        <li key={name}>
          <b>{name}</b> = {value}
        </li>
      ))}
    </ul>
  );
}
