// What both ladder games show around their rungs.

import { plural, tr } from "../../messages.js";
import { ChallengeNews, OnwardButton, Stars, TrailButton } from "../../progress/challenge.jsx";
import { NotSaving } from "../../progress/not-saving.jsx";
import { play } from "../../progress/stars.js";
import { easyLadder } from "../../progress/trails.js";
import { useStore } from "../../store.js";
import { Share } from "../../ui/share.jsx";
import { Alert } from "../../ui/status.jsx";
import { leaveGame } from "../way-back.js";
import { PuzzleButton } from "./puzzle-button.jsx";

/** @typedef {import("./game.js").Game} Game */

/** @param {{ tab: import("../ladder-tab.jsx").Tab, game: Game }} props */
export function GameButtons({ tab, game }) {
  const { board, isKept, isHidden } = useStore(game.state);
  const hasBegun = !isHidden && (board?.rungs.length ?? 1) > 1;
  const { challenge } = game;
  const isWon = !isHidden && Boolean(board?.result);
  return (
    <>
      {challenge && (
        <div class="row onward">
          {challenge.day && !isWon && (
            <button type="button" onClick={() => play("ladder", "trail", easyLadder())}>
              {tr("An easier one")}
            </button>
          )}
          <OnwardButton kind="ladder" challenge={challenge} isWon={isWon} />
          {(isWon || !challenge.day) && (
            <TrailButton label={challenge.day ? tr("Past days") : tr("The trail")} />
          )}
        </div>
      )}
      <div class="row">
        <button type="button" disabled={!board || Boolean(board.result)} onClick={game.hint}>
          {tr("Hint")}
        </button>
        <button type="button" disabled={!hasBegun} onClick={game.undo}>
          {tr("Undo")}
        </button>
      </div>
      <div class="row">
        <button type="button" disabled={!hasBegun} onClick={game.restart}>
          {tr("Start again")}
        </button>
        <button type="button" onClick={() => tab.linked.change({ mode: "" })}>
          {board?.result ? tr("See answer") : tr("Give up")}
        </button>
      </div>
      <Share link={game.link} label={tr("Challenge a friend")} />
      <div class="row">
        <PuzzleButton tab={tab} />
        <button type="button" onClick={() => leaveGame(tab)}>
          {tr("Leave")}
        </button>
      </div>
      {!isKept && <NotSaving />}
    </>
  );
}

/**
 * @param {object} props
 * @param {Game} props.game
 * @param {string} props.heading until it is won
 * @param {Record<string, number>} props.shape for the tiles' size
 * @param {import("preact").ComponentChildren} props.children
 */
export function GameBoard({ game, heading, shape, children }) {
  const { board, problem, hint, isHidden } = useStore(game.state);
  if (!board) return <Alert problem={problem} onRetry={game.refresh} />;
  if (isHidden) return <FreshStart game={game} />;
  const { hints } = game.saved;
  // Where stars are won, these two would be counted among them.
  const cheer = game.challenge ? tr("You made it!") : `★ ${tr("You made it!")} ★`;
  return (
    <div class={board.result ? "ladders game won" : "ladders game"} style={shape}>
      <div role="status">
        <h2>{board.result ? cheer : heading}</h2>
        {board.result && game.challenge && <Stars count={board.stars} />}
        {board.result}
        {board.result &&
          hints > 0 &&
          ` ${plural("You used {count:,} hint.", "You used {count:,} hints.", hints)}`}
        {!board.result && game.languageNote}
        {board.result && <ChallengeNews challenge={game.challenge} />}
      </div>
      {children}
      {!board.result && (
        <div class="advice">
          <Alert problem={problem} id="refusal" />
          <p role="status">{hint}</p>
        </div>
      )}
    </div>
  );
}

/**
 * On a shared tablet, the next child must not be shown the last one's answer.
 * @param {{ game: Game }} props
 */
function FreshStart({ game }) {
  return (
    <div class="placeholder stack">
      <p role="status">{tr("This ladder has already been finished on this device.")}</p>
      <button type="button" class="primary" onClick={game.restart}>
        {tr("Start afresh")}
      </button>
      <button type="button" onClick={game.reveal}>
        {tr("Show the finished ladder")}
      </button>
    </div>
  );
}
