// "What happens next?": the switch, and the answers that a class chooses between.

import { useRef, useState } from "preact/hooks";
import { tr } from "../messages.js";
import { useStore } from "../store.js";
import { SwitchField } from "../ui/fields.jsx";

/** @typedef {import("./player.js").Player} Player */

/** @param {{ player: Player }} props */
export function AskSwitch({ player }) {
  if (!player.recording.extras.questions) return null;
  return <SwitchField name="ask" label={tr("What happens next?")} />;
}

/** @param {{ player: Player, isPlaying: boolean, onGoOn: () => void }} props */
export function Answers({ player, isPlaying, onGoOn }) {
  const step = useStore(player.step);
  const [guess, setGuess] = useState({ player, step: -1, isRight: false });
  const row = useRef(/** @type {HTMLDivElement | null} */ (null));
  const question = player.recording.extras.questions?.[step];
  /** @param {boolean} isRight */
  const answer = (isRight) => {
    setGuess({ player, step: step + 1, isRight });
    player.seek(step + 1);
  };
  const isAnswered = guess.player === player && guess.step === step;
  return (
    // A button goes as it is pressed, and the keyboard needs somewhere to be.
    <div class="answers" ref={row} tabIndex={-1} onClickCapture={() => row.current?.focus()}>
      <b role="status">{isAnswered && (guess.isRight ? tr("✓ Yes!") : tr("Not this time."))}</b>
      {question?.choices.map((choice, index) => (
        <button key={choice} type="button" onClick={() => answer(index === question.answer)}>
          {choice}
        </button>
      ))}
      {!question && step < player.last && (
        <button type="button" disabled={isPlaying} onClick={onGoOn}>
          {tr("Next question")}
        </button>
      )}
    </div>
  );
}
