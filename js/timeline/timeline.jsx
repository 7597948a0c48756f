// The timeline's controls: the step's sentence, the buttons, the slider and the speed.

import "./timeline.css";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { plural, tr, trIn } from "../messages.js";
import { useStore } from "../store.js";
import { useShortcuts } from "./shortcuts.js";

/** @type {{ label: string, rate: (steps: number) => number }[]} */
const SPEEDS = [
  ...[1, 3, 10, 50].map((rate) => ({
    label: plural("{count} a second", "{count} a second", rate),
    rate: () => rate,
  })),
  ...[30, 10, 2].map((seconds) => ({
    label: tr("All in {seconds} s", { seconds }),
    rate: (/** @type {number} */ steps) => steps / seconds,
  })),
];
const ICONS = {
  play: "M7 4l13 8-13 8z",
  pause: "M6 4h4v16H6zM14 4h4v16h-4z",
  back: "M15 3l2.5 2.5L11 12l6.5 6.5L15 21l-9-9z",
  on: "M9 3L6.5 5.5 13 12l-6.5 6.5L9 21l9-9z",
};
const lessMotion = matchMedia("(prefers-reduced-motion: reduce)");

/**
 * A timeline whose step is in the address. A link opens it paused, at the step that it names.
 * @param {object} props
 * @param {import("./player.js").Player} props.player
 * @param {import("../ui/linked-view.js").LinkedView<any>} props.linked
 */
export function LinkedTimeline({ player, linked }) {
  const onRest = (/** @type {number} */ step) => linked.amend({ step: String(step) });
  return <Timeline player={player} autoplay={!linked.cameByLink} onRest={onRest} />;
}

/**
 * @param {object} props
 * @param {import("./player.js").Player} props.player
 * @param {(step: number) => void} [props.onRest] told the step whenever it settles
 * @param {boolean} [props.autoplay]
 * @param {(step: number) => boolean} [props.pausesAt] while it plays
 * @param {(go: (step: number) => void) => import("preact").ComponentChildren} [props.more] controls
 */
export function Timeline({ player, onRest, autoplay = false, pausesAt, more }) {
  const step = useStore(player.step);
  const [playing, setPlaying] = useState(autoplay && !lessMotion.matches);
  const [chosenSpeed, setSpeed] = useState(/** @type {number | null} */ (null));
  const usualSpeed = player.last < 400 ? 1 : 4;
  const speed = chosenSpeed ?? usualSpeed;

  useLayoutEffect(() => {
    if (!autoplay) setPlaying(false);
  }, [player]);

  const latestPausesAt = useRef(pausesAt);
  latestPausesAt.current = pausesAt;
  useLayoutEffect(() => {
    /** @param {number} at */
    const endsAt = (at) => at >= player.last || Boolean(latestPausesAt.current?.(at));
    const rate = SPEEDS[speed].rate(player.last);
    if (playing) return play(player, rate, endsAt, () => setPlaying(false));
  }, [player, playing, speed]);

  const told = useRef({ player, step, at: 0 });
  useLayoutEffect(() => {
    if (told.current.player !== player) told.current = { player, step, at: 0 };
    const tooSoon = playing && performance.now() < told.current.at + 1000;
    if (tooSoon || told.current.step === step) return;
    told.current = { player, step, at: performance.now() };
    onRest?.(step);
  });

  /** @param {number} to */
  const go = (to) => {
    setPlaying(false);
    player.seek(to);
  };
  const toggle = () => {
    if (!playing && player.step.value === player.last) player.seek(0);
    setPlaying(!playing);
  };
  const back = () => go(player.step.value - 1);
  const on = () => go(player.step.value + 1);
  useShortcuts({
    " ": toggle,
    ArrowLeft: back,
    ArrowRight: on,
    Home: () => go(0),
    End: () => go(player.last),
    "Shift ArrowLeft": () => setSpeed((now) => Math.max(0, (now ?? usualSpeed) - 1)),
    "Shift ArrowRight": () =>
      setSpeed((now) => Math.min(SPEEDS.length - 1, (now ?? usualSpeed) + 1)),
  });

  return (
    <div class="timeline">
      <p class="sentence" aria-live={playing ? "off" : "polite"} aria-atomic="true">
        {player.recording.sentences[step]}
      </p>
      <IconButton label={tr("Step back")} keys="←" icon="back" onClick={back} />
      <IconButton
        label={playing ? tr("Pause") : trIn("timeline", "Play")}
        keys={trIn("key", "space")}
        icon={playing ? "pause" : "play"}
        onClick={toggle}
        kind="primary"
      />
      <IconButton label={tr("Step on")} keys="→" icon="on" onClick={on} />
      <input
        type="range"
        aria-label={trIn("slider", "Step")}
        min={0}
        max={player.last}
        value={step}
        onInput={(event) => go(event.currentTarget.valueAsNumber)}
      />
      <span class="position hint" style={{ minWidth: `${2 * String(player.last).length + 3}ch` }}>
        {step} / {player.last}
      </span>
      <select
        aria-label={tr("Speed")}
        title={tr("Speed (Shift with ← or →)")}
        value={speed}
        onChange={(event) => setSpeed(Number(event.currentTarget.value))}
      >
        {SPEEDS.map(({ label }, index) => (
          <option key={label} value={index}>
            {label}
          </option>
        ))}
      </select>
      {more?.(go)}
    </div>
  );
}

/**
 * @param {import("./player.js").Player} player
 * @param {number} rate steps a second
 * @param {(step: number) => boolean} endsAt
 * @param {() => void} onEnd
 * @returns {() => void} stops
 */
function play(player, rate, endsAt, onEnd) {
  const from = player.step.value;
  let [elapsed, before, shown] = [0, performance.now(), 0];
  let frame = requestAnimationFrame(function tick() {
    // A hidden tab gets no frames, and should not leap ahead when it comes back.
    elapsed += Math.min(performance.now() - before, 1000);
    before = performance.now();
    const due = from + Math.floor((rate * elapsed) / 1000);
    if (due > player.step.value && (!lessMotion.matches || elapsed - shown >= 500)) {
      let step = player.step.value + 1;
      while (step < due && !endsAt(step)) step += 1;
      shown = elapsed;
      player.seek(step);
      if (endsAt(step)) return onEnd();
    }
    if (player.step.value === player.last) onEnd();
    else frame = requestAnimationFrame(tick);
  });
  return () => cancelAnimationFrame(frame);
}

/** @param {{ label: string, keys: string, icon: keyof typeof ICONS, onClick: () => void, kind?: string }} props */
function IconButton({ label, keys, icon, onClick, kind }) {
  return (
    <button
      type="button"
      class={kind}
      aria-label={label}
      title={tr("{action} ({key})", { action: label, key: keys })}
      onClick={onClick}
    >
      <svg viewBox="0 0 24 24" aria-hidden="true">
        <path d={ICONS[icon]} />
      </svg>
    </button>
  );
}
