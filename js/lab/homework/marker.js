// Reads a class's files and checks every answer, each in a sandbox of its own. Nothing is stored.

import { callPython } from "../../python/client.js";
import { asProblem, Failure } from "../../python/failure.js";
import { Store } from "../../store.js";
import { beginWork } from "../../ui/page-state.js";
import { mayHoldUnsaved } from "../../ui/unsaved.js";
import { checkCode } from "../outcomes.js";

/**
 * @typedef {object} Marking
 * @property {Py.ClassList} [classList]
 * @property {string[]} leftOut files that are nobody's answer
 * @property {string[]} unticked rows that the teacher has left out, by `rowKey`
 * @property {boolean} [isBusy]
 * @property {Py.Summary & { pupils: Py.Work[] }} [summary] of the rows that count, once every
 *   answer has its mark
 * @property {import("../../python/failure.js").Problem} [problem]
 */

const AT_ONCE = Math.min(3, navigator.hardwareConcurrency || 1);

/** @type {(pupil: Py.Work, exercise: string) => Py.Calls["lab_sandbox.check"]["args"]} */
export const questionFor = ({ answers, earlier }, exercise) => ({
  exercise,
  code: answers[exercise],
  own: answers[exercise].includes("earlier") ? earlier : {},
});

/** @param {Py.Work} row Its name and answers may change as files come and exercises are ticked. */
const rowKey = ({ file, saved, dated, code }) => JSON.stringify([file, saved, dated, code]);

class Marker {
  state = new Store(/** @type {Marking} */ ({ leftOut: [], unticked: [] }));
  /** @type {Map<string, Py.Work>} By all that it holds, so that a file dropped twice counts once. */
  #works = new Map();
  /** @type {Map<string, Py.Mark>} By question: the same code always gets the same mark. */
  #marks = new Map();
  /** @type {string[]} */
  #chosen = [];
  #abort = new AbortController();

  /** @param {Promise<import("./dropped-files.js").HandedIn[]>} coming */
  async add(coming) {
    const endWork = beginWork();
    try {
      const files = await coming;
      const paths = files.map(({ path }) => path);
      const worth = await callPython("homework.worth_reading", { paths });
      const leftOut = new Set(this.state.value.leftOut);
      for (const { file, path } of files.filter((_, place) => worth[place])) {
        const work = await callPython("homework.read", { file, path });
        const dated = new Date(file.lastModified).toISOString();
        if (work) this.#works.set(JSON.stringify(work), { ...work, dated });
        else leftOut.add(path);
      }
      this.#update({ leftOut: [...leftOut] });
      await this.mark(this.#chosen);
    } catch (error) {
      this.#update({ problem: asProblem(error) });
    }
    endWork();
  }

  /**
   * Goes on from wherever it was stopped.
   * @param {string[]} chosen exercises, or none for whatever the files answer
   */
  async mark(chosen) {
    this.stop();
    this.#chosen = chosen;
    this.#abort = new AbortController();
    const { signal } = this.#abort;
    if (!this.#works.size) return;
    const endWork = beginWork();
    this.#update({ isBusy: true, summary: undefined, problem: undefined });
    try {
      const works = [...this.#works.values()];
      const classList = await callPython("homework.arrange", { works, chosen }, { signal });
      this.#update({ classList });
      await this.#checkAll(classList.pupils, signal);
      await this.#summarise(signal);
    } catch (error) {
      if (!signal.aborted) {
        this.stop();
        this.#update({ problem: asProblem(error) });
      }
    }
    endWork();
  }

  stop() {
    this.#abort.abort();
    this.#update({ isBusy: false });
  }

  clear() {
    this.stop();
    this.#works.clear();
    this.#marks.clear();
    this.state.set({ leftOut: [], unticked: [] });
  }

  /** @param {Py.Work} pupil */
  counts = (pupil) => !this.state.value.unticked.includes(rowKey(pupil));

  /**
   * Leaves a row out of the totals, the mistakes and the CSV, or puts it back.
   * @param {Py.Work} pupil
   */
  async toggle(pupil) {
    const { unticked, summary } = this.state.value;
    const others = unticked.filter((key) => key !== rowKey(pupil));
    this.#update({ unticked: this.counts(pupil) ? [...others, rowKey(pupil)] : others });
    if (!summary) return;
    const { signal } = this.#abort;
    const endWork = beginWork();
    await this.#summarise(signal).catch(
      (error) => signal.aborted || this.#update({ summary: undefined, problem: asProblem(error) }),
    );
    endWork();
  }

  /**
   * @param {Py.Work} pupil
   * @param {string} exercise that she has answered
   */
  markOf(pupil, exercise) {
    return this.#marks.get(JSON.stringify(questionFor(pupil, exercise)));
  }

  /**
   * @param {Py.Work[]} pupils
   * @param {AbortSignal} signal
   */
  async #checkAll(pupils, signal) {
    const questions = pupils.flatMap((pupil) =>
      Object.keys(pupil.answers).map((exercise) => JSON.stringify(questionFor(pupil, exercise))),
    );
    const waiting = [...new Set(questions)].filter((question) => !this.#marks.has(question));
    const lane = async () => {
      for (let question = waiting.shift(); question; question = waiting.shift()) {
        this.#marks.set(question, await markFor(JSON.parse(question), signal));
        this.#update({});
      }
    };
    await Promise.all(Array.from({ length: AT_ONCE }, lane));
  }

  /**
   * @param {AbortSignal} signal
   * @returns {Promise<void>}
   */
  async #summarise(signal) {
    const { classList, unticked } = this.state.value;
    const pupils = classList?.pupils.filter(this.counts) ?? [];
    const rows = pupils.map((pupil) => this.#row(pupil));
    const summary = await callPython("homework.summarise", { rows }, { signal });
    if (unticked !== this.state.value.unticked) return this.#summarise(signal);
    this.#update({ summary: { ...summary, pupils }, isBusy: false });
  }

  /**
   * @param {Py.Work} pupil
   * @returns {Py.Marked}
   */
  #row(pupil) {
    const { name, file, problem, exercises, answers } = pupil;
    const marks = exercises.map((key) => [key, key in answers ? this.markOf(pupil, key) : null]);
    return { name, file, problem, marks: Object.fromEntries(marks) };
  }

  /** @param {Partial<Marking>} part */
  #update(part) {
    this.state.set({ ...this.state.value, ...part });
  }
}

/**
 * @param {Py.Calls["lab_sandbox.check"]["args"]} question
 * @param {AbortSignal} signal
 * @returns {Promise<Py.Mark>}
 */
async function markFor(question, signal) {
  try {
    const [found] = (await checkCode({ ...question, draws: false }, { signal })).findings;
    return { kind: found?.kind ?? "", message: found?.message ?? "" };
  } catch (error) {
    // If Python could not start, that is no fault of this pupil's.
    if (signal.aborted || error instanceof Failure) throw error;
    return { kind: "error", message: asProblem(error).message };
  }
}

export const marker = new Marker();
mayHoldUnsaved(() => marker.state.value.classList);
