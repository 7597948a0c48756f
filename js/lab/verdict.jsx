// What the checker said.

import { plural, rich, tr } from "../messages.js";

/**
 * @param {object} props
 * @param {import("./replies.js").Outcome} props.outcome
 * @param {boolean} [props.isStale] whether the code has changed since
 * @param {import("preact").ComponentChildren} [props.children] what to do next
 */
export function Verdict({ outcome, isStale, children }) {
  const { action, passed, cases = 0, findings, notes = [], playback } = outcome;
  const success = action === "run" ? tr("Right for this example") : tr("Passed");
  const [look, sign, heading] = passed
    ? ["passed", "✓", success]
    : findings[0].kind === "unfinished"
      ? ["unfinished", "?", tr("Could not finish")]
      : ["failed", "✗", tr("Not right yet")];
  return (
    <div class={`verdict ${look}`}>
      <div class="heading">
        <h2>
          <span aria-hidden="true">{sign}</span> {heading}
        </h2>
        {children}
      </div>
      {action === "run" && <p class="call">{playback?.player.recording.sentences[0]}</p>}
      {passed && (
        <p class="tally">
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
          {causes.map((cause) => (
            <p key={cause} class="cause">
              {rich("<b>Likely cause:</b> {cause}", { cause })}
            </p>
          ))}
        </div>
      ))}
      {notes.map((note, index) => (
        <p key={index} class="hint">
          {note}
        </p>
      ))}
      {isStale && <p class="hint">{tr("You have changed the code since this ran.")}</p>}
    </div>
  );
}
