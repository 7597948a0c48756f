// A box in front of the page. It is open for as long as it is rendered.

import { useId, useLayoutEffect, useRef } from "preact/hooks";
import { tr } from "../messages.js";

/**
 * @param {object} props
 * @param {string} props.title
 * @param {() => void} props.onClose
 * @param {import("preact").ComponentChildren} props.children
 * @param {string} [props.kind] a class for its own styles
 */
export function Dialog({ title, onClose, children, kind }) {
  const dialog = useRef(/** @type {HTMLDialogElement | null} */ (null));
  const id = useId();
  useLayoutEffect(() => {
    const element = dialog.current;
    element?.showModal();
    const close = () => element?.close(); // Closing gives the focus back.
    /** @param {NavigateEvent} event Back changes the page that the dialog belongs to. */
    const closeOnBack = ({ navigationType }) => navigationType === "traverse" && close();
    window.navigation?.addEventListener("navigate", closeOnBack);
    return () => {
      window.navigation?.removeEventListener("navigate", closeOnBack);
      close();
    };
  }, []);
  return (
    <dialog ref={dialog} class={kind} aria-labelledby={id} onClose={onClose}>
      <div class="dialog-title">
        <h2 id={id}>{title}</h2>
        <button type="button" onClick={onClose}>
          {tr("Close")}
        </button>
      </div>
      <div class="stack">{children}</div>
    </dialog>
  );
}
