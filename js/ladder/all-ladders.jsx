// Every shortest ladder: as one picture, and as a list in pages.

import "./all-ladders.css";
import { useState } from "preact/hooks";
import { tr, trIn } from "../messages.js";
import { LayeredGraph } from "./layered-graph.jsx";

/** @param {{ all: Py.AllLadders, onPage: (page: number) => void }} props */
export function AllLadders({ all, onPage }) {
  const [word, setWord] = useState("");
  const pointed = all.layers?.flat().find((node) => node.word === word);
  return (
    <div class="all-ladders">
      <header>
        <h2>{all.heading}</h2>
        <p class="hint" role="status">
          {!all.layers && tr("They use too many different words for one picture.")}
          {all.layers &&
            !pointed &&
            tr("Point at a word to light up the ladders through it. Rare words are slanted.")}
          {pointed?.through}
        </p>
      </header>
      {all.layers && <LayeredGraph layers={all.layers} pointed={pointed?.word} onPoint={setWord} />}
      <div class="listed">
        <ol aria-label={tr("All shortest ladders")} start={all.firstNumber}>
          {all.ladders.map((ladder) => (
            <li key={ladder.join()} class={pointed && ladder.includes(word) ? "lit" : undefined}>
              {ladder.join(" → ")}
            </li>
          ))}
        </ol>
        {all.position && (
          <nav aria-label={tr("Pages")}>
            <button type="button" disabled={all.page === 1} onClick={() => onPage(all.page - 1)}>
              {tr("Previous")}
            </button>
            <span>{all.position}</span>
            <button type="button" disabled={all.isLastPage} onClick={() => onPage(all.page + 1)}>
              {trIn("page", "Next")}
            </button>
          </nav>
        )}
      </div>
    </div>
  );
}
