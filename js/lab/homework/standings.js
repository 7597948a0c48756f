// Where each answer stands as it is handed in. Code that has not passed is checked on the spot.

import { useLayoutEffect, useState } from "preact/hooks";
import { tr } from "../../messages.js";
import { beginWork } from "../../ui/page-state.js";
import { notePass, ownAnswers, passedCode } from "../course/progress.js";
import { hasPractised } from "../draft.js";
import { checkCode } from "../outcomes.js";

/** @typedef {{ value: string, code?: string }} Answer */

/**
 * @param {Answer[]} answers
 * @returns {(answer: Answer) => string}
 */
export function useStandings(answers) {
  const [verdicts, setVerdicts] = useState(/** @type {Record<string, string>} */ ({}));
  useLayoutEffect(() => {
    const abort = new AbortController();
    const endWork = beginWork();
    const checkInTurn = async () => {
      for (const { value, code } of answers) {
        if (abort.signal.aborted || !code || code === passedCode.value[value]) continue;
        const verdict = await verdictOn(value, code, abort.signal).catch(() => tr("not checked"));
        setVerdicts((others) => ({ ...others, [value]: verdict }));
      }
    };
    checkInTurn().finally(endWork);
    return () => abort.abort();
  }, []);

  return ({ value, code }) => {
    if (!code) return hasPractised(value) ? tr("only practice so far") : tr("not started");
    if (code === passedCode.value[value]) return `✓ ${tr("passed")}`;
    return verdicts[value] ?? tr("being checked");
  };
}

/**
 * @param {string} exercise
 * @param {string} code
 * @param {AbortSignal} signal
 */
async function verdictOn(exercise, code, signal) {
  const asked = { exercise, code, own: ownAnswers(), draws: false };
  const { passed, findings } = await checkCode(asked, { signal });
  if (passed) {
    notePass(exercise, code);
    return `✓ ${tr("passed")}`;
  }
  if (findings[0].kind === "unfinished") return `? ${tr("the check could not finish")}`;
  return `✗ ${exercise in passedCode.value ? tr("changed since it passed") : tr("not right yet")}`;
}
