// The picture of one step, and what its marks mean.

import { useState } from "preact/hooks";
import { MazeCanvas } from "../../draw/maze-canvas.jsx";
import { tr } from "../../messages.js";
import { useStore } from "../../store.js";
import { Forest } from "../../timeline/forest.jsx";
import { paintTracks } from "../../timeline/paint-tracks.js";
import { WordGraph } from "./word-graph.jsx";

const CIRCLE = 2; // in the track `hidden`

/**
 * @param {object} props
 * @param {import("../../timeline/player.js").Player} props.player
 * @param {Py.Drawing | null} props.drawing
 * @param {string} [props.legend]
 */
export function Picture({ player, drawing, legend }) {
  useStore(player.step);
  const [pointed, setPointed] = useState(-1);
  const { extras, sentences } = player.recording;
  const hidden = player.tracks.hidden?.[0];
  if (!drawing && !extras.forest && !extras.words) {
    return (
      <figure>
        <p class="hint no-picture">
          {tr(
            "There is no true picture to draw: the case is too large, or the Lab cannot tell how this code keeps things. Follow the variables.",
          )}
        </p>
      </figure>
    );
  }
  return (
    <figure>
      {drawing && (
        <MazeCanvas
          drawing={drawing}
          label={sentences[0]}
          overlay={(pen) => paintTracks(pen, player.tracks, -1)}
        />
      )}
      {extras.forest &&
        (hidden ? (
          <p class="hint no-picture">
            {hidden === CIRCLE
              ? tr("The parents lead round in a circle, so they make no tree. See the variables.")
              : tr("There are no trees to draw at this step.")}
          </p>
        ) : (
          <Forest
            player={player}
            pointed={pointed}
            onPoint={setPointed}
            hidesArray
            least={[4, 4]}
          />
        ))}
      {extras.words && <WordGraph player={player} />}
      {legend && <figcaption class="hint">{legend}</figcaption>}
    </figure>
  );
}
