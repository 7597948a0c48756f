// The Share button: copies the link, and shows it in case copying is not allowed.

import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { Dialog } from "./dialog.jsx";

/**
 * @param {object} props
 * @param {string | undefined} props.link
 * @param {string} [props.label]
 * @param {() => void} [props.saveInstead] given if the link cannot hold what is on screen
 */
export function Share({ link, label = "Share", saveInstead }) {
  const [open, setOpen] = useState(false);
  return (
    <>
      <button type="button" disabled={!link} onClick={() => setOpen(true)}>
        {label}
      </button>
      {open && saveInstead && (
        <Dialog title="Share" onClose={() => setOpen(false)}>
          <p>This is too large for a link. Share it as a file, which opens under More options.</p>
          <button type="button" class="primary" onClick={saveInstead}>
            Save the file
          </button>
        </Dialog>
      )}
      {open && link && !saveInstead && <ShareBox link={link} onClose={() => setOpen(false)} />}
    </>
  );
}

/** @param {{ link: string, onClose: () => void }} props */
function ShareBox({ link, onClose }) {
  const input = useRef(/** @type {HTMLInputElement | null} */ (null));
  const [status, setStatus] = useState("");
  const address = new URL(link, location.origin + location.pathname).href;
  useLayoutEffect(() => {
    // The dialog opens first, so that the input can be selected.
    queueMicrotask(async () => {
      const copied = input.current && (await copy(input.current));
      setStatus(copied ? "Link copied. Paste it anywhere." : "Copy this link to share it.");
    });
  }, [address]);
  return (
    <Dialog title="Share" onClose={onClose}>
      <p role="status">{status}</p>
      <input ref={input} readOnly value={address} aria-label="Link" />
    </Dialog>
  );
}

/** @param {HTMLInputElement} input */
async function copy(input) {
  input.focus();
  input.select();
  try {
    await navigator.clipboard.writeText(input.value);
    return true;
  } catch {
    return document.execCommand("copy"); // Plain http has no clipboard interface.
  }
}
