// A booklet's pages, fetched a few at a time, and handed to the printer when the browser prints.

import { useLayoutEffect, useState } from "preact/hooks";
import { tr } from "../messages.js";
import { callPython } from "../python/client.js";
import { useShowing } from "../ui/showing.js";
import { useTask } from "../ui/task.jsx";
import { sheetFont } from "./font.js";

/**
 * @typedef {{ svg: string, url: string }} Page
 */

const FIRST_BATCH = 4;
const BATCH = 24;

/**
 * @param {Py.PrintReply | null} view
 * @param {boolean} isCurrent whether the view is of all that the form says
 */
export function usePages(view, isCurrent) {
  const { state, run } = useTask();
  const [drawn, setDrawn] = useState({ order: view?.order, pages: /** @type {Page[]} */ ([]) });
  useLayoutEffect(() => {
    /** @type {Page[]} */
    let pages = [];
    run(tr("Drawing the pages"), async ({ signal }) => {
      while (view && pages.length < view.pageCount) {
        const { order } = view;
        const batch = { order, first: pages.length, count: pages.length ? BATCH : FIRST_BATCH };
        const [font, svgs] = await Promise.all([
          sheetFont(),
          callPython("print.pages", batch, { signal }),
        ]);
        if (signal.aborted) break;
        pages = [...pages, ...svgs.map((svg) => asPage(svg, font))];
        setDrawn({ order, pages });
      }
      return "";
    });
    return () => {
      for (const { url } of pages) URL.revokeObjectURL(url);
    };
  }, [view?.order]);
  const pages = drawn.order === view?.order ? drawn.pages : [];
  const isReady = isCurrent && pages.length === view?.pageCount;
  usePrinter(isReady ? pages : null, view?.fields.paper ?? "");
  return { pages, drawing: state };
}

/**
 * @param {string} svg
 * @param {Blob} font
 */
function asPage(svg, font) {
  const end = svg.lastIndexOf("</svg>");
  const picture = new Blob([svg.slice(0, end), font, svg.slice(end)], { type: "image/svg+xml" });
  return { svg, url: URL.createObjectURL(picture) };
}

/**
 * The browser does not wait for pictures before it prints, so the pages go in as elements.
 * They are there only while it prints, since a thousand of them would slow the page.
 * @param {Page[] | null} pages null until all are drawn, and up to date
 * @param {string} paper
 */
function usePrinter(pages, paper) {
  useShowing("printout");
  useLayoutEffect(() => {
    const printout = Object.assign(document.createElement("div"), { className: "printout" });
    printout.dataset.paper = paper;
    const fill = () => {
      if (pages) printout.replaceChildren(...pages.map(({ svg }) => forPrinter(svg)));
      else printout.textContent = tr("The sheets are not ready yet. Cancel, and print again.");
      leaveField();
    };
    const empty = () => printout.replaceChildren();
    document.body.append(printout);
    addEventListener("beforeprint", fill);
    addEventListener("afterprint", empty);
    return () => {
      removeEventListener("beforeprint", fill);
      removeEventListener("afterprint", empty);
      printout.remove();
    };
  }, [pages, paper]);
}

/** @param {string} svg */
function forPrinter(svg) {
  const page = document.createElement("div");
  page.append(new DOMParser().parseFromString(svg, "image/svg+xml").documentElement);
  return page;
}

/** So that what is being typed is sent. */
export function leaveField() {
  /** @type {HTMLElement | null} */
  const field = document.querySelector("input:focus, textarea:focus");
  field?.blur();
}
