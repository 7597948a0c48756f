// The two ways onto paper: a PDF, and the browser's own print.

import { callPython } from "../python/client.js";
import { download } from "../ui/download.js";
import { TaskStatus, useTask } from "../ui/task.jsx";

/** @param {{ view: import("./print-tab.jsx").PrintView | null, isDrawn: boolean }} props */
export function Output({ view, isDrawn }) {
  const { state, run } = useTask();
  const pdfProblem = view?.pdfProblem;
  const savePdf = () =>
    run("Making the PDF", async (options) => {
      const { name, bytes } = await callPython("print.pdf", { order: view?.order }, options);
      download(name, new Blob([bytes], { type: "application/pdf" }));
      return `Saved as ${name}.`;
    });
  return (
    <>
      <div class="row">
        <button
          type="button"
          class={pdfProblem ? "" : "primary"}
          disabled={!view || Boolean(pdfProblem)}
          onClick={savePdf}
        >
          Download PDF
        </button>
        <button
          type="button"
          class={pdfProblem ? "primary" : ""}
          disabled={!isDrawn}
          onClick={() => print()}
        >
          Print
        </button>
      </div>
      {pdfProblem && (
        <p class="warning" role="status">
          {pdfProblem}
        </p>
      )}
      <TaskStatus state={state} />
    </>
  );
}
