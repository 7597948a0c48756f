// What stands round the maze in a game: the score, the direction buttons and the finish.

import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { plural, rich, tr } from "../../messages.js";
import { usePythonAnswer } from "../../ui/python-answer.js";
import { PAD } from "./steering.js";

/** @typedef {import("./game.js").Game} Game */

const CONFETTI = 48;

/** @param {number} seconds */
const clock = (seconds) => `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;

/** @param {{ game: Game }} props */
export function Score({ game }) {
  const [, setSeconds] = useState(0);
  useEffect(() => {
    const timer = setInterval(() => setSeconds(game.seconds), 250);
    return () => clearInterval(timer);
  }, [game]);
  return (
    <p class="score">
      <span>{rich("Time <b>{time}</b>", { time: clock(game.seconds) })}</span>
      <span>{rich("Steps <b>{steps:,}</b>", { steps: game.steps })}</span>
      <span>
        {game.best < 0
          ? tr("No way reaches the finish")
          : rich("Best possible <b>{steps:,}</b>", { steps: game.best })}
      </span>
    </p>
  );
}

/** @param {{ game: Game }} props */
export function Pad({ game }) {
  const { hasSlants, directionNames } = game.rules;
  const open = game.exits().map(({ direction }) => direction);
  return (
    <>
      <div class="pad">
        {PAD.filter(({ arrow }) => arrow || hasSlants).map(({ direction, area, letter }) => (
          <button
            key={direction}
            type="button"
            class={open.includes(direction) ? "open" : ""}
            style={{ gridArea: area, "--turn": direction }}
            aria-label={tr("Go {direction} ({key})", {
              direction: directionNames[direction],
              key: letter.toUpperCase(),
            })}
            onClick={() => game.go(direction)}
          >
            <svg viewBox="0 0 20 20" aria-hidden="true">
              <path d="M3 10h14M11 4l6 6-6 6" />
            </svg>
            <kbd>{letter.toUpperCase()}</kbd>
          </button>
        ))}
        <button type="button" style={{ gridArea: "back" }} onClick={() => game.back()}>
          {tr("Back")}
        </button>
      </div>
      <p class="hint">
        {tr("Drag the dot, or press the arrows.")}{" "}
        <span class="keys">
          {tr("The letters work too. Backspace goes back, and H gives a hint.")}
        </span>
      </p>
    </>
  );
}

/** @param {{ game: Game }} props */
export function Finish({ game }) {
  const { steps, best, hints, seconds } = game;
  const stars = usePythonAnswer("play.stars", { steps, fewest: best, hints });
  const help = plural("{count:,} hint", "{count:,} hints", hints);
  const time = clock(seconds);
  const card = useRef(/** @type {HTMLDivElement | null} */ (null));
  useLayoutEffect(() => card.current?.focus(), []);
  return (
    <div class="finish" ref={card} tabIndex={-1}>
      <h2>{tr("You made it!")}</h2>
      {stars ? (
        <p
          class="stars"
          role="img"
          aria-label={plural("{count} of 3 stars", "{count} of 3 stars", stars)}
        >
          {"★".repeat(stars).padEnd(3, "☆")}
        </p>
      ) : (
        <p class="stars" aria-hidden="true">
          ☆☆☆
        </p>
      )}
      <p>
        {hints
          ? plural(
              "{count:,} step in {time}, with {hints}.",
              "{count:,} steps in {time}, with {hints}.",
              steps,
              { time, hints: help },
            )
          : plural("{count:,} step in {time}.", "{count:,} steps in {time}.", steps, { time })}
      </p>
      <p>
        {steps === best
          ? tr("Nobody could do it in fewer!")
          : plural("It can be done in {count:,} step.", "It can be done in {count:,} steps.", best)}
      </p>
    </div>
  );
}

export function Confetti() {
  return (
    <div class="confetti">
      {Array.from({ length: CONFETTI }, (_, piece) => (
        <i key={piece} style={{ "--place": piece / CONFETTI, "--luck": (piece * 0.618) % 1 }} />
      ))}
    </div>
  );
}
