// One pupil's answer: its code, and the run on which it fails.

import { useLayoutEffect, useRef } from "preact/hooks";
import { tr } from "../../messages.js";
import { Store, useStore } from "../../store.js";
import { Dialog } from "../../ui/dialog.jsx";
import { useAttempt } from "../attempt.js";
import { checkCode } from "../outcomes.js";
import { Result } from "../result.jsx";
import { questionFor } from "./marker.js";

const NO_STEP = new Store(0);

/** @param {{ pupil: Py.Work, exercise: Py.LabStep, onClose: () => void }} props */
export function AnswerDialog({ pupil, exercise, onClose }) {
  const question = questionFor(pupil, exercise.value);
  const { attempt, start } = useAttempt();
  // A check always goes the same way, so the picture is made only when it is wanted.
  useLayoutEffect(() => void start(question.code, (options) => checkCode(question, options)), []);
  const player = attempt.outcome?.playback?.player;
  const step = useStore(player?.step ?? NO_STEP);
  const lit = player ? player.recording.lines[step] : (attempt.outcome?.findings[0]?.line ?? 0) - 1;

  const listing = useRef(/** @type {HTMLElement | null} */ (null));
  useLayoutEffect(() => {
    const line = listing.current?.querySelector("mark");
    if (line) listing.current?.scrollTo({ top: line.offsetTop - listing.current.clientHeight / 2 });
  }, [lit]);
  return (
    <Dialog
      title={tr("{name}: {exercise}", { name: pupil.name, exercise: exercise.label })}
      onClose={onClose}
      kind="answer"
    >
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so keys must reach it */}
      <section ref={listing} class="listing" tabIndex={0} aria-label={tr("Code")}>
        <ol>
          {question.code
            .trimEnd()
            .split("\n")
            .map((line, place) => (
              <li key={place}>{place === lit ? <mark>{line}</mark> : line}</li>
            ))}
        </ol>
      </section>
      <div class="stage">
        <Result attempt={attempt} legend={exercise.legend} />
      </div>
    </Dialog>
  );
}
