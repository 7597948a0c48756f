// The way out of another site's frame, where downloads and printing may silently do nothing.

import { useId, useRef, useState } from "preact/hooks";
import { tr } from "../messages.js";
import { Store, useStore } from "../store.js";
import { copy } from "./copy.js";
import { Dialog } from "./dialog.jsx";

const MOST_BYTES_TO_COPY = 2_000_000;
const isFramed = window !== top;

const offer = new Store(/** @type {{ name?: string, text?: string } | null} */ (null));

/**
 * Does nothing in an ordinary tab.
 * @param {File} [file] that may not have been saved
 */
export async function offerOwnTab(file) {
  if (!isFramed && !isSandboxed()) return;
  // Work that is kept in a frame does not reach another tab, so it needs a way out of its own.
  const canCopy = file && /^text|json/.test(file.type) && file.size <= MOST_BYTES_TO_COPY;
  offer.set(canCopy ? { name: file.name, text: await file.text() } : {});
}

/** A tab that a frame opens may inherit its rules. No such rules allow setting the domain. */
function isSandboxed() {
  const { domain } = document;
  try {
    document.domain = domain;
    return false;
  } catch {
    return location.protocol !== "file:"; // A file has no domain to set.
  }
}

export function OwnTabOffer() {
  const offered = useStore(offer);
  if (!offered) return null;
  const { name, text } = offered;
  return (
    <Dialog title={tr("Did nothing happen?")} onClose={() => offer.set(null)}>
      <p>
        {tr(
          "The site that sent you here may forbid downloads and printing. Try again in a tab of its own. What is not in the link, such as names, stays behind.",
        )}
      </p>
      {isFramed && (
        <a href={location.href} target="_blank" rel="noopener">
          {tr("Open in a tab of its own")}
        </a>
      )}
      <ToCopy label={tr("Open a new tab yourself, and paste this link")} text={location.href} />
      {name && text && (
        <ToCopy label={tr("Or paste this into a file called {name}", { name })} text={text} />
      )}
    </Dialog>
  );
}

/** @param {{ label: string, text: string }} props */
function ToCopy({ label, text }) {
  const box = useRef(/** @type {HTMLTextAreaElement | null} */ (null));
  const [status, setStatus] = useState("");
  const id = useId();
  const copyIt = async () => {
    if (box.current && (await copy(box.current))) setStatus(tr("Copied. Paste it anywhere."));
  };
  return (
    <div class="field">
      <label for={id} id={`${id}-label`}>
        {label}
      </label>
      <div class="link">
        <textarea ref={box} id={id} readOnly rows={2} value={text} />
        <button type="button" aria-describedby={`${id}-label`} onClick={copyIt}>
          {tr("Copy")}
        </button>
      </div>
      <p role="status">{status}</p>
    </div>
  );
}
