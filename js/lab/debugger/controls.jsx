// The timeline, with a debugger's ways to skip along it.

import "./debugger.css";
import { useMemo } from "preact/hooks";
import { tr, trIn } from "../../messages.js";
import { Timeline } from "../../timeline/timeline.jsx";
import { Stepper } from "./stepping.js";

/**
 * @param {object} props
 * @param {import("../replies.js").Playback} props.playback
 * @param {number[]} [props.breakpoints] absent where none can be set
 * @param {boolean} props.autoplay
 */
export function DebuggerControls({ playback: { player, moments }, breakpoints, autoplay }) {
  const stepper = useMemo(() => new Stepper(moments), [moments]);
  const lines = breakpoints ?? [];
  const startsAtBreakpoint = useMemo(() => {
    if (autoplay && lines.length) player.seek(stepper.toBreakpoint(0, 1, lines));
    return lines.length > 0;
  }, []);

  /** @typedef {(from: number, direction: import("./stepping.js").Direction) => number} Skip */
  /** @type {{ text: string, back: string, on: string, skip: Skip, isOff?: boolean }[]} */
  const skips = [
    {
      text: trIn("debugger", "Over"),
      back: tr("Step back over"),
      on: tr("Step over"),
      skip: (from, direction) => stepper.over(from, direction),
    },
    {
      text: trIn("debugger", "Out"),
      back: tr("Step back out"),
      on: tr("Step out"),
      skip: (from, direction) => stepper.out(from, direction),
    },
  ];
  if (breakpoints) {
    skips.push({
      text: tr("Breakpoint"),
      back: tr("Previous breakpoint"),
      on: tr("Next breakpoint"),
      skip: (from, direction) => stepper.toBreakpoint(from, direction, lines),
      isOff: !lines.length,
    });
  }
  const howToSet = tr("Click a line's number to set a breakpoint.");

  /** @type {(go: (step: number) => void, direction: 1 | -1) => import("preact").VNode[]} */
  const buttons = (go, direction) =>
    skips.map(({ text, back, on, skip, isOff }) => (
      <button
        key={text}
        type="button"
        aria-label={direction < 0 ? back : on}
        title={isOff ? howToSet : direction < 0 ? back : on}
        disabled={isOff}
        onClick={() => go(skip(player.step.value, direction))}
      >
        {text}
      </button>
    ));
  return (
    <Timeline
      player={player}
      autoplay={autoplay && !startsAtBreakpoint}
      pausesAt={(step) => stepper.isAtBreakpoint(step, lines)}
      more={(go) => (
        <div class="skips">
          <div class="backwards">{buttons(go, -1).reverse()}</div>
          <div class="forwards">{buttons(go, 1)}</div>
        </div>
      )}
    />
  );
}
