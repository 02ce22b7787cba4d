// The timeline: a band for each phase, over a real slider for keyboards and screen readers.

import { useWords } from "../../base/state/words.js";
import { useScrub } from "./scrub.js";
import { placeOfStep, sharesOf, stepAtPlace } from "./timing.js";

/** @param {{ player: import("./player.js").Player, marks?: number[] }} props `marks` are steps to flag. */
export function Timeline({ player: { trace, step, first, last, playing, seek }, marks = [] }) {
  const text = useWords();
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
      scrub.held = true;
      event.currentTarget.setPointerCapture(event.pointerId);
    }
    if (!scrub.held) return;
    const { left, width } = event.currentTarget.getBoundingClientRect();
    scrub.moveTo(Math.round(stepAtPlace(bands, (event.clientX - left) / width)));
  }
  /** @param {Event & { currentTarget: HTMLInputElement }} event */
  function onInput({ currentTarget }) {
    if (scrub.held) currentTarget.value = String(step);
    else scrub.moveTo(currentTarget.valueAsNumber);
  }
  // A last input event can follow the pointer's release.
  const release = () => setTimeout(scrub.end);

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
