// Makes an outline or a hidden picture from a name or a picture, or by painting cells.

import "./masks.css";
import { useContext, useLayoutEffect, useState } from "preact/hooks";
import { tr } from "../../messages.js";
import { callPython } from "../../python/client.js";
import { asProblem } from "../../python/failure.js";
import { catalogue } from "../../python/language.js";
import { Dialog } from "../dialog.jsx";
import { FormContext } from "../fields.jsx";
import { beginWork } from "../page-state.js";
import { Alert, Starting } from "../status.jsx";
import { scrollToPicture } from "../workspace.jsx";
import { cellsFromName, SIZES } from "./cells.js";
import { PaintGrid } from "./paint-grid.jsx";
import { cellsFromPicture, filledIn } from "./picture-cells.js";

const { shapes, defaults } = catalogue.maze;
const MOST_PAINTED = 200; // a side

/**
 * These outlive the dialog. The cells go once the maze has them.
 * @type {Record<string, { name: string, cells: import("./cells.js").Cells | null, fills: boolean }>}
 */
const drafts = {
  mask: { name: "", cells: null, fills: false },
  reveal: { name: "", cells: null, fills: false },
};

/**
 * @param {object} props
 * @param {"mask" | "reveal"} props.name
 * @param {boolean} props.isForName so it offers nothing else, and writes in capitals
 * @param {(mask: string) => void} props.onPick
 * @param {() => void} props.onClose
 */
export function MaskEditor({ name, isForName, onPick, onClose }) {
  const [unused, sizes, isHidden] = [drafts[name], SIZES[name], name === "reveal"];
  const { fields } = useContext(FormContext);
  const shape = shapes.find(({ value }) => value === fields.shape) ?? shapes[0];
  // Small letters run together: an l beside an i reads as an n.
  const lettered = () => cellsFromName(isForName ? unused.name.toUpperCase() : unused.name, sizes);
  const [drawn, setCells] = useState(() => {
    const showsName = isForName || (unused.name && !unused.cells && !fields[name]);
    return showsName ? lettered() : unused.cells;
  });
  const [fills, setFills] = useState(unused.fills && !isForName);
  const [isWaiting, setWaiting] = useState(false);
  const cells = drawn && fills ? filledIn(drawn) : drawn;
  const [problem, setProblem] = useState(/** @type {{ message: string } | null} */ (null));
  /** @param {import("./cells.js").Cells} next */
  const show = (next, toFill = false) => {
    Object.assign(unused, { cells: next, fills: toFill });
    setFills(toFill);
    setCells(next);
    setProblem(null);
  };

  useLayoutEffect(() => {
    if (drawn) return;
    const [across, down] = (fields.size || defaults.size).split("x").map(Number);
    const sides = shape.hasRings ? [2 * across, 2 * across] : [across * shape.aspect, down];
    const shrink = Math.min(1, (isHidden ? sizes.picture : MOST_PAINTED) / Math.max(...sides));
    const [columns, rows] = sides.map((side) => Math.max(2, Math.round(side * shrink)));
    callPython("masks.cells", { mask: fields[name] ?? "", columns, rows }).then(
      (bits) => {
        // A hidden picture is drawn on a blank grid, and an outline is cut out of a full one.
        if (isHidden && !fields.reveal) bits.fill(0);
        setCells((typed) => typed ?? { columns, rows, bits });
      },
      (error) => setProblem(asProblem(error)),
    );
  }, []);

  /** @param {File | undefined} file */
  const openPicture = async (file) => {
    if (!file) return;
    const endWork = beginWork();
    await cellsFromPicture(file, sizes.picture).then(
      (found) => show(found.cells, found.isLineDrawing),
      (error) => setProblem(asProblem(error)),
    );
    endWork();
  };

  const use = async () => {
    const lack = isForName ? tr("Type a name first.") : tr("Paint some cells first.");
    if (!cells?.bits.includes(1)) return setProblem({ message: lack });
    const { columns, rows, bits } = cells;
    const endWork = beginWork();
    setWaiting(true);
    try {
      onPick(await callPython("masks.pack", { columns, rows, bits: [...bits] }));
      Object.assign(unused, { cells: null, fills: false });
      onClose();
      scrollToPicture();
    } catch (error) {
      setProblem(asProblem(error));
    }
    setWaiting(false);
    endWork();
  };

  /** @param {(bit: number) => number} change */
  const repaint = (change) => cells && show({ ...cells, bits: cells.bits.map(change) });
  const nameField = (
    <div class="field">
      <label for="mask-name">{tr("Type a name")}</label>
      <input
        id="mask-name"
        maxLength={30}
        autofocus
        autocomplete="off"
        value={unused.name}
        onInput={(event) => {
          unused.name = event.currentTarget.value;
          show(lettered());
        }}
        onKeyDown={(event) => event.key === "Enter" && !event.isComposing && use()}
      />
    </div>
  );
  const accept = (
    <button type="button" class="primary" onClick={use}>
      {tr("Use it")}
    </button>
  );
  if (isForName) {
    return (
      <Dialog title={tr("A maze of your name")} onClose={onClose}>
        {nameField}
        {accept}
        <Alert problem={problem} />
        {isWaiting && <Starting />}
        {cells?.bits.includes(1) && <PaintGrid cells={cells} onChange={show} />}
      </Dialog>
    );
  }
  return (
    <Dialog
      title={isHidden ? tr("Your own hidden picture") : tr("Your own outline")}
      onClose={onClose}
      kind="mask-editor"
    >
      <div class="sources">
        {nameField}
        <div class="field">
          <label for="mask-picture">{tr("Or open a picture")}</label>
          <input
            id="mask-picture"
            type="file"
            accept="image/*"
            onChange={(event) => openPicture(event.currentTarget.files?.[0])}
          />
        </div>
      </div>
      <Alert problem={problem} />
      {isWaiting && <Starting />}
      {cells && <PaintGrid cells={cells} onChange={show} />}
      <p class="hint">
        {isHidden
          ? tr(
              "Drag to paint or rub out, or use the arrow keys and Space. The way through the maze fills the painted cells, and joins separate pieces.",
            )
          : tr(
              "Drag to paint or rub out, or use the arrow keys and Space. The maze fills the painted cells, and corridors join separate pieces.",
            )}
      </p>
      <div class="row">
        <button type="button" aria-pressed={fills} onClick={() => drawn && show(drawn, !fills)}>
          {tr("Fill in")}
        </button>
        <button type="button" onClick={() => repaint(() => 0)}>
          {tr("Clear")}
        </button>
        <button type="button" onClick={() => repaint((bit) => 1 - bit)}>
          {tr("Swap")}
        </button>
        {accept}
      </div>
    </Dialog>
  );
}
