// Every shortest ladder: as one picture, and as a list in pages.

import "./all-ladders.css";
import { useState } from "preact/hooks";
import { counted } from "../ui/wording.js";
import { LayeredGraph } from "./layered-graph.jsx";

/**
 * @typedef {object} AllData Counts are text, since they may be too large for a number.
 * @property {string} count
 * @property {number} steps
 * @property {number} page
 * @property {string} pages
 * @property {boolean} isLastPage
 * @property {number} firstNumber
 * @property {string[][]} ladders
 * @property {import("./layered-graph.jsx").Node[][] | null} layers
 */

/** @param {{ all: AllData, onPage: (page: number) => void }} props */
export function AllLadders({ all, onPage }) {
  const [word, setWord] = useState("");
  const pointed = all.layers?.flat().find((node) => node.word === word);
  return (
    <div class="all-ladders">
      <header>
        <h2>
          {all.count} shortest {all.count === "1" ? "ladder" : "ladders"} of{" "}
          {counted(all.steps, "step")}
        </h2>
        <p class="hint" role="status">
          {!all.layers && "They use too many different words for one picture."}
          {all.layers &&
            !pointed &&
            "Point at a word to light up the ladders through it. Rare words are slanted."}
          {pointed && `Ladders through “${pointed.word}”: ${pointed.through} of ${all.count}`}
        </p>
      </header>
      {all.layers && <LayeredGraph layers={all.layers} pointed={pointed?.word} onPoint={setWord} />}
      <div class="listed">
        <ol aria-label="All shortest ladders" start={all.firstNumber}>
          {all.ladders.map((ladder) => (
            <li key={ladder.join()} class={pointed && ladder.includes(word) ? "lit" : undefined}>
              {ladder.join(" → ")}
            </li>
          ))}
        </ol>
        {all.pages !== "1" && (
          <nav aria-label="Pages">
            <button type="button" disabled={all.page === 1} onClick={() => onPage(all.page - 1)}>
              Previous
            </button>
            <span>
              Page {all.page} of {all.pages}
            </span>
            <button type="button" disabled={all.isLastPage} onClick={() => onPage(all.page + 1)}>
              Next
            </button>
          </nav>
        )}
      </div>
    </div>
  );
}
