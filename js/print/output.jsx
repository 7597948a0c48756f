// The two ways onto paper: a PDF, and the browser's own print.

import { useLayoutEffect, useState } from "preact/hooks";
import { tr } from "../messages.js";
import { callPython } from "../python/client.js";
import { download, printPage } from "../ui/download.js";
import { TaskStatus, useTask } from "../ui/task.jsx";
import { traceLettering } from "./lettering.js";
import { leaveField } from "./pages.js";

/**
 * A press waits for the sheets: leaving a field starts new ones, just before the click arrives.
 * @param {object} props
 * @param {Py.PrintReply | null} props.view
 * @param {boolean} props.isBusy
 * @param {boolean} props.hasFailed
 */
export function Output({ view, isBusy, hasFailed }) {
  const [wanted, setWanted] = useState(/** @type {"" | "pdf" | "print"} */ (""));
  const { state, run } = useTask();
  const savePdf = () =>
    run(tr("Making the PDF"), async (options) => {
      if (!view) return "";
      const { order, fields } = view;
      const lettering = await callPython("print.lettering", { order }, options);
      const traced = await traceLettering(lettering, fields.lang ?? "en");
      const { name, bytes } = await callPython("print.pdf", { order, traced }, options);
      return download(name, new Blob([bytes], { type: "application/pdf" }));
    });
  useLayoutEffect(() => {
    run("", async () => ""); // The last PDF was of other sheets.
  }, [view]);
  useLayoutEffect(() => {
    if (!wanted || isBusy) return;
    setWanted("");
    if (hasFailed) return;
    if (wanted === "print")
      setTimeout(printPage); // After this render has readied the printer.
    else savePdf();
  }, [wanted, isBusy]);
  useLayoutEffect(() => {
    /** @param {KeyboardEvent} event The browser would print at once, ready or not. */
    const takeShortcut = (event) => {
      if (!(event.ctrlKey || event.metaKey) || event.key !== "p") return;
      event.preventDefault();
      leaveField();
      setWanted("print");
    };
    addEventListener("keydown", takeShortcut);
    return () => removeEventListener("keydown", takeShortcut);
  }, []);
  const waiting = { progress: { doing: tr("Getting the sheets ready"), share: null } };
  const isOff = !isBusy && (hasFailed || !view);
  return (
    <>
      <div class="row">
        <button type="button" class="primary" disabled={isOff} onClick={() => setWanted("pdf")}>
          {tr("Download PDF")}
        </button>
        <button type="button" disabled={isOff} onClick={() => setWanted("print")}>
          {tr("Print")}
        </button>
      </div>
      {isOff && view && <p class="hint">{tr("To print, first mend what is marked in red.")}</p>}
      <TaskStatus state={wanted ? waiting : state} />
    </>
  );
}
