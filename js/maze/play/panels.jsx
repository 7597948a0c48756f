// What stands round the maze in a game: the score, the direction buttons and the finish.

import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { plural, rich, tr } from "../../messages.js";
import { ChallengeNews, Stars } from "../../progress/challenge.jsx";
import { award, linkTo } from "../../progress/stars.js";
import { callPython } from "../../python/client.js";
import { beginWork } from "../../ui/page-state.js";
import { PAD, useKeyCaps } from "./steering.js";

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
  const keyCap = useKeyCaps();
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
              key: keyCap(letter),
            })}
            onClick={() => game.go(direction)}
          >
            <svg viewBox="0 0 20 20" aria-hidden="true">
              <path d="M3 10h14M11 4l6 6-6 6" />
            </svg>
            <kbd>{keyCap(letter)}</kbd>
          </button>
        ))}
        <button type="button" style={{ gridArea: "back" }} onClick={() => game.back()}>
          {tr("Back")}
        </button>
      </div>
      <p class="hint">
        {tr("Drag along the path, or press the arrows.")}{" "}
        {tr("The letters work too. Backspace goes back, and {key} gives a hint.", {
          key: keyCap("h"),
        })}
      </p>
    </>
  );
}

/** @param {{ game: Game, view: Py.MazeReply }} props */
export function Finish({ game, view }) {
  const { challenge } = view;
  const link = challenge?.day ? linkTo("maze", "daily", challenge.day) : view.link;
  const { steps, best, hints, seconds } = game;
  const [stars, setStars] = useState(0);
  // It is not cancelled, so that a quick press of Next loses no star.
  useLayoutEffect(() => {
    const keep = (/** @type {number} */ stars) => {
      if (challenge) award(challenge, { stars, steps, hints, link });
      setStars(stars);
    };
    callPython("play.stars", { steps, fewest: best, hints })
      .then(keep, () => {})
      .finally(beginWork());
  }, []);
  const help = plural("{count:,} hint", "{count:,} hints", hints);
  const time = clock(seconds);
  const card = useRef(/** @type {HTMLDivElement | null} */ (null));
  useLayoutEffect(() => card.current?.focus({ preventScroll: true }), []);
  return (
    <div class="finish" ref={card} tabIndex={-1}>
      <h2>{tr("You made it!")}</h2>
      <Stars key={stars} count={stars} />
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
      {stars > 0 && <ChallengeNews challenge={challenge} />}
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
