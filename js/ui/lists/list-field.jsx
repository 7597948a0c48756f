// Chooses the word list: one of ours, one of the user's, or one that came in the link.

import "./lists.css";
import { useContext, useState } from "preact/hooks";
import { tr } from "../../messages.js";
import { callPython } from "../../python/client.js";
import { catalogue } from "../../python/language.js";
import { tabOf } from "../address.js";
import { FormContext, SelectField } from "../fields.jsx";
import { usePythonAnswer } from "../python-answer.js";
import { TaskStatus, useTask } from "../task.jsx";
import { AddDialog } from "./add-dialog.jsx";
import { keepList, shelf, useKeptLists } from "./kept-lists.js";
import { changingList } from "./languages.js";
import { ManageDialog, StorageWarning } from "./manage-dialog.jsx";

/** @typedef {import("./kept-lists.js").KeptList} KeptList */

const { lists: BUNDLED, defaults } = catalogue.ladder;
const ADDED_TO = [{ value: "", label: tr("Nothing: use it alone") }, ...BUNDLED];

export function WordListField() {
  const { fields, change } = useContext(FormContext);
  const [dialog, setDialog] = useState("");
  const { state, run } = useTask();
  const lists = useKeptLists();
  const words = fields.words || defaults.words;
  const isOwn = !BUNDLED.some((list) => list.value === words);
  const linked = usePythonAnswer("lists.identify", { words });
  const current = lists.find((list) => list.key === linked?.key);

  /** @param {() => Promise<KeptList>} getList */
  const use = (getList) =>
    run(tr("Opening the list"), async (options) => {
      const { name, key } = await getList();
      const chosen = await callPython("lists.choose", { name, key, fields }, options);
      change(changingList(fields, chosen));
      return "";
    });
  /** @param {string} value */
  const pick = (value) => {
    const list = lists.find(({ key }) => key === value);
    if (list) use(async () => list);
    else change(changingList(fields, { words: value, with: "" }));
  };
  /** @param {KeptList} list */
  const rename = async (list) => {
    await shelf.put(list.key, list);
    if (list.key === current?.key) use(async () => list); // The link may hold its name.
  };
  /** @param {KeptList} list */
  const remove = (list) => {
    shelf.delete(list.key);
    if (list.key === current?.key) location.hash = `#/${tabOf(location.hash)}`; // Its ladders go too.
  };

  const choices = [
    ...BUNDLED,
    ...lists.map((list) => ({ value: list === current ? words : list.key, label: list.name })),
  ];
  if (isOwn && !current) choices.push({ value: words, label: labelOfUnkept(linked) });
  const close = () => setDialog("");
  return (
    <>
      <SelectField name="words" label={tr("Word list")} choices={choices} onPick={pick} />
      {isOwn && (
        <SelectField
          name="with"
          label={tr("Add it to")}
          choices={ADDED_TO}
          onPick={(value) => change(changingList(fields, { with: value }))}
        />
      )}
      {!current && linked?.words && (
        <button type="button" onClick={() => setDialog("save")}>
          {tr("Save this list")}
        </button>
      )}
      <div class="row">
        <button type="button" onClick={() => setDialog("add")}>
          {tr("Add a list")}
        </button>
        {(lists.length > 0 || dialog === "manage") && (
          <button type="button" onClick={() => setDialog("manage")}>
            {tr("My lists")}
          </button>
        )}
      </div>
      {(state.progress || state.problem) && <TaskStatus state={state} />}
      {dialog !== "manage" && <StorageWarning />}
      {(dialog === "add" || dialog === "save") && (
        <AddDialog
          given={dialog === "save" ? linked?.words : undefined}
          onAdd={(name, found) => use(() => keepList(name, found))}
          onClose={close}
        />
      )}
      {dialog === "manage" && <ManageDialog onRename={rename} onDelete={remove} onClose={close} />}
    </>
  );
}

/** @param {Py.OwnList | null | undefined} linked what Python knows of the link's list */
function labelOfUnkept(linked) {
  if (!linked) return "…";
  return linked.name === undefined
    ? tr("The list in this link")
    : tr("{name} (missing)", { name: linked.name });
}
