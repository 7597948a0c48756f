// An exercise's idea, and an example worked through with a picture for each step.

import { useMemo } from "preact/hooks";
import { listed, rich, tr } from "../../messages.js";
import { useStore } from "../../store.js";
import { Player } from "../../timeline/player.js";
import { projecting } from "../../ui/projector.js";
import { Picture } from "../pictures/picture.jsx";

/** @param {{ view: Py.LabReply }} props */
export function Lesson({ view: { idea, workedExample, exercises, fields } }) {
  const player = useMemo(() => new Player(workedExample.recording, Number.POSITIVE_INFINITY), []);
  const step = useStore(player.step);
  const isProjected = useStore(projecting);
  const { sentences } = player.recording;
  const place = exercises.findIndex(({ value }) => value === fields.exercise);
  const names = listed(exercises.slice(0, place).map(({ defines }) => defines));
  return (
    <article class="lesson">
      <h2>{exercises[place].label}</h2>
      <p>{idea}</p>
      <h3>
        {tr("Worked example")} <span class="hint">{tr("Press a step to see it.")}</span>
      </h3>
      <div class="worked">
        <Picture player={player} drawing={workedExample.drawing} />
        {isProjected && <p class="sentence">{keepPairsWhole(sentences[step])}</p>}
        <ol>
          {sentences.map((sentence, number) => (
            <li key={sentence}>
              <button
                type="button"
                aria-pressed={number === step}
                title={isProjected ? sentence : undefined}
                onClick={() => player.seek(number)}
              >
                {isProjected ? number + 1 : keepPairsWhole(sentence)}
              </button>
            </li>
          ))}
        </ol>
      </div>
      <p class="hint">
        {rich("<b>Run</b> plays your code here, one line at a time.", {})}{" "}
        {rich("<b>Check</b> tries it on many cases, and shows one that goes wrong.", {})}{" "}
        {place > 0 &&
          rich("To build on an earlier answer, write <b>{statement}</b> and its name: {names}.", {
            statement: "from earlier import",
            names,
          })}
      </p>
    </article>
  );
}

/** @param {string} sentence */
function keepPairsWhole(sentence) {
  return sentence.replace(/[([]\d+, |\] = /g, (found) => found.replaceAll(" ", "\u00a0"));
}
