// A long word list does not travel in a link, so whoever shares the link must send its file too.

import { tr } from "../../messages.js";
import { usePythonAnswer } from "../python-answer.js";
import { exportList, useKeptLists } from "./kept-lists.js";

/** @param {{ words: string }} props the link's field */
export function ShareReminder({ words }) {
  const linked = usePythonAnswer("lists.identify", { words });
  const list = useKeptLists().find(({ key }) => key === linked?.key);
  if (linked?.name === undefined) return null;
  return (
    <div class="warning stack">
      <p role="status">
        {tr("The word list “{name}” is too long to travel in the link. Send its file too.", {
          name: linked.name,
        })}
      </p>
      {list && (
        <button type="button" onClick={() => exportList(list)}>
          {tr("Save the list’s file")}
        </button>
      )}
    </div>
  );
}
