// Takes a list from a file or from pasted text, and lets the user choose which part of it to use.

import "./table.css";
import { useId, useLayoutEffect, useState } from "preact/hooks";
import { plural, tr } from "../../messages.js";
import { callPython } from "../../python/client.js";
import { useStore } from "../../store.js";
import { EncodingField } from "../encoding-field.jsx";
import { droppedFile, FilePicker } from "../file-picker.jsx";
import { Alert } from "../status.jsx";
import { TaskStatus, useTask } from "../task.jsx";
import { Entries, Skipped } from "./entries.jsx";
import { KINDS } from "./kinds.js";
import { TablePicker } from "./table-picker.jsx";

/**
 * @typedef {import("./kinds.js").Kind} Kind
 * @typedef {Py.TableReading} Reading
 * @typedef {Omit<Py.Calls["tables.read"]["args"], "kind" | "file"> & { file?: File }} Source
 */

/**
 * @param {object} props
 * @param {Kind} props.kind
 * @param {import("../../store.js").Store<Source>} props.kept outlives the dialog, which a stray key can close
 * @param {(reading: Reading | null, fileName?: string) => void} props.onReading
 */
export function TableInput({ kind, kept, onReading }) {
  const id = useId();
  const source = useStore(kept);
  const [reading, setReading] = useState(/** @type {Reading | null} */ (null));
  const { state, run } = useTask();

  /** @param {Source} next */
  const read = (next) => {
    const { file } = next;
    kept.set(next);
    onReading(null);
    run(tr("Reading"), async (options) => {
      if (!file && !next.text?.trim()) {
        setReading(null);
        return "";
      }
      try {
        const found = await callPython("tables.read", { kind, ...next }, options);
        setReading(found);
        onReading(found.count ? found : null, file?.name);
        return found.problem ? "" : summary(found);
      } catch (error) {
        if (!options.signal.aborted) setReading(null);
        throw error;
      }
    });
  };
  useLayoutEffect(() => read(source), []);
  /** @type {(line: number, isUsed: boolean) => void} */
  const tickRow = (line, isUsed) => read({ ...source, rows: { ...source.rows, [line]: isUsed } });
  const { file, encoding } = source;
  const heading = reading?.maybeHeading;
  const hasEncoding = file && !reading?.tabs.length;
  const encodingField = hasEncoding && (
    <EncodingField
      value={encoding}
      assumed={reading?.assumedEncoding}
      onPick={(encoding) => read({ ...source, encoding })}
    />
  );
  return (
    <div class="stack table-input">
      <div class="file-line">
        <FilePicker label={tr("Choose a file")} onFile={(file) => read({ file })} />
        <p>{file?.name ?? tr("Text, CSV, Excel or JSON.")}</p>
      </div>
      <div class="field">
        <label for={id}>{KINDS[kind].paste}</label>
        <textarea
          id={id}
          rows={file ? 1 : reading ? 2 : 4}
          dir="auto"
          autocapitalize="none"
          spellcheck={false}
          value={source.text ?? ""}
          onInput={(event) => read({ text: event.currentTarget.value })}
          onDrop={droppedFile((file) => read({ file }))}
        />
      </div>
      {reading && reading.tabs.length > 1 && (
        <TabField tabs={reading.tabs} onPick={(tab) => read({ file, tab })} />
      )}
      {reading && reading.rows.length > 0 && (
        <div class="field">
          <p class="hint">{KINDS[kind].hint}</p>
          <TablePicker
            rows={reading.rows.map((row) => ({
              ...row,
              used: source.rows?.[row.line] ?? row.used,
            }))}
            columns={source.columns ?? reading.columns}
            onRow={tickRow}
            onColumns={(columns) => read({ ...source, columns })}
          />
        </div>
      )}
      {kind === "names" && (source.columns?.length ?? 0) > 1 && (
        <label class="switch">
          <input
            type="checkbox"
            checked={source.each_cell}
            onChange={(event) => read({ ...source, each_cell: event.currentTarget.checked })}
          />
          {tr("Each column holds different children")}
        </label>
      )}
      <TaskStatus state={state} />
      <Alert problem={reading?.problem} />
      {reading && !reading.problem && (
        <Entries label={KINDS[kind].list} first={reading.first} count={reading.count} />
      )}
      {encodingField}
      {reading && !reading.problem && (
        <Skipped skipped={reading.skipped} count={reading.skippedCount} />
      )}
      {heading && (
        <label class="switch">
          <input
            type="checkbox"
            checked={source.rows?.[heading.line] === false}
            onChange={(event) => tickRow(heading.line, !event.currentTarget.checked)}
          />
          {tr("Leave out “{word}”, if it is only a heading", { word: heading.word })}
        </label>
      )}
    </div>
  );
}

/** @param {Reading} reading */
function summary({ kind, count, repeats, remarks }) {
  const leftOut = repeats
    ? [plural("{count:,} repeat left out.", "{count:,} repeats left out.", repeats)]
    : [];
  return [KINDS[kind].read(count), ...leftOut, ...remarks].join(" ");
}

/** @param {{ tabs: string[], onPick: (tab: string) => void }} props */
function TabField({ tabs, onPick }) {
  const id = useId();
  return (
    <div class="field">
      <label for={id}>{tr("Which tab")}</label>
      <select id={id} value={tabs[0]} onChange={(event) => onPick(event.currentTarget.value)}>
        {[...tabs].sort().map((tab) => (
          <option key={tab} value={tab}>
            {tab}
          </option>
        ))}
      </select>
    </div>
  );
}
