// Renames, exports and deletes the user's lists.

import { useState } from "preact/hooks";
import { plural, tr } from "../../messages.js";
import { useStore } from "../../store.js";
import { BackupLine } from "../backup/backup.jsx";
import { Dialog } from "../dialog.jsx";
import { Alert } from "../status.jsx";
import { exportList, shelf, useKeptLists } from "./kept-lists.js";

/**
 * @typedef {import("./kept-lists.js").KeptList} KeptList
 * @typedef {{ onRename: (list: KeptList) => void, onDelete: (list: KeptList) => void }} Actions
 */

/** @param {Actions & { onClose: () => void }} props */
export function ManageDialog({ onClose, ...actions }) {
  const lists = useKeptLists();
  // Rows stay where they were, so that a renamed one does not move from under the pointer.
  const [order] = useState(lists.map((list) => list.key));
  lists.sort((a, b) => order.indexOf(a.key) - order.indexOf(b.key));
  return (
    <Dialog title={tr("My lists")} onClose={onClose}>
      <p class="hint">
        {lists.length ? tr("To rename a list, type over its name.") : tr("You have no lists.")}
      </p>
      <StorageWarning />
      <ul class="kept-lists">
        {lists.map((list) => (
          <Row key={list.key} list={list} {...actions} />
        ))}
      </ul>
      <BackupLine />
    </Dialog>
  );
}

export function DamagedLists() {
  const count = useStore(shelf.unreadable);
  if (!count) return null;
  return (
    <p class="warning" role="status">
      {plural(
        "Skipped {count:,} saved word list that could not be read. Nothing was deleted.",
        "Skipped {count:,} saved word lists that could not be read. Nothing was deleted.",
        count,
      )}
    </p>
  );
}

export function StorageWarning() {
  const warning = useStore(shelf.warning);
  const message = [warning, tr("Export a list from My lists to keep it.")].join(" ");
  return <Alert problem={warning ? { message } : null} />;
}

/** @param {Actions & { list: KeptList }} props */
function Row({ list, onRename, onDelete }) {
  const [draft, setDraft] = useState(/** @type {string | null} */ (null));
  const [asking, setAsking] = useState(false);
  const name = draft?.trim() || list.name;
  const save = () => exportList({ ...list, name });
  return (
    <li>
      <input
        aria-label={tr("Name of {name}", { name: list.name })}
        autocomplete="off"
        value={draft ?? list.name}
        onInput={(event) => setDraft(event.currentTarget.value)}
        onChange={() => name !== list.name && onRename({ ...list, name })}
        onBlur={() => setDraft(null)}
      />
      <span role="status">
        {asking ? tr("Delete for good?") : plural("{count:,} word", "{count:,} words", list.count)}
      </span>
      <button type="button" onClick={asking ? () => onDelete(list) : save}>
        {asking ? tr("Yes, delete") : tr("Export")}
      </button>
      <button type="button" onClick={() => setAsking(!asking)}>
        {asking ? tr("Keep") : tr("Delete")}
      </button>
    </li>
  );
}
