// Ties a tab to the address: a link or a change of settings goes to Python, and a view comes back.

import { useLayoutEffect, useMemo } from "preact/hooks";
import { callPython } from "../python/client.js";
import { asProblem } from "../python/failure.js";
import { keptFor, setAddress, tabOf, visited } from "./address.js";
import { beginWork, setFailed } from "./page-state.js";
import { Store, useStore } from "./store.js";

/**
 * @typedef {Record<string, string>} Fields
 * @typedef {import("../python/failure.js").Problem} Problem
 * @typedef {{ link: string, fields: Fields, kept?: Fields, problem?: Problem }} View `kept` holds fields
 *   too large for the link. They live in the browser's history instead.
 * @typedef {{ link: string, changes: Fields, kept?: Fields, how: "push" | "replace" }} Request
 */

/**
 * @template {View} V
 * @typedef {object} TabState
 * @property {V | null} view what is on screen
 * @property {Request | null} request what is being worked on
 * @property {import("../python/client.js").Progress | null} progress
 * @property {Problem | null} problem
 */

/** @param {View | null} view */
export const isTooLong = (view) => Object.keys(view?.kept ?? {}).length > 0;

/** @template {View} V */
export class LinkedView {
  #abort = new AbortController();
  #endWork = () => {};
  #amendments = 0;
  /** @type {Request} */
  #latest;

  /**
   * @param {string} tab
   * @param {() => Promise<object>} [extras] more for Python, which no link or history may hold
   */
  constructor(tab, extras) {
    this.extras = extras;
    this.tab = tab;
    this.#latest = { link: "", changes: {}, how: "replace" };
    /** @type {TabState<V>} */
    const empty = { view: null, request: null, progress: null, problem: null };
    this.state = new Store(empty);
  }

  /** @param {string} link */
  open = (link) => this.#show({ link, changes: {}, kept: keptFor(link), how: "replace" });

  /** @param {Fields} fields to show in place of all the present ones */
  replace = (fields) => this.#show({ link: "", changes: fields, how: "push" });

  /**
   * Changes some fields; an empty value resets one. Changes still on their way are kept.
   * @param {Fields} changes
   * @param {"push" | "replace"} how
   */
  change = (changes, how = "push") => {
    const { request, view } = this.state.value;
    const link = request?.link ?? view?.link ?? "";
    const { kept } = request ?? view ?? {};
    return this.#show({ link, changes: { ...request?.changes, ...changes }, kept, how });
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
    this.#renew();
    const { view } = this.state.value;
    if (view) setAddress(view.link, "replace", view.kept);
    const stopped = { message: "Stopped before it was finished.", canRetry: true };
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
    this.#abort.abort();
    this.#endWork();
  }

  /** Drops all that is on its way, so that a stale answer can never replace a newer one. */
  #renew() {
    this.#abort.abort();
    this.#abort = new AbortController();
  }

  /** @param {Request} request */
  async #show(request) {
    this.#renew();
    this.#endWork();
    this.#endWork = beginWork();
    this.#latest = request;
    this.#update({ request, progress: null, problem: null });
    const { signal } = this.#abort;
    const { link, changes, kept, how } = request;
    try {
      const extras = this.extras && (await this.extras());
      /** @type {V} */
      const view = await callPython(
        `${this.tab}.show`,
        { link, changes, kept, ...extras },
        { signal, onProgress: (progress) => this.#update({ progress }) },
      );
      if (signal.aborted) return;
      setAddress(view.link, how, view.kept);
      this.#update({ view, request: null, progress: null, problem: view.problem ?? null });
    } catch (error) {
      if (signal.aborted) return;
      // After a bad setting the old view still matches the address. After a bad link it does not.
      const { view } = this.state.value;
      const still = view?.link === location.hash ? view : null;
      this.#update({ view: still, request: null, progress: null, problem: asProblem(error) });
    }
  }

  /** @param {Partial<TabState<V>>} part */
  #update(part) {
    this.state.set({ ...this.state.value, ...part });
  }
}

/**
 * @template {View} V
 * @param {string} tab
 * @param {Fields} defaults what the controls show until Python has answered
 * @param {() => Promise<object>} [extras]
 */
export function useLinkedView(tab, defaults, extras) {
  const linked = useMemo(() => /** @type {LinkedView<V>} */ (new LinkedView(tab, extras)), []);
  const state = useStore(linked.state);
  useLayoutEffect(() => {
    linked.open(location.hash);
    const stop = visited.listen((link) => {
      if (tabOf(link) === tab) linked.open(link);
      else linked.leave();
    });
    return () => {
      stop();
      linked.close();
    };
  }, []);
  useLayoutEffect(() => {
    if (state === linked.state.value) linked.rendered();
  });
  /** @type {Fields} */
  const fields = { ...defaults, ...state.view?.fields, ...state.request?.changes };
  return { ...state, fields, linked };
}
