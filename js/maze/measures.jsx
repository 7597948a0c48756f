// What the caption says about a maze: how hard it is, and what the heat map's colours mean.

import { useMemo } from "preact/hooks";
import { usePythonAnswer } from "../ui/python-answer.js";
import { counted } from "../ui/wording.js";
import { farthest } from "./paint-heat.js";
import "./measures.css";

/** @param {{ view: import("./maze-tab.jsx").MazeView }} props */
export function Measures({ view }) {
  // Showing the solution or the heat map leaves the maze the same, so it is not measured again.
  const { solve: _solve, heat: _heat, ...fields } = view.fields;
  /** @type {{ solutionLength: number | null, deadEnds: number, decisions: number } | undefined} */
  const measures = usePythonAnswer("measures.of_maze", { fields });
  if (!measures) return null;
  const { solutionLength, deadEnds, decisions } = measures;
  return (
    <>
      {solutionLength === null ? (
        <span>
          <b>No way through</b>
        </span>
      ) : (
        <>
          <span>
            Shortest way <b>{counted(solutionLength, "cell")}</b>
          </span>
          <span>
            Decisions <b>{decisions.toLocaleString("en")}</b>
          </span>
        </>
      )}
      <span>
        Dead ends <b>{deadEnds.toLocaleString("en")}</b>
      </span>
    </>
  );
}

/** @param {{ distances: ArrayLike<number> }} props */
export function HeatKey({ distances }) {
  const most = useMemo(() => farthest(distances), [distances]);
  return (
    <span class="heat-key">
      Steps from Start <b>0</b>
      <i />
      <span class="spoken">to</span>
      <b>{most.toLocaleString("en")}</b>
    </span>
  );
}
