// The teacher's screen: set some exercises, then drop the class's files to have them marked.

import { useLayoutEffect, useState } from "preact/hooks";
import { listed, plural, tr } from "../../messages.js";
import { useStore } from "../../store.js";
import { download } from "../../ui/download.js";
import { FilePicker } from "../../ui/file-picker.jsx";
import { usePythonAnswer } from "../../ui/python-answer.js";
import { Share } from "../../ui/share.jsx";
import { Alert, ProgressBar } from "../../ui/status.jsx";
import { AnswerDialog } from "./answer-dialog.jsx";
import { ClassTable, Mistakes } from "./class-table.jsx";
import { marker } from "./marker.js";
import { NamesakesNote } from "./namesakes.jsx";

/** @param {{ view: Py.LabReply, onChoose: (exercises: string[]) => void }} props */
export function Marking({ view: { exercises, homework }, onChoose }) {
  const [ticked, setTicked] = useState(homework);
  useLayoutEffect(() => setTicked(homework), [homework.join()]);
  const link = usePythonAnswer("homework.link_for", { exercises: homework });
  const { classList, leftOut, isBusy, summary, problem } = useStore(marker.state);
  const [opened, setOpened] = useState(/** @type {[Py.Work, string] | null} */ (null));
  useLayoutEffect(() => {
    marker.mark(homework);
    return () => marker.stop();
  }, [homework.join()]);

  /** @param {string} value */
  const tick = (value) => {
    const now = ticked.includes(value)
      ? ticked.filter((each) => each !== value)
      : [...ticked, value];
    setTicked(now);
    onChoose(now);
  };
  /** @param {File[]} files */
  const add = (files) =>
    marker.add(
      Promise.resolve(files.map((file) => ({ path: file.webkitRelativePath || file.name, file }))),
    );
  // Excel reads a file as UTF-8 only if it begins with this mark.
  const save = () =>
    download("marks.csv", new Blob([`\ufeff${summary?.csv}`], { type: "text/csv" }));
  const onOpen = (/** @type {Py.Work} */ pupil, /** @type {string} */ exercise) =>
    setOpened([pupil, exercise]);
  return (
    <>
      <section class="controls" aria-label={tr("Controls")}>
        <fieldset>
          <legend>
            <h2>{tr("Set homework")}</h2>
          </legend>
          {exercises.map(({ value, label }) => (
            <label key={value} class="switch">
              <input
                type="checkbox"
                checked={ticked.includes(value)}
                onChange={() => tick(value)}
              />
              {label}
            </label>
          ))}
        </fieldset>
        <Share link={homework.length ? link : undefined} label={tr("Share the homework link")} />
        <p class="hint">
          {tr(
            "Each student opens the link, presses Hand in, and gives you the one file that it saves.",
          )}
        </p>
        <h2>{tr("Mark it")}</h2>
        <div class="row">
          <FilePicker label={tr("Choose files")} onFiles={add} />
          <FilePicker label={tr("Choose a folder")} onFiles={add} picksFolder />
        </div>
        <p class="hint">
          {homework.length
            ? tr("The ticked exercises are marked.")
            : tr("With none ticked, the files say which exercises to mark.")}{" "}
          {tr("The files stay on this computer, and nothing about them is stored.")}
        </p>
      </section>
      <section class="stage marks" aria-label={tr("Marks")}>
        <Alert problem={problem} onRetry={() => marker.mark(homework)} />
        {classList ? (
          <>
            <div class="toolbar">
              <Tally pupils={classList.pupils.filter(marker.counts)} isBusy={isBusy} />
              {!summary && (
                <button
                  type="button"
                  onClick={() => (isBusy ? marker.stop() : marker.mark(homework))}
                >
                  {isBusy ? tr("Stop") : tr("Go on")}
                </button>
              )}
              <button type="button" class="primary" disabled={!summary} onClick={save}>
                {tr("Download CSV")}
              </button>
              <button type="button" onClick={() => marker.clear()}>
                {tr("Clear")}
              </button>
            </div>
            <NamesakesNote classList={classList} />
            {summary && (
              <Mistakes
                mistakes={summary.mistakes}
                counted={summary.pupils}
                exercises={exercises}
                onOpen={onOpen}
              />
            )}
            <ClassTable classList={classList} exercises={exercises} onOpen={onOpen} />
          </>
        ) : (
          <p class="drop-here">
            {tr("Drop the class's homework files here, or a folder of .py files.")}
          </p>
        )}
        {leftOut.length > 0 && (
          <p class="warning" role="status">
            {tr("Left out, as neither .py files nor homework files: {files}.", {
              files: listed(leftOut),
            })}{" "}
            {leftOut.some((path) => /\.zip$/i.test(path)) &&
              tr("Unzip a zip file first, and drop its folder.")}
          </p>
        )}
        {opened && (
          <AnswerDialog
            pupil={opened[0]}
            exercise={
              /** @type {Py.LabStep} */ (exercises.find(({ value }) => value === opened[1]))
            }
            onClose={() => setOpened(null)}
          />
        )}
      </section>
    </>
  );
}

/** @param {{ pupils: Py.Work[], isBusy?: boolean }} props */
function Tally({ pupils, isBusy }) {
  const marks = pupils.flatMap((pupil) =>
    Object.keys(pupil.answers).map((key) => marker.markOf(pupil, key)),
  );
  const done = marks.filter(Boolean).length;
  return (
    <div class="tally">
      <p role="status" aria-busy={isBusy}>
        {plural("{count:,} pupil.", "{count:,} pupils.", pupils.length)}{" "}
        {plural(
          "{done} of {count:,} answer checked.",
          "{done} of {count:,} answers checked.",
          marks.length,
          { done },
        )}
      </p>
      {isBusy && (
        <ProgressBar progress={{ doing: tr("Checking"), share: done / (marks.length || 1) }} />
      )}
    </div>
  );
}
