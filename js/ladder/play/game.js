// One game of ladders. Python judges every move.

import { loadGame, saveGame } from "../../progress/ladder-games.js";
import { award } from "../../progress/stars.js";
import { callPython } from "../../python/client.js";
import { asProblem } from "../../python/failure.js";
import { Store } from "../../store.js";
import { beginWork } from "../../ui/page-state.js";

/**
 * @typedef {object} GameState
 * @property {Py.Board | null} board
 * @property {import("../../python/failure.js").Problem | null} problem
 * @property {string} hint
 * @property {boolean} isKept false if the browser would not store the last move
 * @property {boolean} isHidden true while a fresh start is offered in place of a finished game
 */

export class Game {
  state = new Store(
    /** @type {GameState} */ ({
      board: null,
      problem: null,
      hint: "",
      isKept: true,
      isHidden: false,
    }),
  );
  #moves = Promise.resolve(true);

  /**
   * @param {Py.LadderReply} view
   * @param {boolean} cameByLink so perhaps to someone who has not seen the saved game
   */
  constructor({ link, fields, challenge, languageNote }, cameByLink) {
    this.challenge = challenge;
    this.languageNote = languageNote;
    this.link = link;
    this.fields = fields;
    this.saved = loadGame(link);
    this.cameByLink = cameByLink;
    this.refresh();
  }

  refresh = () =>
    this.#inTurn(async () => {
      const turn = await this.#turn(this.saved.climbed);
      return { ...turn, isHidden: this.cameByLink && Boolean(turn.board.result) };
    });

  reveal = () => this.state.set({ ...this.state.value, isHidden: false });

  /** @param {string} word */
  climb = (word) => this.#inTurn(() => this.#turn(this.saved.climbed, word));

  undo = () => this.#inTurn(() => this.#turn(this.saved.climbed.slice(0, -1)));

  restart = () =>
    this.#inTurn(async () => {
      this.saved = { climbed: [], hints: 0, asked: {} };
      return { ...(await this.#turn([])), isHidden: false };
    });

  /** Asking again on the same rung gives a plainer hint. */
  hint = () =>
    this.#inTurn(async () => {
      const hints = await this.#hints();
      if (this.#askedHere >= hints.length) return {};
      this.saved.hints += 1;
      this.saved.asked[this.saved.climbed.join(" ")] = this.#askedHere + 1;
      return { hint: hints[this.#askedHere - 1] };
    });

  get #askedHere() {
    const { asked, climbed } = this.saved;
    return Number(asked[climbed.join(" ")]) || 0;
  }

  #hints() {
    return callPython("ladder_play.hints", { fields: this.fields, climbed: this.saved.climbed });
  }

  /**
   * A hint that was given on this rung before is shown again, and costs nothing.
   * @param {string[]} climbed
   * @param {string} [word]
   */
  async #turn(climbed, word) {
    const { fields, link, challenge } = this;
    const { hints } = this.saved;
    const board = await callPython("ladder_play.turn", { fields, climbed, word, hints });
    this.saved.climbed = board.rungs.slice(1).map((rung) => rung.word);
    const [stars, steps] = [board.stars, this.saved.climbed.length];
    if (challenge && stars && word) award(challenge, { stars, steps, hints, link });
    const given = this.#askedHere ? (await this.#hints()).slice(0, this.#askedHere) : [];
    return { board, hint: given.at(-1) ?? "" };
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
