// The timeline's controls: the step's sentence, the buttons, the slider and the speed.

import "./timeline.css";
import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { tr, trIn } from "../messages.js";
import { useStore } from "../store.js";
import { scrollToPicture } from "../ui/workspace.jsx";
import { lessMotion, play, SPEEDS, sentenceOf, usualSpeed } from "./pace.js";
import { Answers } from "./questions.jsx";
import { useShortcuts } from "./shortcuts.js";

const ICONS = {
  play: "M7 4l13 8-13 8z",
  pause: "M6 4h4v16H6zM14 4h4v16h-4z",
  back: "M15 3l2.5 2.5L11 12l6.5 6.5L15 21l-9-9z",
  on: "M9 3L6.5 5.5 13 12l-6.5 6.5L9 21l9-9z",
};

/**
 * A timeline whose step is in the address. A link opens it paused, at the step that it names.
 * @param {object} props
 * @param {import("./player.js").Player} props.player
 * @param {import("../ui/linked-view.js").LinkedView<any>} props.linked
 */
export function LinkedTimeline({ player, linked }) {
  const onRest = (/** @type {number} */ step) => linked.amend({ step: String(step) });
  const { questions = {}, isUnnumbered } = player.recording.extras;
  useLayoutEffect(scrollToPicture, [isUnnumbered, linked.state.value.view?.fields.ask]);
  return (
    <Timeline
      player={player}
      autoplay={!linked.cameByLink}
      onRest={onRest}
      pausesAt={(step) => step in questions}
    />
  );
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
  const speed = chosenSpeed ?? usualSpeed(player);
  const { questions = {}, isUnnumbered } = player.recording.extras;
  const asks = useMemo(() => Object.keys(questions).length > 0, [player]);
  const atOnce = useRef(false);

  useLayoutEffect(() => {
    if (!autoplay || step in questions) setPlaying(false);
  }, [player]);

  // A speed that suits a large maze does not suit a small one, and each begins by itself.
  useLayoutEffect(() => {
    setSpeed(null);
    if (autoplay && !lessMotion.matches) setPlaying(true);
  }, [isUnnumbered]);

  useLayoutEffect(() => {
    /** @param {FocusEvent} event So that Share gives the very step that was on screen. */
    const pauseForDialog = ({ target }) => {
      if (target instanceof Element && target.closest("dialog")) setPlaying(false);
    };
    addEventListener("focusin", pauseForDialog);
    return () => removeEventListener("focusin", pauseForDialog);
  }, []);

  const latestPausesAt = useRef(pausesAt);
  latestPausesAt.current = pausesAt;
  useLayoutEffect(() => {
    if (!playing) return;
    const how = {
      speed: SPEEDS[speed],
      atOnce: atOnce.current,
      endsAt: (/** @type {number} */ at) => Boolean(latestPausesAt.current?.(at)),
      onEnd: () => setPlaying(false),
    };
    atOnce.current = false;
    return play(player, how);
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
    atOnce.current = !playing && player.step.value < player.last;
    if (!playing && player.step.value === player.last) player.seek(0);
    setPlaying(!playing);
  };
  const back = () => go(player.step.value - 1);
  const on = () => go(player.step.value + 1);
  useShortcuts({
    " ": toggle,
    ArrowLeft: back,
    ArrowRight: on,
    PageUp: back, // A presenter's clicker sends these two.
    PageDown: on,
    Home: () => go(0),
    End: () => go(player.last),
    "Shift ArrowLeft": () => setSpeed((now) => Math.max(0, (now ?? speed) - 1)),
    "Shift ArrowRight": () => setSpeed((now) => Math.min(SPEEDS.length - 1, (now ?? speed) + 1)),
  });

  return (
    <div class="timeline">
      <p class="sentence" aria-live={playing ? "off" : "polite"} aria-atomic="true">
        {sentenceOf(player, playing ? SPEEDS[speed] : null)}
      </p>
      {asks && <Answers player={player} isPlaying={playing} onGoOn={toggle} />}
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
