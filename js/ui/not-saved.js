// What the user is told when the browser will not store something.

import { tr } from "../messages.js";

/** @param {unknown} error */
export function whyNotSaved(error) {
  const isFull = error instanceof DOMException && error.name === "QuotaExceededError";
  return isFull
    ? tr(
        "This browser's storage is full, so your changes last only until you close or reload this page.",
      )
    : tr(
        "This browser does not allow saving, so your changes last only until you close or reload this page.",
      );
}
