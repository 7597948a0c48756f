// The picture of one step of a student's code, and what its marks mean.

import { useState } from "preact/hooks";
import { MazeCanvas } from "../maze/maze-canvas.jsx";
import { paintTracks } from "../maze/paint-tracks.js";
import { Forest } from "../timeline/forest.jsx";
import { useStore } from "../ui/store.js";
import { WordGraph } from "./word-graph.jsx";

/** @type {Record<string, string>} */
const MARKS = {
  walls:
    "Dots: a wall left out. Heavy bar: a wall given twice. A line joins a pair that are not neighbours. A ringed cell was paired with one outside the grid.",
  "union-find":
    "Each number hangs from its parent, and squares are roots. A red loop: a root joined to itself. At the end, numbers share a colour if find gives them the same answer.",
  maze: "Joined cells share a colour. A ring marks a fallen wall that made a loop. Striped cells cannot be reached.",
  solve:
    "Shaded: your code asked for this cell’s neighbours. Ringed: the latest of those. The thick line is your answer.",
  ladder:
    "Thin lines join words one letter apart. Shaded: a variable has held this word. Heavy edge: one holds it now. Arrows are your answer, dashed where a step is not allowed.",
};

/** @param {{ playback: import("./replies.js").Playback, exercise: string }} props */
export function Picture({ playback: { player, drawing }, exercise }) {
  useStore(player.step);
  const [pointed, setPointed] = useState(-1);
  const { extras, sentences } = player.recording;
  return (
    <figure>
      {drawing && (
        <MazeCanvas
          drawing={drawing}
          label={sentences[0]}
          overlay={(pen) => paintTracks(pen, player.tracks, -1)}
        />
      )}
      {extras.forest && (
        <Forest player={player} pointed={pointed} onPoint={setPointed} hidesArray />
      )}
      {extras.words && <WordGraph player={player} />}
      <figcaption class="hint">{MARKS[exercise]}</figcaption>
    </figure>
  );
}
