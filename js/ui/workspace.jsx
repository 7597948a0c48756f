// The frame of every tab: a picture, and controls beside or below it.

import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { tr } from "../messages.js";
import { FormContext } from "./fields.jsx";
import { useShowing } from "./showing.js";
import { Alert, Working } from "./status.jsx";

/**
 * @typedef {import("preact").ComponentChildren} Children
 * @param {object} props
 * @param {ReturnType<typeof import("./use-linked-view.js").useLinkedView<any>>} props.tab
 * @param {string[]} props.fieldsShown fields whose controls show their own problems
 * @param {Children} props.controls
 * @param {Children} props.children the picture
 * @param {string} [props.kind] a class for the tab's own styles
 */
export function Workspace({ tab, fieldsShown, controls, children, kind = "" }) {
  const { view, fields, problem, request, progress, drafts, linked } = tab;
  const besideControl = Boolean(view && fieldsShown.includes(problem?.field ?? ""));
  const form = {
    fields,
    drafts,
    linked,
    change: linked.change,
    [besideControl ? "problem" : "shownElsewhere"]: problem,
  };
  const showing = request?.isOnScreen ? "this" : view ? "another" : "nothing";
  useShowing(kind);
  const main = useRef(/** @type {HTMLElement | null} */ (null));
  useLayoutEffect(() => {
    // A change of mode removes the button that was pressed, and the keyboard needs somewhere to be.
    if (view && document.activeElement === document.body)
      main.current?.focus({ preventScroll: true });
    scrollTo({ top: 0 });
  }, []);
  return (
    <FormContext.Provider value={form}>
      <main ref={main} tabIndex={-1} class={`workspace ${kind}`}>
        <section class="stage" aria-label={tr("Picture")}>
          {!besideControl && <Alert problem={problem} onRetry={linked.retry} />}
          {children}
          {request && <Working progress={progress} onCancel={linked.cancel} showing={showing} />}
        </section>
        <section class="controls" aria-label={tr("Controls")}>
          {controls}
        </section>
      </main>
    </FormContext.Provider>
  );
}

/** @param {{ children: Children }} props */
export function MoreOptions({ children }) {
  return (
    <Folded label={tr("More options")}>
      <div class="stack">{children}</div>
    </Folded>
  );
}

/** @param {{ label: string, onOpen?: () => void, children: Children }} props */
export function Folded({ label, onOpen, children }) {
  const [isOpen, setOpen] = useState(false);
  useShowing("more", isOpen);
  /** @param {{ currentTarget: HTMLDetailsElement }} event */
  const follow = ({ currentTarget: { open } }) => {
    setOpen(open);
    if (open) onOpen?.();
  };
  return (
    <details class="more" onToggle={follow}>
      <summary>{label}</summary>
      {children}
    </details>
  );
}

/** On a phone the picture is above the controls. This waits for a dialog to give the focus back. */
export function scrollToPicture() {
  setTimeout(() => scrollTo({ top: 0 }), 50);
}
