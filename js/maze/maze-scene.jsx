// A recording played on a maze, with its forest or its queue.

import { useState } from "preact/hooks";
import { Forest } from "../timeline/forest.jsx";
import { Counters, Queues, Trail } from "../timeline/panels.jsx";
import { useStore } from "../ui/store.js";
import { MazeCanvas } from "./maze-canvas.jsx";
import { paintTracks } from "./paint-tracks.js";

/**
 * @param {object} props
 * @param {import("../timeline/player.js").Player} props.player
 * @param {import("./pen.js").Drawing} props.drawing
 * @param {string} props.label
 */
export function MazeScene({ player, drawing, label }) {
  useStore(player.step);
  const [pointed, setPointed] = useState(-1);
  const hasForest = Boolean(player.recording.extras.forest);
  return (
    <>
      <Counters player={player} />
      <div class="scene">
        <MazeCanvas
          drawing={drawing}
          label={label}
          overlay={(pen) => paintTracks(pen, player.tracks, hasForest ? pointed : -1)}
          onPoint={hasForest ? setPointed : undefined}
        />
        {player.tracks.colour && (
          <ul class="key">
            <li class="undecided">not decided</li>
            <li>wall</li>
            <li class="kept">stays</li>
            <li class="removed">falls</li>
          </ul>
        )}
        {hasForest && <Forest player={player} pointed={pointed} onPoint={setPointed} />}
      </div>
      {player.tracks.ticket && <Queues player={player} name={String} />}
      {player.tracks.depth && <Trail player={player} />}
    </>
  );
}
