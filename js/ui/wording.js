// Small helpers for sentences.

/**
 * Such as "1 step" or "2,400 steps".
 * @param {number} number
 * @param {string} noun
 */
export function counted(number, noun) {
  return `${number.toLocaleString("en")} ${noun}${number === 1 ? "" : "s"}`;
}
