// A game's controls. Those in `.steering` are the ones that a phone keeps in sight.

import { tr } from "../../messages.js";
import { OnwardButton } from "../../progress/challenge.jsx";
import { today } from "../../progress/days.js";
import { ShareMaze } from "../share-maze.jsx";
import { Finish, Pad } from "./panels.jsx";

/**
 * @param {object} props
 * @param {import("../maze-tab.jsx").Tab} props.tab
 * @param {Py.MazeReply} props.view
 * @param {import("./game.js").Game} props.game
 * @param {() => void} props.onWatch
 * @param {() => void} props.onRestart
 */
export function Buttons({ tab, view, game, onWatch, onRestart }) {
  const { change } = tab.linked;
  const { challenge } = view;
  const { finished } = game;
  /** @type {(label: string, onClick: () => void, more?: object) => import("preact").JSX.Element} */
  const button = (label, onClick, more) => (
    <button key={label} type="button" onClick={onClick} {...more}>
      {label}
    </button>
  );
  const solve = () => change({ mode: "", solve: "1" });
  const giveUp = () => {
    onRestart();
    solve();
  };
  const leave = () =>
    challenge && challenge.day !== today() ? location.assign("#/trail") : change({ mode: "" });
  const onward = challenge ? (
    <OnwardButton kind="maze" challenge={challenge} isWon={finished} />
  ) : (
    view.fields.seed &&
    button(tr("New maze"), () => change({ seed: "" }), { class: finished ? "primary" : "" })
  );
  return (
    <>
      <div class="steering">
        {finished ? <Finish game={game} view={view} /> : <Pad game={game} />}
        <div class="row">
          {!finished && button(tr("Hint"), () => game.hint(), { disabled: game.best < 0 })}
          {onward}
          {button(finished ? tr("Done") : tr("Leave"), leave)}
        </div>
      </div>
      <div class="row">
        {button(tr("Start again"), onRestart)}
        {!finished && button(tr("Give up"), giveUp)}
        <ShareMaze view={view} />
      </div>
      {finished && (
        <div class="row">
          {button(tr("Solve"), solve)}
          {button(tr("Watch"), onWatch)}
        </div>
      )}
    </>
  );
}
