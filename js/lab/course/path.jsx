// The course as a row of steps, with a tick on each that has been passed.

import "./course.css";
import { tr } from "../../messages.js";
import { useStore } from "../../store.js";
import { passedCode } from "./progress.js";

/** @typedef {(fields: Record<string, string>) => void} Go keeps the homework, and nothing else */

/** @param {{ view: Py.LabReply, go: Go, children: import("preact").ComponentChildren }} props */
export function Path({ view: { exercises, homework, fields }, go, children }) {
  const passed = useStore(passedCode);
  return (
    <nav class="path" aria-label={tr("Course")}>
      <ol>
        {exercises.map(({ value, label }, place) => {
          const blanks = { number: place + 1, label };
          const name =
            value in passed
              ? tr("{number}. {label}: passed", blanks)
              : tr("{number}. {label}", blanks);
          const isSpare = homework.length > 0 && !homework.includes(value);
          return (
            <li key={value}>
              <button
                type="button"
                class={`${value in passed ? "done" : ""} ${isSpare ? "spare" : ""}`}
                aria-label={name}
                title={name}
                aria-current={value === fields.exercise ? "step" : undefined}
                onClick={() => go({ exercise: value })}
              >
                {place + 1}
              </button>
            </li>
          );
        })}
        <li>
          <button
            type="button"
            aria-label={tr("Your maze")}
            title={tr("Your maze")}
            aria-current={fields.mode === "make" ? "step" : undefined}
            onClick={() => go({ mode: "make" })}
          >
            <svg viewBox="0 0 24 24" aria-hidden="true">
              <path d="M12 2l3 7 7 .6-5.4 4.8L18.2 22 12 18l-6.2 4 1.6-7.6L2 9.6 9 9z" />
            </svg>
          </button>
        </li>
      </ol>
      {children}
    </nav>
  );
}
