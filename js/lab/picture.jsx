// The picture of one step of a student's code, and what its marks mean.

import { useState } from "preact/hooks";
import { MazeCanvas } from "../draw/maze-canvas.jsx";
import { useStore } from "../store.js";
import { Forest } from "../timeline/forest.jsx";
import { paintTracks } from "../timeline/paint-tracks.js";
import { WordGraph } from "./word-graph.jsx";

/** @param {{ playback: import("./replies.js").Playback, legend: string }} props */
export function Picture({ playback: { player, drawing }, legend }) {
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
      <figcaption class="hint">{legend}</figcaption>
    </figure>
  );
}
