// Copies a box's text, and leaves it selected in case the browser refuses.

/** @param {HTMLInputElement | HTMLTextAreaElement} input */
export async function copy(input) {
  input.focus();
  input.setSelectionRange(0, input.value.length, "backward"); // So that its start is in sight.
  input.scrollTo(0, 0);
  try {
    await navigator.clipboard.writeText(input.value);
    return true;
  } catch {
    return document.execCommand("copy"); // Plain http has no clipboard interface.
  }
}
