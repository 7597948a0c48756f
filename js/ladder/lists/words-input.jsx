// Takes words from a file or from pasted text, and shows how they were read.

import "./lists.css";
import { useId, useState } from "preact/hooks";
import { callPython } from "../../python/client.js";
import { FilePicker } from "../../ui/file-picker.jsx";
import { usePythonAnswer } from "../../ui/python-answer.js";
import { TaskStatus, useTask } from "../../ui/task.jsx";
import { counted } from "../../ui/wording.js";

/**
 * @typedef {import("./kept-lists.js").Words & {
 *   first: string[],
 *   skipped: { line: number, text: string, reason: string }[],
 *   skippedCount: number,
 *   duplicates: number,
 *   encoding: string,
 *   maybeHeader: string | null,
 * }} Reading
 * @typedef {{ text?: string, file?: File, encoding?: string, drop_header?: boolean }} Source
 */

/** @param {{ onWords: (words: import("./kept-lists.js").Words | null, fileName?: string) => void }} props */
export function WordsInput({ onWords }) {
  const id = useId();
  const [source, setSource] = useState(/** @type {Source} */ ({}));
  const [reading, setReading] = useState(/** @type {Reading | null} */ (null));
  const { state, run } = useTask();

  /** @param {Source} next */
  const read = (next) => {
    const { file, ...args } = next;
    setSource(next);
    onWords(null);
    run("Reading the words", async (options) => {
      if (!file && !args.text?.trim()) {
        setReading(null);
        return "";
      }
      try {
        /** @type {Reading} */
        const found = await callPython("lists.read", args, { ...options, files: file && { file } });
        setReading(found);
        onWords(found.count ? found : null, file?.name);
        return summary(found);
      } catch (error) {
        if (!options.signal.aborted) setReading(null);
        throw error;
      }
    });
  };
  /** @param {DragEvent} event */
  const drop = (event) => {
    const file = event.dataTransfer?.files[0];
    if (!file) return;
    event.preventDefault();
    read({ file });
  };
  return (
    <div class="stack words-input">
      <div class="file-line">
        <FilePicker label="Choose a file" onFile={(file) => read({ file })} />
        <p>{source.file?.name ?? "A text or CSV file."}</p>
      </div>
      <div class="field">
        <label for={id}>Or paste words</label>
        <textarea
          id={id}
          rows={source.file ? 1 : 4}
          dir="auto"
          autocapitalize="none"
          spellcheck={false}
          placeholder="cat, cot, dot, dog"
          onInput={(event) => read({ text: event.currentTarget.value })}
          onDrop={drop}
        />
      </div>
      <TaskStatus state={state} />
      {reading && <Preview reading={reading} />}
      {reading?.maybeHeader && (
        <label class="switch">
          <input
            type="checkbox"
            checked={Boolean(source.drop_header)}
            onChange={(event) => read({ ...source, drop_header: event.currentTarget.checked })}
          />
          Leave out “{reading.maybeHeader}”, if it is only a heading
        </label>
      )}
      {source.file && (
        <EncodingField
          value={source.encoding ?? ""}
          found={reading?.encoding}
          onPick={(encoding) => read({ ...source, encoding })}
        />
      )}
    </div>
  );
}

/** @param {Reading} reading */
function summary({ count, duplicates }) {
  const repeats = duplicates ? ` ${counted(duplicates, "repeat")} left out.` : "";
  return `${counted(count, "word")} read.${repeats}`;
}

/** @param {{ reading: Reading }} props */
function Preview({ reading: { first, count, skipped, skippedCount } }) {
  /** @param {number} number */
  const more = (number) =>
    number > 0 && <li class="hint">and {number.toLocaleString("en")} more</li>;
  return (
    <>
      <ul class="word-preview" aria-label="Words read">
        {first.map((word) => (
          <li key={word}>{word}</li>
        ))}
        {more(count - first.length)}
      </ul>
      {skippedCount > 0 && (
        <details open={skippedCount <= 3}>
          <summary>{skippedCount.toLocaleString("en")} skipped</summary>
          <ul class="skipped" aria-label="Skipped">
            {skipped.map(({ line, text, reason }, index) => (
              <li key={index}>
                Line {line}, “<bdi>{text}</bdi>”: {reason}
              </li>
            ))}
            {more(skippedCount - skipped.length)}
          </ul>
        </details>
      )}
    </>
  );
}

/** @param {{ value: string, found?: string, onPick: (encoding: string) => void }} props */
function EncodingField({ value, found, onPick }) {
  const id = useId();
  /** @type {import("../../ui/fields.jsx").Choice[]} */
  const choices = usePythonAnswer("lists.encodings", {}) ?? [];
  return (
    <div class="field">
      <label for={id}>Letters look wrong? Try another encoding</label>
      <select id={id} value={value} onChange={(event) => onPick(event.currentTarget.value)}>
        <option value="">Automatic{found && !value ? `: ${found}` : ""}</option>
        {choices.map((choice) => (
          <option key={choice.value} value={choice.value}>
            {choice.label}
          </option>
        ))}
      </select>
    </div>
  );
}
