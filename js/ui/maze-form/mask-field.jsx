// Chooses a maze's outline or its hidden picture: none, a built-in one, or the user's own.

import { useState } from "preact/hooks";
import { tr, trIn } from "../../messages.js";
import { catalogue } from "../../python/language.js";
import { Dialog } from "../dialog.jsx";
import { SelectField, useField } from "../fields.jsx";
import { Tiles } from "../tiles.jsx";
import { scrollToPicture } from "../workspace.jsx";
import { MaskEditor } from "./mask-editor.jsx";

const { outlines, silhouetteSide } = catalogue.maze;

const WORDS = {
  mask: {
    label: tr("Outline"),
    gallery: tr("See the outlines"),
    own: tr("Name, picture or drawing…"),
  },
  reveal: {
    label: tr("Hidden picture"),
    gallery: tr("See the pictures"),
    own: tr("Hide a name or a picture…"),
  },
};

/** @param {string | undefined} mask */
export const isOwn = (mask) => Boolean(mask) && !outlines.some(({ value }) => value === mask);

/** The user's own stay on offer while another is tried. */
const own = { mask: "", reveal: "" };

/** @param {{ name: "mask" | "reveal", onPick: (mask: string) => void }} props */
export function MaskField({ name, onPick }) {
  const { value } = useField(name);
  const [open, setOpen] = useState(/** @type {Showing} */ (""));
  if (isOwn(value)) own[name] = value;
  const choices = [
    { value: "", label: trIn("outline", "None") },
    ...outlines,
    ...(own[name] ? [{ value: own[name], label: tr("Your own") }] : []),
  ];
  const words = WORDS[name];
  return (
    <>
      <div class="with-gallery">
        <SelectField name={name} label={words.label} choices={choices} onPick={onPick} />
        <button
          type="button"
          aria-label={words.gallery}
          title={words.gallery}
          onClick={() => setOpen("gallery")}
        >
          {silhouette(name === "mask" ? "cat" : "rocket")}
        </button>
      </div>
      <button type="button" onClick={() => setOpen("editor")}>
        {words.own}
      </button>
      <MaskDialog name={name} showing={open} onShow={setOpen} onPick={onPick} />
    </>
  );
}

/**
 * @typedef {"" | "gallery" | "editor" | "name"} Showing
 * @param {object} props
 * @param {"mask" | "reveal"} props.name
 * @param {Showing} props.showing
 * @param {(showing: Showing) => void} props.onShow
 * @param {(mask: string) => void} props.onPick
 */
export function MaskDialog({ name, showing, onShow, onPick }) {
  const { value } = useField(name);
  const close = () => onShow("");
  /** @param {string} mask */
  const pickTile = (mask) => {
    onPick(mask);
    close();
    scrollToPicture();
  };
  if (!showing) return null;
  if (showing !== "gallery")
    return (
      <MaskEditor name={name} isForName={showing === "name"} onPick={onPick} onClose={close} />
    );
  return (
    <Dialog title={WORDS[name].label} onClose={close} kind="mask-editor">
      <button type="button" onClick={() => onShow("editor")}>
        {WORDS[name].own}
      </button>
      <Tiles
        label={tr("Pick one")}
        choices={outlines}
        value={value}
        picture={silhouette}
        onPick={pickTile}
      />
    </Dialog>
  );
}

/** @param {string} name */
function silhouette(name) {
  return (
    <svg viewBox={`0 -0.5 ${silhouetteSide} ${silhouetteSide}`} aria-hidden="true">
      <path
        d={outlines.find(({ value }) => value === name)?.path}
        stroke="currentcolor"
        stroke-width={1.15}
      />
    </svg>
  );
}
