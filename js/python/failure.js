// The two ways in which a call to Python goes wrong.

/**
 * @typedef {object} Problem What the page shows when something is wrong.
 * @property {string} message
 * @property {string | null} [field] the field at fault
 * @property {boolean} [canRetry]
 * @property {() => void} [retry] does the same work again
 */

/** Something the user gave is wrong. Python wrote the message. */
export class Refusal extends Error {
  /** @param {Problem} problem */
  constructor({ message, field }) {
    super(message);
    this.field = field;
  }
}

/** The network or the browser let us down, so trying again may help. */
export class Failure extends Error {}

/**
 * @param {unknown} error
 * @returns {Problem}
 */
export function asProblem(error) {
  if (error instanceof Refusal) return { message: error.message, field: error.field };
  return { message: error instanceof Error ? error.message : String(error), canRetry: true };
}
