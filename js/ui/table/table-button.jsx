// Fills a box from a file, or from the rows and columns that the user picks out of its text.

import { useMemo, useState } from "preact/hooks";
import { tr } from "../../messages.js";
import { Store } from "../../store.js";
import { Dialog } from "../dialog.jsx";
import { KINDS } from "./kinds.js";
import { TableInput } from "./table-input.jsx";

/**
 * @param {object} props
 * @param {import("./kinds.js").Kind} props.kind
 * @param {string} props.text what the box holds
 * @param {(text: string) => void} props.onUse given one entry a line
 */
export function TableButton({ kind, text, onUse }) {
  const [isOpen, setOpen] = useState(false);
  const [reading, setReading] = useState(/** @type {Py.TableReading | null} */ (null));
  /** @type {Store<import("./table-input.jsx").Source>} */
  const kept = useMemo(() => new Store(/** @type {object} */ ({ text })), [text]);
  const close = () => setOpen(false);
  const use = () => {
    onUse(new TextDecoder().decode(reading?.text).trimEnd());
    close();
  };
  return (
    <>
      <button type="button" aria-label={KINDS[kind].open} onClick={() => setOpen(true)}>
        {tr("Open a file or table")}
      </button>
      {isOpen && (
        <Dialog title={KINDS[kind].title} kind="with-table with-last-line" onClose={close}>
          <TableInput kind={kind} kept={kept} onReading={setReading} />
          <div class="last-line">
            <button type="button" class="primary" disabled={!reading} onClick={use}>
              {reading ? KINDS[reading.kind].use(reading.count) : KINDS[kind].useThese}
            </button>
          </div>
        </Dialog>
      )}
    </>
  );
}
