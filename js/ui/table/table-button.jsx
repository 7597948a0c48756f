// Fills a box from a file, or from the rows and columns that the user picks out of its text.

import { useMemo, useState } from "preact/hooks";
import { Dialog } from "../dialog.jsx";
import { Store } from "../store.js";
import { counted } from "../wording.js";
import { KINDS, TableInput } from "./table-input.jsx";

/**
 * @param {object} props
 * @param {import("./table-input.jsx").Kind} props.kind
 * @param {string} props.text what the box holds
 * @param {(text: string) => void} props.onUse given one entry a line
 */
export function TableButton({ kind, text, onUse }) {
  const [isOpen, setOpen] = useState(false);
  const [reading, setReading] = useState(
    /** @type {import("./table-input.jsx").Reading | null} */ (null),
  );
  /** @type {Store<import("./table-input.jsx").Source>} */
  const kept = useMemo(() => new Store(/** @type {object} */ ({ text })), [text]);
  const close = () => setOpen(false);
  const use = () => {
    onUse(new TextDecoder().decode(reading?.text).trimEnd());
    close();
  };
  return (
    <>
      <button type="button" onClick={() => setOpen(true)}>
        Open a file or table<span class="spoken"> of {kind}</span>
      </button>
      {isOpen && (
        <Dialog title={`Pick the ${kind}`} kind="with-table" onClose={close}>
          <TableInput kind={kind} kept={kept} onReading={setReading} />
          <div class="last-line">
            <button type="button" class="primary" disabled={!reading} onClick={use}>
              Use {reading ? counted(reading.count, KINDS[kind].noun) : `these ${kind}`}
            </button>
          </div>
        </Dialog>
      )}
    </>
  );
}
