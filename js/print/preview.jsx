// The real pages, as pictures that the browser paints only when they are scrolled to.

import { Alert } from "../ui/messages.jsx";
import { counted } from "../ui/wording.js";

/**
 * @param {object} props
 * @param {import("./print-tab.jsx").PrintView} props.view
 * @param {import("./pages.js").Page[]} props.pages those drawn so far
 * @param {import("../ui/task.jsx").TaskState} props.drawing
 */
export function Preview({ view, pages, drawing }) {
  const { warnings, pageCount, fields } = view;
  const isDrawing = pages.length < pageCount && !drawing.problem;
  return (
    <>
      <Alert problem={drawing.problem} />
      <div role="status">
        {warnings.map((warning) => (
          <p class="warning" key={warning}>
            {warning}
          </p>
        ))}
      </div>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: so that the arrow keys can scroll it */}
      <ol class={`pages ${fields.paper}`} aria-label="Pages" tabIndex={0}>
        {pages.map(({ url }, index) => (
          <li key={url}>
            <img src={url} loading="lazy" alt={`Page ${index + 1} of ${pageCount}`} />
          </li>
        ))}
      </ol>
      <p class="caption">
        <span>
          <b>{counted(pageCount, "page")}</b>
          {fields.keys === "1" && !fields.only && ", with the answer keys at the end"}
        </span>
        {isDrawing && <span>Drawing page {pages.length + 1}…</span>}
      </p>
    </>
  );
}
