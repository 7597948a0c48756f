// The line that is about to run, for a phone, where the editor is out of sight.

import { useStore } from "../../store.js";

/** @param {{ player: import("../../timeline/player.js").Player, code: string }} props */
export function NextLine({ player, code }) {
  const place = player.recording.lines[useStore(player.step)];
  const line = code.split("\n")[place];
  return (
    <p class="next-line">
      {line !== undefined && (
        <code dir="ltr">
          <b>{place + 1}</b> {line.trim()}
        </code>
      )}
    </p>
  );
}
