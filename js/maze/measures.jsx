// What the caption says about a maze: how hard it is, and what the heat map's colours mean.

import { useMemo } from "preact/hooks";
import { farthest } from "../draw/paint-heat.js";
import { plural, rich, tr, trIn } from "../messages.js";
import { catalogue } from "../python/language.js";
import { usePythonAnswer } from "../ui/python-answer.js";
import "./measures.css";

/** These leave the maze the same, so it is not measured again. */
const ONLY_SHOWN = ["solve", "heat", "look", "thickness", "palette", "theme"];

/** @param {{ view: Py.MazeReply }} props */
export function Measures({ view }) {
  const shaping = Object.entries(view.fields).filter(([name]) => !ONLY_SHOWN.includes(name));
  const fields = Object.fromEntries(shaping);
  const measures = usePythonAnswer("measures.of_maze", { fields });
  if (!measures) return null;
  const { solutionLength, deadEnds, decisions, difficulty } = measures;
  const cells = plural("{count:,} cell", "{count:,} cells", solutionLength ?? 0);
  return (
    <>
      {solutionLength === null ? (
        <span>
          <b>{tr("No way through")}</b>
        </span>
      ) : (
        <>
          <span>{rich("Shortest way <b>{cells}</b>", { cells })}</span>
          <span>{rich("Decisions <b>{decisions:,}</b>", { decisions })}</span>
          {difficulty !== null && (
            <span>
              {rich("Difficulty <b>{difficulty:,}</b> ({level})", {
                difficulty,
                level: catalogue.maze.difficulties.findLast(({ least }) => least <= difficulty)
                  ?.label,
              })}
            </span>
          )}
        </>
      )}
      <span>{rich("Dead ends <b>{dead_ends:,}</b>", { dead_ends: deadEnds })}</span>
    </>
  );
}

/** @param {{ distances: ArrayLike<number> }} props */
export function HeatKey({ distances }) {
  const most = useMemo(() => farthest(distances), [distances]);
  const scale = (
    <>
      <i />
      <span class="spoken">{trIn("from 0 to 9", "to")}</span>
    </>
  );
  return (
    <span class="heat-key">
      {rich("Steps from Start <b>0</b>{scale}<b>{most:,}</b>", { most, scale })}
    </span>
  );
}
