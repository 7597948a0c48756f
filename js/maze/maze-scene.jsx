// A recording played on a maze, with its forest or its queue.

import { useMemo, useState } from "preact/hooks";
import { MazeCanvas } from "../draw/maze-canvas.jsx";
import { tr } from "../messages.js";
import { useStore } from "../store.js";
import { Forest } from "../timeline/forest.jsx";
import { paintTracks } from "../timeline/paint-tracks.js";
import { Counters, Queues, Trail } from "../timeline/panels.jsx";
import { trackChanges } from "../timeline/track-changes.js";

/**
 * @param {object} props
 * @param {import("../timeline/player.js").Player} props.player
 * @param {Py.Drawing} props.drawing
 * @param {string} props.label
 */
export function MazeScene({ player, drawing, label }) {
  useStore(player.step);
  const [pointed, setPointed] = useState(-1);
  const hasForest = Boolean(player.recording.extras.forest);
  // The pointer is on no track, so when it moves to another cell all is painted afresh.
  const changes = useMemo(() => trackChanges(player.tracks), [player, pointed]);
  return (
    <>
      <Counters player={player} />
      <div class={hasForest ? "scene with-forest" : "scene"}>
        <MazeCanvas
          drawing={drawing}
          label={label}
          overlay={(pen) => paintTracks(pen, player.tracks, hasForest ? pointed : -1)}
          changes={changes}
          onPoint={hasForest ? setPointed : undefined}
        />
        {player.tracks.colour && !drawing.style.corridor && (
          <ul class="key">
            <li class="undecided">{tr("not decided")}</li>
            <li>{tr("wall")}</li>
            <li class="kept">{tr("stays")}</li>
            <li class="removed">{tr("falls")}</li>
          </ul>
        )}
        {hasForest && <Forest player={player} pointed={pointed} onPoint={setPointed} />}
      </div>
      {player.tracks.ticket && <Queues player={player} name={String} />}
      {player.tracks.depth && <Trail player={player} />}
    </>
  );
}
