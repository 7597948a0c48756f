// One game of ladders. Python judges every move.

import { callPython } from "../../python/client.js";
import { asProblem } from "../../python/failure.js";
import { Store } from "../../store.js";
import { beginWork } from "../../ui/page-state.js";
import { loadGame, saveGame } from "./saved-games.js";

/**
 
 * @typedef {object} GameState
 * @property {Py.Board | null} board
 * @property {import("../../python/failure.js").Problem | null} problem
 * @property {string} hint
 * @property {boolean} isKept false if the browser would not store the last move
 */

export class Game {
  state = new Store(
    /** @type {GameState} */ ({ board: null, problem: null, hint: "", isKept: true }),
  );
  #moves = Promise.resolve(true);
  #hintsHere = 0;

  /** @param {import("../../ui/linked-view.js").View} view */
  constructor({ link, fields }) {
    this.link = link;
    this.fields = fields;
    this.saved = loadGame(link);
    this.refresh();
  }

  refresh = () => this.#inTurn(() => this.#turn(this.saved.climbed));

  /** @param {string} word */
  climb = (word) => this.#inTurn(() => this.#turn(this.saved.climbed, word));

  undo = () => this.#inTurn(() => this.#turn(this.saved.climbed.slice(0, -1)));

  restart = () =>
    this.#inTurn(() => {
      this.saved.hints = 0;
      return this.#turn([]);
    });

  /** Asking again on the same rung gives a plainer hint. */
  hint = () =>
    this.#inTurn(async () => {
      const { climbed } = this.saved;
      const hints = await callPython("ladder_play.hints", { fields: this.fields, climbed });
      if (this.#hintsHere === hints.length) return {};
      this.saved.hints += 1;
      return { hint: hints[this.#hintsHere++] };
    });

  /**
   * @param {string[]} climbed
   * @param {string} [word]
   */
  async #turn(climbed, word) {
    const board = await callPython("ladder_play.turn", { fields: this.fields, climbed, word });
    this.saved.climbed = board.rungs.slice(1).map((rung) => rung.word);
    this.#hintsHere = 0;
    return { board, hint: "" };
  }

  /**
   * Moves wait for each other, however quickly they are made.
   * @param {() => Promise<Partial<GameState>>} move
   * @returns {Promise<boolean>} whether it was accepted
   */
  #inTurn(move) {
    const endWork = beginWork();
    this.#moves = this.#moves.then(async () => {
      const change = await move().then(
        (part) => ({ ...part, problem: null, isKept: saveGame(this.link, this.saved) }),
        (error) => ({ problem: asProblem(error) }),
      );
      this.state.set({ ...this.state.value, ...change });
      setTimeout(endWork); // After it is drawn.
      return !change.problem;
    });
    return this.#moves;
  }
}
