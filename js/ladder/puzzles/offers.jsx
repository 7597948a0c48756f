// Puzzles that are ready to play, one a button.

import { tr } from "../../messages.js";

/** @typedef {(fields: import("../../ui/linked-view.js").Fields) => void} Play */

/** @param {{ offers: Py.Offer[], onPlay: Play }} props */
export function Offers({ offers, onPlay }) {
  return (
    <ul class="offers" aria-label={tr("Puzzles to play")}>
      {offers.map(({ fields, par, carroll }) => (
        <li key={`${fields.from} ${fields.to}`}>
          <button type="button" onClick={() => onPlay(fields)}>
            <span>
              {fields.from} → {fields.to}
            </span>{" "}
            <span class="hint">
              {carroll
                ? tr("Par {par}, Carroll {carroll}", { par, carroll })
                : tr("Par {par}", { par })}
            </span>
          </button>
        </li>
      ))}
    </ul>
  );
}
