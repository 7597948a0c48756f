// The buttons that save a maze as a file, and open one.

import "./files.css";
import { useState } from "preact/hooks";
import { tr } from "../../messages.js";
import { OpenDialog } from "./open-dialog.jsx";
import { SaveDialog } from "./save-dialog.jsx";

/**
 * @param {object} props
 * @param {Py.MazeReply | null} props.view
 * @param {(fields: Record<string, string>) => void} props.onOpen
 */
export function FileButtons({ view, onOpen }) {
  const [showing, setShowing] = useState("");
  const close = () => setShowing("");
  return (
    <div class="row">
      <button type="button" disabled={!view} onClick={() => setShowing("save")}>
        {tr("Save a file")}
      </button>
      <button type="button" onClick={() => setShowing("open")}>
        {tr("Open a maze")}
      </button>
      {showing === "save" && view && <SaveDialog view={view} onClose={close} />}
      {showing === "open" && <OpenDialog onOpen={onOpen} onClose={close} />}
    </div>
  );
}
