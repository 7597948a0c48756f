// What came of Run or Check: the verdict, and the code playing on an example.

import { useErrorBoundary, useLayoutEffect, useRef } from "preact/hooks";
import { Timeline } from "../timeline/timeline.jsx";
import { Alert, ProgressBar } from "../ui/messages.jsx";
import { useStore } from "../ui/store.js";
import { counted } from "../ui/wording.js";
import { Picture } from "./picture.jsx";
import { UNREADABLE } from "./replies.js";

/**
 * @param {object} props
 * @param {import("./attempt.js").Attempt} props.attempt
 * @param {string} props.exercise
 * @param {boolean} props.isCurrent whether the editor still holds the code that ran
 */
export function Result({ attempt, exercise, isCurrent }) {
  const { number, progress, problem, wasStopped, outcome } = attempt;
  const stage = useRef(/** @type {HTMLElement | null} */ (null));
  useLayoutEffect(() => {
    // On a phone this is below the editor.
    if (outcome || problem) stage.current?.scrollIntoView({ block: "nearest" });
  }, [outcome, problem]);
  return (
    <section ref={stage} class="stage" aria-label="Result">
      <div role="status" class={outcome ? undefined : "resting"}>
        {outcome && <Verdict outcome={outcome} isCurrent={isCurrent} />}
        {progress && (
          <>
            <p>{progress.doing}…</p>
            <ProgressBar progress={progress} />
          </>
        )}
        {wasStopped && <p>Stopped.</p>}
        {!outcome && !progress && !problem && (
          <p>
            <b>Run</b> plays your code here, one line at a time.
            <br />
            <b>Check</b> tries it on many cases, and shows one that goes wrong.
          </p>
        )}
        <Alert problem={problem} />
      </div>
      {outcome?.playback && (
        <Playing
          key={number}
          playback={outcome.playback}
          exercise={exercise}
          autoplay={outcome.action === "run"}
        />
      )}
    </section>
  );
}

/** @param {{ outcome: import("./replies.js").Outcome, isCurrent: boolean }} props */
function Verdict({ outcome: { action, passed, cases, findings, playback }, isCurrent }) {
  const success = action === "run" ? "Right for this example" : "Passed";
  return (
    <div class={`verdict ${passed ? "passed" : "failed"}`}>
      <h2>
        <span aria-hidden="true">{passed ? "✓" : "✗"}</span> {passed ? success : "Not right yet"}
      </h2>
      {action === "run" && <p class="call">{playback?.player.recording.sentences[0]}</p>}
      {passed && (
        <p>
          {action === "run"
            ? "Press Check to try it on many more."
            : `Your code gave a right answer in all ${counted(cases, "case")}.`}
        </p>
      )}
      {findings.map(({ call, symptom, causes }, index) => (
        <div key={index}>
          {call && <p class="call">{call}</p>}
          <p class="symptom">
            {passed && <b>Advice: </b>}
            {symptom}
          </p>
          {causes.map((cause, place) => (
            <p key={place} class="cause">
              <b>{place ? "Or:" : "Likely cause:"}</b> {cause}
            </p>
          ))}
        </div>
      ))}
      {!isCurrent && <p class="hint">You have changed the code since this ran.</p>}
    </div>
  );
}

/** @param {{ playback: import("./replies.js").Playback, exercise: string, autoplay: boolean }} props */
function Playing({ playback, exercise, autoplay }) {
  const [error] = useErrorBoundary();
  if (error) return <Alert problem={{ message: UNREADABLE }} />;
  const { player, printed } = playback;
  return (
    <>
      <div class="playing">
        <Picture playback={playback} exercise={exercise} />
        {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so keys must reach it */}
        <section class="values" tabIndex={0} aria-label="Variables and printing">
          <h3>Variables</h3>
          <Variables playback={playback} />
          {printed && (
            <div class="printed">
              <h3>Printed</h3>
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
  if (!values.length) return <p class="hint">None yet.</p>;
  return (
    <ul aria-label="Variables">
      {values.map(([name, value]) => (
        <li key={name}>
          <b>{name}</b> = {value}
        </li>
      ))}
    </ul>
  );
}
