// Hands the user a file that was made in the page.

const MINUTE = 60_000;

/**
 * @param {string} name
 * @param {Blob} contents
 */
export function download(name, contents) {
  const href = URL.createObjectURL(contents);
  Object.assign(document.createElement("a"), { href, download: name }).click();
  // Safari reads the file only after asking the user whether to save it.
  setTimeout(() => URL.revokeObjectURL(href), 5 * MINUTE);
}
