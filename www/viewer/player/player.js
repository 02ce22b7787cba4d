// Playback: which step is shown, and when the next one comes.

import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { getState, setState, subscribe, useAppState } from "../../base/state/state.js";
import { frameAt } from "../stage/frames.js";
import { afterEachFrame } from "../stage/painter.js";
import { durationOf, MOVING_SHARE, placeOfStep, stepAtPlace, WHOLE_RUN_MS } from "./timing.js";

/** @import { Trace } from "../../core/trace.js" */
/** @import { Speed } from "./timing.js" */

/** @typedef {{ trace: Trace, step: number, start: number, duration: number }} Motion The move into a step, by the clock. */
/** @typedef {"cell" | "shape" | "phase"} StepSize */
/** @typedef {ReturnType<typeof usePlayer>} Player */

/** A longer run would take too long at normal speed, so it starts on "all in 30 s". */
const LONG_RUN = 2000;
/** A shorter motion would only flicker. */
const SHORTEST_MOTION_MS = 50;

const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");

/**
 * When playback will be at each later step.
 * @param {Trace} trace
 * @param {Speed} speed
 * @param {number} step
 * @param {number} elapsed Milliseconds since `step` was due to end.
 * @returns {{ step: number, rest: number, duration: number }} The step to show, its time left, and its whole time.
 */
function advance(trace, speed, step, elapsed) {
  if (speed === "whole") {
    const due = (/** @type {number} */ at) => placeOfStep(trace.bands, at) * WHOLE_RUN_MS;
    const now = due(step) + elapsed;
    const next = Math.min(
      trace.length,
      Math.max(step, Math.floor(stepAtPlace(trace.bands, now / WHOLE_RUN_MS))) + 1,
    );
    return { step: next, rest: due(next) - now, duration: due(next) - due(next - 1) };
  }
  let [next, rest, duration] = [step, -elapsed, 0];
  while (rest <= 0 && next < trace.length) {
    duration = durationOf(trace.event(next++)) / speed;
    rest += duration;
  }
  return { step: next, rest, duration };
}

/**
 * @param {Trace} trace
 * @param {object} options
 * @param {number} options.step The caller keeps the step, and `onStep` asks for another.
 * @param {(step: number) => void} options.onStep
 * @param {[from: number, to: number] | null} [options.range] Plays only these steps, in a loop.
 * @param {(step: number) => boolean} [options.holds] Asked before leaving a step forwards. `true` stays on it.
 */
export function usePlayer(trace, options) {
  const [playingTrace, setPlayingTrace] = useState(/** @type {Trace | null} */ (null));
  const [chosenSpeed, setSpeed] = useState(/** @type {Speed | null} */ (null));
  const [stepSize, setStepSize] = useState(/** @type {StepSize} */ ("cell"));
  const { dialog, scrubbing } = useAppState("dialog", "scrubbing");
  const motion = useRef(/** @type {Motion | null} */ (null));

  const step = Math.min(trace.length, options.step);
  const playing = playingTrace === trace;
  const speed = chosenSpeed ?? (trace.length > LONG_RUN && !options.range ? "whole" : 1);
  const [first, last] = options.range ?? [0, trace.length];
  const frame = useMemo(() => frameAt(trace, step), [trace, step]);
  const latest = useRef({ step, options });
  latest.current = { step, options };

  /** Shows a step, moving into it if `duration` allows. @param {number} to */
  function show(to, duration = 0) {
    const moves = duration >= SHORTEST_MOTION_MS && !reducedMotion.matches;
    motion.current = moves
      ? { trace, step: to, start: performance.now(), duration: duration * MOVING_SHARE }
      : null;
    latest.current.step = to;
    latest.current.options.onStep(to);
  }

  useLayoutEffect(() => {
    if (!playing) return;
    let due = performance.now();
    return afterEachFrame(() => {
      const { step, options } = latest.current;
      const now = performance.now();
      if (trace.isFreed || now < due) return;
      if (step >= last && options.range) {
        due = now + 800;
        return show(first);
      }
      if (step >= last || options.holds?.(step)) return setPlayingTrace(null);
      // After a hidden tab, carry on from the same step instead of catching up.
      const next = advance(trace, speed, step, options.holds ? 0 : Math.min(now - due, 250));
      due = now + next.rest;
      show(Math.min(last, next.step), next.step === step + 1 ? next.duration : 0);
      if (next.step >= last && !options.range) setPlayingTrace(null);
    });
  }, [playing, trace, speed, first, last]);

  const pause = () => setPlayingTrace(null);

  // The address follows the state's `playing`, and a click on a line of code pauses through it.
  useLayoutEffect(() => {
    if (!playing) return;
    setState({ playing: true });
    const stop = subscribe(() => getState().playing || pause());
    return () => {
      stop();
      setState({ playing: false });
    };
  }, [playing]);

  // Nobody is watching behind a dialog, and Share is about the step that it opened on.
  useLayoutEffect(() => void (dialog && pause()), [dialog]);

  /** @param {number} to */
  function seek(to) {
    pause();
    show(Math.max(first, Math.min(last, to)));
  }

  /** Steps to the next event, with its motion. */
  function next() {
    const { step } = latest.current;
    if (step < last) show(step + 1, durationOf(trace.event(step)));
  }

  /** @param {1 | -1} direction @param {StepSize} [size] */
  function move(direction, size = stepSize) {
    pause();
    const { step, options } = latest.current;
    if (direction > 0 && size === "cell") return void (step < last && !options.holds?.(step) && next());
    const to = Math.max(first, Math.min(last, trace.stop(step, size, direction)));
    // A jump that ends on a placement still shows the piece fly.
    show(to, direction > 0 && to > step ? durationOf(trace.event(to - 1)) : 0);
  }

  function play() {
    if (latest.current.step >= last) show(first);
    setPlayingTrace(trace);
  }

  return {
    trace,
    step,
    frame,
    first,
    last,
    playing,
    speed,
    stepSize,
    motion: motion.current,
    fast: scrubbing || (playing && (speed === "whole" ? trace.length > 300 : speed > 4)),
    play,
    pause,
    toggle: playing ? pause : play,
    seek,
    move,
    next,
    setSpeed,
    setStepSize,
  };
}
