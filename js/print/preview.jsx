// The real pages, as pictures that the browser paints only when they are scrolled to.

import { plural, rich, tr } from "../messages.js";
import { Alert } from "../ui/status.jsx";

/**
 * @param {object} props
 * @param {Py.PrintReply} props.view
 * @param {import("./pages.js").Page[]} props.pages those drawn so far
 * @param {import("../ui/task.jsx").TaskState} props.drawing
 * @param {(ladder: import("./edit-dialog.jsx").Which) => void} props.onEdit
 */
export function Preview({ view, pages, drawing, onEdit }) {
  const { warnings, pageCount, fields, places } = view;
  const howMany = plural("{count:,} page", "{count:,} pages", pageCount);
  const isDrawing = pages.length < pageCount && !drawing.problem;
  const kind = places.some((onPage) => onPage.length) ? "pages editable" : "pages";
  return (
    <>
      <Alert problem={drawing.problem} />
      <div role="status" class="warnings" tabIndex={warnings.length > 1 ? 0 : undefined}>
        {warnings.map((warning) => (
          <p class="warning" key={warning}>
            {warning}
          </p>
        ))}
      </div>
      <ol
        class={kind}
        data-paper={fields.paper}
        data-spelling={fields.spelling ? "" : undefined}
        aria-label={tr("Pages")}
        // biome-ignore lint/a11y/noNoninteractiveTabindex: so that the arrow keys can scroll it
        tabIndex={0}
      >
        {pages.map(({ url }, index) => (
          <li key={url}>
            <img
              src={url}
              loading="lazy"
              alt={tr("Page {page} of {pages:,}", { page: index + 1, pages: pageCount })}
            />
            {places[index]?.map(({ number, week, left, bottom }) => (
              <button
                key={number}
                type="button"
                style={{ "--left": left, "--bottom": bottom }}
                aria-label={tr("Edit ladder {number}", { number })}
                onClick={() => onEdit({ number, week })}
              >
                {tr("Edit")}
              </button>
            ))}
          </li>
        ))}
      </ol>
      <p class="caption">
        <span>
          {view.hasKeys ? (
            rich("<b>{pages}</b>, with the answer keys at the end", { pages: howMany })
          ) : (
            <b>{howMany}</b>
          )}
        </span>
        {isDrawing && <span>{tr("Drawing page {page}…", { page: pages.length + 1 })}</span>}
      </p>
    </>
  );
}
