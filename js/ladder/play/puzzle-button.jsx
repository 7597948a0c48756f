// Opens the Puzzles dialog.

import { useState } from "preact/hooks";
import { tr } from "../../messages.js";
import { puzzleLanguage } from "../puzzles/puzzle-language.js";
import { offerMoreLike, PuzzlesDialog } from "../puzzles/puzzles-dialog.jsx";

/** @param {{ tab: import("../ladder-tab.jsx").Tab }} props */
export function PuzzleButton({ tab }) {
  const [open, setOpen] = useState(false);
  /** @param {import("../../ui/linked-view.js").Fields} fields */
  const play = (fields) => {
    setOpen(false);
    tab.linked.replace(fields);
  };
  const show = () => {
    offerMoreLike(tab.view?.fields ?? {}, puzzleLanguage(tab.view));
    setOpen(true);
  };
  return (
    <>
      <button type="button" onClick={show}>
        {tr("Puzzles")}
      </button>
      {open && <PuzzlesDialog onPlay={play} onClose={() => setOpen(false)} />}
    </>
  );
}
