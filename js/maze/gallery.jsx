// The kinds of maze, as small pictures beside the one on screen.

import { useState } from "preact/hooks";
import { tr, trIn } from "../messages.js";
import { catalogue } from "../python/language.js";
import { isOwn, MaskDialog } from "../ui/maze-form/mask-field.jsx";
import { usePick } from "../ui/maze-form/options.jsx";
import { Sketch } from "../ui/sketch.jsx";
import { Tile, TileGroup, Tiles } from "../ui/tiles.jsx";
import { scrollToPicture } from "../ui/workspace.jsx";

/**
 * @typedef {import("../ui/linked-view.js").Fields} Fields
 * @typedef {import("../ui/maze-form/mask-field.jsx").Showing} Showing
 */

const { readyLooks, difficulties } = catalogue.maze;
const SHAPES = [
  { value: "square", label: tr("Square") },
  { value: "circle", label: tr("Round") },
  { value: "hex", label: tr("Hexagons") },
  { value: "triangle", label: tr("Triangles") },
];
// Several tiles may be pressed before Python answers, so each says all that must give way to it.
const MADE_BY_US = { drawn: "", reveal: "" };
const FOR_HIDING = { shape: "square", mask: "", weave: "", tricky: "", braid: "", algo: "" };
const USUAL_ENDS = { ends: "", start: "", end: "" };

/** @param {string} name */
const sketch = (name) => <Sketch name={name} />;

/** @param {{ tab: import("./maze-tab.jsx").Tab }} props */
export function Gallery({ tab: { view, request, linked } }) {
  const { fields, current, pick } = usePick();
  const [dialog, setDialog] = useState(/** @type {["mask" | "reveal", Showing]} */ (["mask", ""]));
  const level = request?.changes.level ?? view?.level ?? "";
  const isOwnMask = isOwn(fields.mask);
  const hasBridges = Number(fields.weave) > 0;
  /** @param {Fields} changes which keep the level, if the maze is at one */
  const remake = (changes) => {
    /** @type {Fields} */
    const sound = current.isPerfect ? {} : { algo: "" }; // A lesson may have left a faulty one.
    pick({ ...MADE_BY_US, ...sound, level, ...(level ? { size: "" } : {}), ...changes });
    scrollToPicture();
  };
  /** @param {string} name */
  const dress = (name) => {
    linked.change({ ...readyLooks.find(({ value }) => value === name)?.fields });
    scrollToPicture();
  };
  /** @param {string} mask */
  const pickMask = (mask) => {
    if (dialog[0] === "reveal") remake({ ...FOR_HIDING, ...USUAL_ENDS, size: "", reveal: mask });
    else remake({ shape: "square", mask, ...(isOwn(mask) ? { level: "", tricky: "" } : {}) });
  };
  const look = readyLooks.find((each) =>
    Object.entries(each.fields).every(([name, value]) => (fields[name] ?? "") === value),
  );
  return (
    <div class="gallery">
      <Tiles
        label={tr("Shape")}
        choices={SHAPES}
        value={fields.mask || fields.drawn ? "" : fields.shape}
        picture={sketch}
        onPick={(shape) => remake({ shape, mask: "", weave: "" })}
      >
        <Tile
          label={tr("Outlines")}
          isPressed={Boolean(fields.mask) && !isOwnMask}
          onClick={() => setDialog(["mask", "gallery"])}
        >
          {sketch("outline")}
        </Tile>
      </Tiles>
      <Tiles
        label={trIn("noun", "Look")}
        choices={readyLooks}
        value={look?.value ?? ""}
        picture={sketch}
        onPick={dress}
      />
      <Tiles
        label={tr("Level")}
        choices={difficulties}
        value={level}
        picture={sketch}
        onPick={(level) => remake({ level, size: "", reveal: fields.reveal ?? "" })}
      />
      <TileGroup label={tr("Something special")}>
        <Tile
          label={tr("Your name")}
          isPressed={isOwnMask}
          onClick={() => setDialog(["mask", "name"])}
        >
          {sketch("name")}
        </Tile>
        <Tile
          label={tr("Bridges")}
          isPressed={hasBridges}
          onClick={() => remake(hasBridges ? { weave: "" } : { shape: "square", weave: "50" })}
        >
          {sketch("bridges")}
        </Tile>
        <Tile
          label={tr("Hidden picture")}
          isPressed={Boolean(fields.reveal)}
          onClick={() => (fields.reveal ? remake({}) : setDialog(["reveal", "gallery"]))}
        >
          {sketch("hidden")}
        </Tile>
      </TileGroup>
      {isOwnMask && <p class="hint">{tr("Letters need room, so this may be above its level.")}</p>}
      {hasBridges && <p class="hint">{tr("Bridges need squares, so another shape ends them.")}</p>}
      {fields.reveal && (
        <p class="hint">
          {tr("Solve it to see the picture. It needs plain squares, and may be above its level.")}
        </p>
      )}
      <MaskDialog
        name={dialog[0]}
        showing={dialog[1]}
        onShow={(showing) => setDialog(([name]) => [name, showing])}
        onPick={pickMask}
      />
    </div>
  );
}
