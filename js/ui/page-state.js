// Keeps <html data-state> true: loading, working, ready or error.

import { starting } from "../python/client.js";
import { Store } from "../store.js";

export const pageState = new Store("loading");

let tasks = 0;
let failed = false;

/**
 * The page counts as working until the function returned is called.
 * @returns {() => void} safe to call twice
 */
export function beginWork() {
  let open = true;
  tasks += 1;
  publish();
  return () => {
    if (open) tasks -= 1;
    open = false;
    // One task often hands over to the next; the page is not ready in between.
    queueMicrotask(publish);
  };
}

/** @param {boolean} isShowingProblem */
export function setFailed(isShowingProblem) {
  failed = isShowingProblem;
}

function publish() {
  const resting = failed ? "error" : "ready";
  const state = starting.value ? "loading" : tasks ? "working" : resting;
  if (state === pageState.value) return;
  document.documentElement.dataset.state = state;
  pageState.set(state);
}

starting.listen(publish);
