// The timeline: a band for each phase, over a real slider for keyboards and screen readers.

import { useRef } from "preact/hooks";
import { useWords } from "../text/index.js";
import { placeOfStep, sharesOf, stepAtPlace } from "./timing.js";

/** Seeks that come closer together than this are a drag. */
const DRAG_MS = 250;

/**
 * A drag's events arrive inside the browser's own frame. Seeking just after it keeps both tasks short.
 * @param {(step: number) => void} seek
 */
function useScrub(seek) {
  const last = useRef({
    at: -Infinity,
    timer: /** @type {ReturnType<typeof setTimeout> | undefined} */ (undefined),
  });
  return (/** @type {number} */ step) => {
    const at = performance.now();
    const inDrag = at - last.current.at < DRAG_MS;
    clearTimeout(last.current.timer);
    last.current = { at, timer: inDrag ? setTimeout(() => seek(step)) : undefined };
    if (!inDrag) seek(step);
  };
}

/** @param {{ player: import("./player.js").Player, marks?: number[] }} props `marks` are steps to flag. */
export function Timeline({ player: { trace, step, first, last, playing, seek }, marks = [] }) {
  const text = useWords();
  const dragging = useRef(false);
  const scrub = useScrub(seek);
  const { bands } = trace;
  const shares = sharesOf(bands);
  /** @param {number} at */
  const left = (at) => `left:${placeOfStep(bands, at) * 100}%`;
  /** @param {number} index */
  const nameOf = (index) =>
    text.phases[bands[index].phase] + (bands[index].phase === "round" ? ` ${index}` : "");
  const phase = Math.max(
    0,
    bands.findIndex((band) => band.end >= step),
  );

  // The slider's own scale is even and the bands' is not, so the pointer is handled here.
  /** @param {PointerEvent & { currentTarget: HTMLInputElement }} event */
  function onPointer(event) {
    if (event.type === "pointerdown") {
      dragging.current = true;
      event.currentTarget.setPointerCapture(event.pointerId);
    }
    if (!dragging.current) return;
    const { left, width } = event.currentTarget.getBoundingClientRect();
    scrub(Math.round(stepAtPlace(bands, (event.clientX - left) / width)));
  }
  /** @param {Event & { currentTarget: HTMLInputElement }} event */
  function onInput({ currentTarget }) {
    if (dragging.current) currentTarget.value = String(step);
    else scrub(currentTarget.valueAsNumber);
  }
  // A last input event can follow the pointer's release.
  const release = () =>
    setTimeout(() => {
      dragging.current = false;
    });

  return (
    <div class="timeline">
      {bands.map((band, index) => (
        <span
          key={band.start}
          class="band"
          style={`flex:${shares[index]};background-color:var(--band-${index % 5})`}
          aria-hidden="true"
        >
          <span>{nameOf(index)}</span>
        </span>
      ))}
      {marks.map((mark) => (
        <span key={mark} class="flag" style={left(mark)} />
      ))}
      <span class="playhead" style={left(step)} />
      <input
        type="range"
        min={first}
        max={last}
        value={step}
        aria-label={text.timeline}
        aria-valuetext={playing ? nameOf(phase) : `${text.stepOf(step, trace.length)}, ${nameOf(phase)}`}
        onInput={onInput}
        onPointerDown={onPointer}
        onPointerMove={onPointer}
        onPointerUp={release}
        onPointerCancel={release}
      />
    </div>
  );
}
