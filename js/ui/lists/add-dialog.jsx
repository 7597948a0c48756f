// Adds a word list: from a file, from pasted text, or from the link.

import { useId, useState } from "preact/hooks";
import { plural, tr, trIn } from "../../messages.js";
import { Store } from "../../store.js";
import { Dialog } from "../dialog.jsx";
import { TableInput } from "../table/table-input.jsx";
import { useKeptLists } from "./kept-lists.js";

const unsaved = new Store({});

/**
 * @param {object} props
 * @param {Py.Entries} [props.given] words that came in the link
 * @param {(name: string, words: Py.Entries) => void} props.onAdd
 * @param {() => void} props.onClose
 */
export function AddDialog({ given, onAdd, onClose }) {
  const id = useId();
  const lists = useKeptLists();
  const [words, setWords] = useState(given ?? null);
  const [fileName, setFileName] = useState("");
  const [typedName, setTypedName] = useState("");
  const twin = lists.find((list) => list.key === words?.key);
  const usualName =
    twin?.name ?? unusedName(fileName.replace(/\.\w+$/, "") || tr("My words"), lists);
  /** @param {SubmitEvent} event */
  const add = (event) => {
    event.preventDefault();
    if (!words) return;
    onAdd(typedName.trim() || usualName, words);
    if (!given) unsaved.set({});
    onClose();
  };
  return (
    <Dialog
      title={given ? tr("Save this list") : tr("Add a word list")}
      kind={given ? "with-last-line" : "with-table with-last-line"}
      onClose={onClose}
    >
      {given ? (
        <p>
          {plural(
            "This list of {count:,} word came in the link.",
            "This list of {count:,} words came in the link.",
            given.count,
          )}
        </p>
      ) : (
        <TableInput
          kind="words"
          kept={unsaved}
          onReading={(found, name = "") => {
            setWords(found);
            if (found) setFileName(name);
          }}
        />
      )}
      {twin && (
        <p class="hint">{tr("You already have these words, as “{name}”.", { name: twin.name })}</p>
      )}
      <form class="last-line name-line" onSubmit={add}>
        <div class="field">
          <label for={id}>{trIn("word list", "Name")}</label>
          <input
            id={id}
            autocomplete="off"
            placeholder={usualName}
            onInput={(event) => setTypedName(event.currentTarget.value)}
          />
        </div>
        <button type="submit" class="primary" disabled={!words}>
          {tr("Save and use")}
        </button>
      </form>
    </Dialog>
  );
}

/**
 * @param {string} wanted
 * @param {{ name: string }[]} lists
 */
function unusedName(wanted, lists) {
  const taken = new Set(lists.map((list) => list.name));
  let name = wanted;
  for (let number = 2; taken.has(name); number += 1) name = `${wanted} ${number}`;
  return name;
}
