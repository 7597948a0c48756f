// Keys that work wherever the focus is, unless the focused control needs them.
import { useLayoutEffect, useRef } from "preact/hooks";

const FOR_TYPING = "input:not([type=range], [type=checkbox]), textarea, dialog, [contenteditable]";

/** A control that was only clicked keeps the focus, but its user does not expect it to take keys. */
let wasClicked = false;
addEventListener("pointerdown", () => {
  wasClicked = true;
});
addEventListener("keydown", ({ key }) => {
  if (key === "Tab") wasClicked = false;
});

/** @param {Record<string, () => void>} actions by key */
export function useShortcuts(actions) {
  const latest = useRef(actions);
  latest.current = actions;
  useLayoutEffect(() => {
    /** @param {KeyboardEvent} event */
    const press = (event) => {
      const { key, target } = event;
      const action = latest.current[`${event.shiftKey ? "Shift " : ""}${key}`];
      if (!action || event.altKey || event.ctrlKey || event.metaKey) return;
      if (target instanceof HTMLElement) {
        if (target.closest(FOR_TYPING)) return;
        if (target.closest(key === " " ? "select, button, summary, [type=checkbox]" : "select")) {
          if (!wasClicked) return;
          target.blur(); // Or some browsers would work the control as well.
        }
      }
      event.preventDefault();
      action();
    };
    addEventListener("keydown", press);
    return () => removeEventListener("keydown", press);
  }, []);
}
