// Puzzles that are ready to play, one a button.

import { tr } from "../../messages.js";

/** @typedef {(fields: import("../../ui/linked-view.js").Fields) => void} Play */

/** @param {{ offers: Py.Offer[], onPlay: Play }} props */
export function Offers({ offers, onPlay }) {
  return (
    <ul class="offers" aria-label={tr("Puzzles to play")}>
      {offers.map(({ fields, name, about }) => (
        <li key={JSON.stringify(fields)}>
          <button type="button" onClick={() => onPlay(fields)}>
            <span>{name}</span> <span class="hint">{about}</span>
          </button>
        </li>
      ))}
    </ul>
  );
}
