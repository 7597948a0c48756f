// Ties a tab to the address: a link or a change of settings goes to Python, and a view comes back.

import { tr } from "../messages.js";
import { callPython } from "../python/client.js";
import { asProblem, Refusal } from "../python/failure.js";
import { Store } from "../store.js";
import { currentLink, keptFor, setAddress } from "./address.js";
import { afterAcceptance, afterCancelling, afterRefusal, afterSending, textsOf } from "./drafts.js";
import { beginWork, setFailed } from "./page-state.js";

/**
 * @typedef {Record<string, string>} Fields
 * @typedef {import("../python/failure.js").Problem} Problem
 * @typedef {Pick<Py.MazeReply, "link" | "fields" | "kept" | "problem">} View What every tab's
 *   reply has. Its `kept` fields live in the browser's history.
 * @typedef {{ link: string, changes: Fields, kept?: Fields, how: "push" | "replace",
 *   spare?: string[], isOnScreen?: boolean }} Request `spare` names drafts that come along, but
 *   must not hold up the rest.
 * @typedef {import("./drafts.js").Drafts} Drafts
 */

/**
 * Asks Python for a tab's view.
 * @template {View} V
 * @typedef {(request: { link: string, changes: Fields, kept?: Fields },
 *   options: import("../python/client.js").CallOptions) => Promise<V>} Show
 */

/**
 * @template {View} V
 * @typedef {object} TabState
 * @property {V | null} view what is on screen
 * @property {Request | null} request what is being worked on
 * @property {import("../python/client.js").Progress | null} progress
 * @property {Problem | null} problem
 * @property {Drafts} drafts
 */

/** @type {Map<string, Drafts>} What was typed at each link that was left, for when it comes back. */
const leftBehind = new Map();

/** @param {View | null} view */
export const isTooLong = (view) => Object.keys(view?.kept ?? {}).length > 0;

/** @template {View} V */
export class LinkedView {
  #abort = new AbortController();
  #endWork = () => {};
  #amendments = 0;
  #ask;
  /** @type {"entered" | "left" | null} how the seed was sent, if it was typed */
  #seed = null;
  /** @type {Request} */
  #latest;

  /** @param {Show<V>} show */
  constructor(show) {
    this.#ask = show;
    this.#latest = { link: "", changes: {}, how: "replace" };
    /** @type {TabState<V>} */
    const empty = { view: null, request: null, progress: null, problem: null, drafts: {} };
    this.state = new Store(empty);
  }

  /**
   * @param {string} link
   * @param {V} [readyMade] what the link shows, if that is known before Python has answered
   */
  open = (link, readyMade) => {
    this.#leaveDrafts();
    this.#seed = null;
    this.#update({ drafts: leftBehind.get(link) ?? {} });
    leftBehind.delete(link);
    if (!readyMade) return this.#show({ link, changes: {}, kept: keptFor(link), how: "replace" });
    setAddress(readyMade.link, "replace");
    this.#update({ view: readyMade });
    return this.#show({ link: readyMade.link, changes: {}, how: "replace", isOnScreen: true });
  };

  /** @param {Fields} fields to show in place of all the present ones */
  replace = (fields) => this.goTo({ link: "", kept: undefined, changes: {} }, fields);

  /** What is on screen, or on its way there. `goTo` comes back to it. */
  get place() {
    const { request, view } = this.state.value;
    const { link = "", kept } = request ?? view ?? {};
    return { link, kept, changes: request?.changes ?? {} };
  }

  /**
   * @param {LinkedView<V>["place"]} place
   * @param {Fields} changes
   */
  goTo = ({ link, kept, ...place }, changes) => {
    this.#update({ drafts: {} });
    return this.#show({ link, kept, changes: { ...place.changes, ...changes }, how: "push" });
  };

  /**
   * Changes some fields; an empty value resets one. Changes still on their way are kept, and what
   * was refused is tried again, since this change may be what it needed.
   * @param {Fields} changes
   * @param {"push" | "replace"} how
   */
  change = (changes, how = "push") => {
    const { drafts } = this.state.value;
    const { link, kept, changes: pending } = this.place;
    const all = { ...pending, ...textsOf(drafts, "refused"), ...changes };
    const spare = Object.keys(all).filter((name) => name in drafts && !(name in changes));
    return this.#show({ link, changes: all, kept, how, spare });
  };

  /**
   * Another of the same kind, from all that the form says. A seed that was typed is used, unless
   * the user has pressed Enter on it and changed nothing since.
   * @param {Fields} changes
   */
  renew = (changes) => {
    const { drafts, request } = this.state.value;
    const typed = textsOf(drafts, "typing", "stopped");
    const hasNews = request || Object.keys(drafts).length > 0;
    const keepsSeed = "seed" in drafts || this.#seed === "left" || (this.#seed && hasNews);
    this.#seed = null;
    return this.change({ ...typed, ...changes, ...(keepsSeed ? {} : { seed: "" }) });
  };

  /**
   * @param {string} name
   * @param {string | null} text null discards what was typed
   */
  type = (name, text) => {
    const { drafts, problem } = this.state.value;
    const { [name]: old, ...others } = drafts;
    if (text !== null) this.#update({ drafts: { ...others, [name]: { text, stage: "typing" } } });
    else this.#update({ drafts: others, problem: problem === old?.problem ? null : problem });
  };

  /**
   * Sends what was just typed in a field.
   * @param {string} name
   * @param {boolean} [again] even if it was refused or stopped before
   */
  commit = (name, again = false) => {
    const draft = this.state.value.drafts[name];
    if (!draft || (draft.stage !== "typing" && !again)) return;
    if (name === "seed") this.#seed = again ? "entered" : "left";
    this.change({ [name]: draft.text });
  };

  /**
   * Notes in the address something that is already on screen, such as the timeline's step.
   * @param {Fields} changes
   */
  amend = async (changes) => {
    const { request, view } = this.state.value;
    if (request || !view) return;
    const turn = ++this.#amendments;
    const { signal } = this.#abort;
    const endWork = beginWork();
    const amended = await callPython("link.amend", { link: view.link, changes }).catch(() => null);
    if (amended && turn === this.#amendments && !signal.aborted) {
      setAddress(amended, "replace", view.kept);
      this.#update({ view: { ...view, link: amended, fields: { ...view.fields, ...changes } } });
    }
    endWork();
  };

  /** Whether what is on screen was opened by a link, rather than by a control. */
  get cameByLink() {
    return this.#latest.how === "replace";
  }

  retry = () => this.#show(this.#latest);

  cancel = () => {
    this.#dropPending();
    const { view, drafts } = this.state.value;
    this.#update({ drafts: afterCancelling(drafts) });
    if (view) setAddress(view.link, "replace", view.kept);
    const stopped = { message: tr("Stopped before it was finished."), canRetry: true };
    this.#update({ request: null, progress: null, problem: view ? null : stopped });
  };

  /** Called once a state is on screen. */
  rendered() {
    const { request, problem } = this.state.value;
    setFailed(Boolean(problem));
    if (!request) this.#endWork();
  }

  /** Another tab is about to take over. The page is not ready until it has. */
  leave() {
    this.close();
    this.#endWork = beginWork();
    this.#update({ request: this.#latest });
  }

  close() {
    this.#leaveDrafts();
    this.#abort.abort();
    this.#endWork();
  }

  #leaveDrafts() {
    const { view, drafts } = this.state.value;
    if (view && Object.keys(drafts).length) leftBehind.set(view.link, afterCancelling(drafts));
  }

  /** Drops all that is on its way, so that a stale answer can never replace a newer one. */
  #dropPending() {
    this.#abort.abort();
    this.#abort = new AbortController();
  }

  /** @param {Request} request */
  async #show(request) {
    this.#dropPending();
    this.#endWork();
    this.#endWork = beginWork();
    this.#latest = request;
    const drafts = afterSending(this.state.value.drafts, request.changes);
    this.#update({ request, drafts, progress: null, problem: null });
    const { signal } = this.#abort;
    const { link, changes, kept, how } = request;
    try {
      const view = await this.#ask(
        { link, changes, kept },
        { signal, onProgress: (progress) => this.#update({ progress }) },
      );
      if (signal.aborted) return;
      setAddress(view.link, how, view.kept);
      const before = this.state.value;
      const drafts = afterAcceptance(before.drafts, before.view?.fields ?? {}, view.fields);
      this.#update({ view, drafts, request: null, progress: null, problem: view.problem });
    } catch (error) {
      if (!signal.aborted) this.#fail(request, error);
    }
  }

  /**
   * @param {Request} request
   * @param {unknown} error
   */
  #fail(request, error) {
    const { view, drafts } = this.state.value;
    const problem = asProblem(error);
    const spare = error instanceof Refusal ? (request.spare ?? []) : [];
    if (spare.length) {
      const dropped = problem.field && spare.includes(problem.field) ? [problem.field] : spare;
      const rest = Object.entries(request.changes).filter(([name]) => !dropped.includes(name));
      this.#update({ drafts: afterRefusal(drafts, dropped, problem) });
      const others = spare.filter((name) => !dropped.includes(name));
      this.#show({ ...request, changes: Object.fromEntries(rest), spare: others });
      return;
    }
    this.#update({
      // After a bad setting the old view still matches the address. After a bad link it does not.
      view: view?.link === currentLink() ? view : null,
      drafts: afterRefusal(drafts, Object.keys(drafts), problem),
      request: null,
      progress: null,
      problem,
    });
  }

  /** @param {Partial<TabState<V>>} part */
  #update(part) {
    this.state.set({ ...this.state.value, ...part });
  }
}
