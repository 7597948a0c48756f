// What came of Run or Check: the verdict, and the code playing on an example.

import { useErrorBoundary } from "preact/hooks";
import { tr } from "../messages.js";
import { Alert, ProgressBar, underway } from "../ui/status.jsx";
import { DebuggerControls } from "./debugger/controls.jsx";
import { Inspector } from "./debugger/inspector.jsx";
import { NextLine } from "./debugger/next-line.jsx";
import { Picture } from "./pictures/picture.jsx";
import { UNREADABLE } from "./replies.js";
import { Verdict } from "./verdict.jsx";

/**
 * @typedef {object} Options
 * @property {string} legend
 * @property {number[]} [breakpoints]
 * @property {boolean} [hidesInspector] as it is shown somewhere else
 */

/**
 * @param {Options & { attempt: import("./attempt.js").Attempt, isStale?: boolean,
 *   children?: import("preact").ComponentChildren }} props the children are buttons for the verdict
 */
export function Result({ attempt, isStale, children, ...options }) {
  const { number, progress, problem, wasStopped, outcome } = attempt;
  return (
    <>
      <div
        role="status"
        class={progress || problem || wasStopped ? "resting" : outcome && "judged"}
      >
        {outcome && (
          <Verdict outcome={outcome} isStale={isStale}>
            {children}
          </Verdict>
        )}
        {progress && (
          <>
            <p>{underway(progress)}</p>
            <ProgressBar progress={progress} />
          </>
        )}
        {wasStopped && <p>{tr("Stopped.")}</p>}
        <Alert problem={problem} />
      </div>
      {outcome?.playback && (
        <Playing
          key={number}
          playback={outcome.playback}
          code={attempt.code ?? ""}
          autoplay={outcome.action === "run"}
          {...options}
        />
      )}
    </>
  );
}

/**
 * @param {Options & { playback: import("./replies.js").Playback, code: string,
 *   autoplay: boolean }} props
 */
function Playing({ playback, code, autoplay, legend, breakpoints, hidesInspector }) {
  const [error] = useErrorBoundary();
  if (error) return <Alert problem={{ message: UNREADABLE }} />;
  return (
    <>
      <div class="playing">
        <Picture player={playback.player} drawing={playback.drawing} legend={legend} />
        {!hidesInspector && <Inspector playback={playback} />}
      </div>
      <NextLine player={playback.player} code={code} />
      <DebuggerControls playback={playback} breakpoints={breakpoints} autoplay={autoplay} />
    </>
  );
}
