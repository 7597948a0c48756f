// Whose answers the module `earlier` holds, for code that imports from it.

import { listed, tr } from "../../messages.js";
import { useStore } from "../../store.js";
import { chooseOwnAnswers, passedCode, usesOwnAnswers } from "./progress.js";

/** @param {{ view: Py.LabReply, code: string }} props */
export function EarlierAnswers({ view: { exercises, fields }, code }) {
  const passed = useStore(passedCode);
  const isOwn = useStore(usesOwnAnswers);
  const place = exercises.findIndex(({ value }) => value === fields.exercise);
  const used = /^\s*(from|import)\s+earlier\b/m.test(code)
    ? exercises.slice(0, place).filter(({ defines }) => code.includes(defines))
    : [];
  const names = (/** @type {boolean} */ isPassed) =>
    listed(used.filter(({ value }) => value in passed === isPassed).map(({ defines }) => defines));
  return (
    <>
      {names(true) && (
        <label class="switch earlier">
          <input
            type="checkbox"
            checked={isOwn}
            onChange={(event) => chooseOwnAnswers(event.currentTarget.checked)}
          />
          {tr("Use my own {names}, not the Lab's", { names: names(true) })}
        </label>
      )}
      {names(false) && (
        <p class="hint earlier">
          {tr("The Lab's own {names} is used until yours has passed.", { names: names(false) })}
        </p>
      )}
    </>
  );
}
