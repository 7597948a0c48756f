// What was typed into a form and is not yet part of its view. It goes only when Python has accepted
// it, or the user has discarded it.

/**
 * @typedef {import("../python/failure.js").Problem} Problem
 * @typedef {import("./linked-view.js").Fields} Fields
 * @typedef {object} Draft
 * @property {string} text
 * @property {"typing" | "sent" | "refused" | "stopped"} stage
 * @property {Problem} [problem] why it was refused
 * @typedef {Record<string, Draft>} Drafts by field
 */

/**
 * @param {Drafts} drafts
 * @param {(draft: Draft, name: string) => Draft | null} change null drops a draft
 * @returns {Drafts}
 */
function mapped(drafts, change) {
  const changed = Object.entries(drafts).map(([name, draft]) => [name, change(draft, name)]);
  return Object.fromEntries(changed.filter(([, draft]) => draft));
}

/**
 * @param {Drafts} drafts
 * @param {Draft["stage"][]} stages
 * @returns {Fields}
 */
export function textsOf(drafts, ...stages) {
  const wanted = Object.entries(drafts).filter(([, { stage }]) => stages.includes(stage));
  return Object.fromEntries(wanted.map(([name, { text }]) => [name, text]));
}

/**
 * A change to a field either sends its draft, or takes the draft's place.
 * @param {Drafts} drafts
 * @param {Fields} changes
 */
export function afterSending(drafts, changes) {
  return mapped(drafts, (draft, name) => {
    if (!(name in changes)) return draft;
    return changes[name] === draft.text ? { ...draft, stage: "sent" } : null;
  });
}

/**
 * @param {Drafts} drafts
 * @param {Fields} before the last view's fields
 * @param {Fields} after the new view's
 */
export function afterAcceptance(drafts, before, after) {
  return mapped(drafts, (draft, name) => {
    if (draft.stage !== "sent") return draft;
    // A refused field may have been passed over, as clues are for mazes. It waits for its turn.
    const isPassedOver = draft.problem && before[name] === after[name];
    return isPassedOver ? { text: draft.text, stage: "refused", problem: ASLEEP } : null;
  });
}

/** Stands for a problem that does not apply to the present view. */
const ASLEEP = { message: "" };

/**
 * @param {Drafts} drafts
 * @param {string[]} names
 * @param {Problem} problem
 */
export function afterRefusal(drafts, names, problem) {
  return mapped(drafts, (draft, name) => {
    if (draft.stage !== "sent" || !names.includes(name)) return draft;
    const own = draft.problem && problem.field !== name ? draft.problem : problem;
    return { text: draft.text, stage: "refused", problem: own };
  });
}

/** @param {Drafts} drafts */
export function afterCancelling(drafts) {
  return mapped(drafts, (draft) =>
    ["typing", "sent"].includes(draft.stage) ? { text: draft.text, stage: "stopped" } : draft,
  );
}
