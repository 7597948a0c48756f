// Small helpers for sentences.

/**
 * Such as "1 step" or "2,400 steps".
 * @param {number} number
 * @param {string} noun
 */
export function counted(number, noun) {
  return `${number.toLocaleString("en")} ${noun}${number === 1 ? "" : "s"}`;
}

/**
 * Why the browser would not store something.
 * @param {unknown} error
 */
export function whyNotSaved(error) {
  const isFull = error instanceof DOMException && error.name === "QuotaExceededError";
  const cause = isFull ? "This browser's storage is full" : "This browser does not allow saving";
  return `${cause}, so your changes last only until you close or reload this page.`;
}
