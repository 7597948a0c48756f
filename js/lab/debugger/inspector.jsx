// The call stack, every variable and what has been printed, at the timeline's step.

import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import { plural, tr } from "../../messages.js";
import { useStore } from "../../store.js";

const CALLS_IN_VIEW = 6; // A deep stack would push the variables out of sight.

/** @param {{ playback: import("../replies.js").Playback }} props */
export function Inspector({ playback: { player, moments, printed } }) {
  const step = useStore(player.step);
  const moment = moments.steps[step];
  const calls = [];
  for (let frame = moments.frames[moment.frame]; frame; frame = moments.frames[frame.caller]) {
    calls.push(frame);
  }
  const outerCalls = calls.slice(CALLS_IN_VIEW);
  const panel = useRef(/** @type {HTMLElement | null} */ (null));
  useLayoutEffect(() => showChange(panel.current), [step]);

  /** @type {Set<number>} What several calls can see is shown once, in the innermost. */
  const shown = new Set();
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so keys must reach it
    <section ref={panel} class="values" tabIndex={0} aria-label={tr("Variables and printing")}>
      {calls.length > 0 && (
        <>
          <h3>{tr("Call stack")}</h3>
          <ol class="calls" aria-label={tr("Call stack")}>
            {calls.slice(0, CALLS_IN_VIEW).map(callItem)}
          </ol>
          {outerCalls.length > 0 && (
            <details>
              <summary>
                {plural("and {count:,} more", "and {count:,} more", outerCalls.length)}
              </summary>
              <ol>{outerCalls.map(callItem)}</ol>
            </details>
          )}
        </>
      )}
      <h3>{tr("Variables")}</h3>
      {!calls[0]?.variables.length && <p class="hint">{tr("None yet.")}</p>}
      {calls.map(({ call, title, variables }, depth) => {
        const places = variables.filter((place) => !shown.has(place) && shown.add(place));
        // Single values go first, so that a long list does not push them out of sight.
        const isLong = (/** @type {number} */ place) => Number(moments.variables[place].size > 0);
        const label = depth ? tr("In {call}", { call: title }) : tr("Variables");
        return (
          places.length > 0 && (
            <div key={call}>
              {depth > 0 && <h4>{label}</h4>}
              <ul aria-label={label}>
                {places
                  .sort((a, b) => isLong(a) - isLong(b))
                  .map((place) => (
                    <Variable
                      key={moments.variables[place].name}
                      variable={moments.variables[place]}
                      isNews={place >= moment.known}
                    />
                  ))}
              </ul>
            </div>
          )
        );
      })}
      {moment.printed > 0 && (
        <div class="printed">
          <h3>{tr("Printed")}</h3>
          <pre>{[...printed].slice(0, moment.printed).join("")}</pre>
        </div>
      )}
    </section>
  );
}

/** @param {Py.Moments["frames"][number]} frame */
function callItem({ call, title, line }) {
  return <li key={call}>{tr("{call}, line {line}", { call: title, line })}</li>;
}

/** @param {{ variable: Py.Variable, isNews: boolean }} props */
function Variable({ variable, isNews }) {
  // A list may have thousands of items, and most steps leave it as it was.
  return useMemo(() => variableItem(variable, isNews), [variable, isNews]);
}

/**
 * @param {Py.Variable} variable
 * @param {boolean} isNews
 */
function variableItem({ name, text, items, size, changed }, isNews) {
  const marked = new Set(isNews ? changed : []);
  const value = items ? tr("{type} of {size}", { type: text, size }) : text;
  const unseen = size - (items?.length ?? 0);
  return (
    <li>
      <p>
        <b>{name}</b> = <Marked isMarked={isNews && !marked.size}>{value}</Marked>
      </p>
      {items && items.length > 0 && (
        <ol class="items">
          {items.map(([key, item], place) => (
            <li key={place}>
              {key && <small>{key} </small>}
              <Marked isMarked={marked.has(place)}>{item}</Marked>
            </li>
          ))}
          {unseen > 0 && <li>{plural("and {count:,} more", "and {count:,} more", unseen)}</li>}
        </ol>
      )}
    </li>
  );
}

/** @param {{ isMarked: boolean, children: string }} props */
function Marked({ isMarked, children }) {
  return isMarked ? <mark title={tr("Just changed")}>{children}</mark> : <span>{children}</span>;
}

/**
 * Only the panel scrolls. On a phone, scrolling the page would take the picture away.
 * @param {HTMLElement | null} panel
 */
function showChange(panel) {
  const item = panel?.querySelector(".items mark")?.getBoundingClientRect();
  if (!panel || !item) return;
  const { top, bottom } = panel.getBoundingClientRect();
  if (item.bottom > bottom) panel.scrollTop += item.bottom - bottom + 12;
  else if (item.top < top) panel.scrollTop += item.top - top - 48;
}
