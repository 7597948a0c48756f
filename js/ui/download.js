// Hands the user a file, or the printer. A frame may forbid either without telling us.

import { tr } from "../messages.js";
import { offerOwnTab } from "./own-tab.jsx";

const MINUTE = 60_000;

/**
 * @param {string} name
 * @param {Blob} contents made in the page
 * @returns {string} what to tell the user. No browser tells us whether the file was saved.
 */
export function download(name, contents) {
  const href = URL.createObjectURL(contents);
  Object.assign(document.createElement("a"), { href, download: name }).click();
  // Safari reads the file only after asking the user whether to save it.
  setTimeout(() => URL.revokeObjectURL(href), 5 * MINUTE);
  offerOwnTab(new File([contents], name, { type: contents.type }));
  return tr("Look for {name} in your downloads.", { name });
}

/** Use this in place of `print`. */
export function printPage() {
  let hasBegun = false;
  const note = () => {
    hasBegun = true;
  };
  addEventListener("beforeprint", note);
  print();
  removeEventListener("beforeprint", note);
  if (!hasBegun) offerOwnTab();
}

// A link to one of the site's own files is a download too.
addEventListener("click", ({ target }) => {
  if (target instanceof Element && target.closest("a[download]")) offerOwnTab();
});
