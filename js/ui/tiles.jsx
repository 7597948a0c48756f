// A choice that changes a picture is offered as small pictures.

import "./tiles.css";

/** @typedef {import("preact").ComponentChildren} Children */

/**
 * @param {object} props
 * @param {string} props.label
 * @param {import("./fields.jsx").Choice[]} props.choices
 * @param {string} props.value
 * @param {(value: string) => Children} props.picture
 * @param {(value: string) => void} props.onPick
 * @param {Children} [props.children] more tiles
 */
export function Tiles({ label, choices, value, picture, onPick, children }) {
  return (
    <TileGroup label={label}>
      {choices.map((choice) => (
        <Tile
          key={choice.value}
          label={choice.label}
          isPressed={choice.value === value}
          onClick={() => onPick(choice.value)}
        >
          {picture(choice.value)}
        </Tile>
      ))}
      {children}
    </TileGroup>
  );
}

/** @param {{ label: string, kind?: string, children: Children }} props */
export function TileGroup({ label, kind = "", children }) {
  return (
    <fieldset class={`field ${kind}`}>
      <legend>{label}</legend>
      <div class="tiles">{children}</div>
    </fieldset>
  );
}

/** @param {{ label: string, isPressed?: boolean, onClick: () => void, children: Children }} props */
export function Tile({ label, isPressed, onClick, children }) {
  return (
    <button type="button" aria-pressed={isPressed} onClick={onClick}>
      <span class="tile-picture" aria-hidden="true">
        {children}
      </span>
      {label}
    </button>
  );
}
