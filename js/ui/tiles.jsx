// A choice that changes a picture is offered as small pictures.

import "./tiles.css";

/**
 * @param {object} props
 * @param {string} props.label
 * @param {import("./fields.jsx").Choice[]} props.choices
 * @param {string} props.value
 * @param {(value: string) => import("preact").ComponentChildren} props.picture
 * @param {(value: string) => void} props.onPick
 */
export function Tiles({ label, choices, value, picture, onPick }) {
  return (
    <fieldset class="field">
      <legend>{label}</legend>
      <div class="tiles">
        {choices.map((choice) => (
          <button
            key={choice.value}
            type="button"
            aria-pressed={choice.value === value}
            onClick={() => onPick(choice.value)}
          >
            <span class="tile-picture" aria-hidden="true">
              {picture(choice.value)}
            </span>
            {choice.label}
          </button>
        ))}
      </div>
    </fieldset>
  );
}
