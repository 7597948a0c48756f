// Code that came in a link: how it stands to that link, and a list for finding it again.

import { useState } from "preact/hooks";
import { tr } from "../messages.js";
import { callPython } from "../python/client.js";
import { useStore } from "../store.js";
import { Dialog } from "../ui/dialog.jsx";
import { Draft, workFromLinks } from "./draft.js";
import { when } from "./when.js";

/** @param {{ view: Py.LabReply, draft: Draft, onLeave: () => void }} props */
export function LinkNote({ view, draft, onLeave }) {
  const { code } = useStore(draft.state);
  const isChanged = code !== view.starter;
  const adopt = () => {
    new Draft(view.slot.split("-shared-")[0], "").replace(code);
    onLeave();
  };
  return (
    <div class={isChanged ? "note linked changed" : "note linked"}>
      <p role="status">
        {isChanged
          ? tr(
              "You have changed this code, so it differs from the link. It is kept under “From links”.",
            )
          : tr("This code came from a link. Read it before you run it. Your own work is safe.")}
      </p>
      <div class="row">
        <button type="button" onClick={onLeave}>
          {tr("Back to my code")}
        </button>
        <button type="button" onClick={adopt}>
          {tr("Make it mine")}
        </button>
        {isChanged && (
          <button type="button" onClick={() => draft.replace(view.starter)}>
            {tr("Link's version")}
          </button>
        )}
      </div>
    </div>
  );
}

/** @param {{ exercises: Py.LabStep[] }} props */
export function FromLinksButton({ exercises }) {
  const [isOpen, setOpen] = useState(false);
  const all = workFromLinks().flatMap((work) => {
    const exercise = exercises.find(({ value }) => work.slot.startsWith(`${value}-`));
    return exercise ? [{ ...work, exercise }] : [];
  });
  if (!all.length) return null;

  /** @param {(typeof all)[number]} work */
  async function open({ link, code, exercise }) {
    setOpen(false);
    // A draft that does not know its link is opened in a new one.
    const fields = { exercise: exercise.value };
    location.assign(link ?? (await callPython("lab.share", { fields, code })) ?? location.hash);
  }
  return (
    <>
      <button type="button" onClick={() => setOpen(true)}>
        {tr("From links")}
      </button>
      {isOpen && (
        <Dialog title={tr("Your work on code from links")} onClose={() => setOpen(false)}>
          {all.map((work) => (
            <button key={work.slot} type="button" class="linked-work" onClick={() => open(work)}>
              {work.exercise.label} {work.changed && <time class="hint">{when(work.changed)}</time>}
              <code>{work.code.trim().split("\n", 4).join("\n")}</code>
            </button>
          ))}
        </Dialog>
      )}
    </>
  );
}
