// Puzzles that are ready to play, one a button.

/**
 * @typedef {(fields: import("../../ui/linked-view.js").Fields) => void} Play
 * @typedef {{ fields: Record<string, string>, par: number, carroll?: number }} Offer
 */

/** @param {{ offers: Offer[], onPlay: Play }} props */
export function Offers({ offers, onPlay }) {
  return (
    <ul class="offers" aria-label="Puzzles to play">
      {offers.map(({ fields, par, carroll }) => (
        <li key={`${fields.from} ${fields.to}`}>
          <button type="button" onClick={() => onPlay(fields)}>
            <span>
              {fields.from} → {fields.to}
            </span>{" "}
            <span class="hint">
              Par {par}
              {carroll && `, Carroll ${carroll}`}
            </span>
          </button>
        </li>
      ))}
    </ul>
  );
}
