// Explore's right column: the program that is being animated, and what its variables hold.

import { useLayoutEffect, useMemo, useReducer, useRef } from "preact/hooks";
import { getState, useAppState } from "../app/state.js";
import { CodePane } from "./CodePane.jsx";
import { useLanguage } from "./language.js";
import { StatePane } from "./StatePane.jsx";
import "./panes.css";

/** Nobody reads faster than this, so the rest of the time is left to the picture. */
const READING_MS = 100;

/** The run and its step. In playback or in a drag of the timeline, the step changes at most once in `READING_MS`. */
function useReadableStep() {
  const { trace, step, playing } = useAppState("trace", "step", "playing");
  const [, renderAgain] = useReducer((/** @type {number} */ count) => count + 1, 0);
  const shown = useRef({ trace, step });
  const steppedByHand = !playing && Math.abs(step - shown.current.step) === 1;
  if (trace !== shown.current.trace || steppedByHand) shown.current = { trace, step };
  const behind = step !== shown.current.step;
  useLayoutEffect(() => {
    if (!behind) return;
    // From a timer, so that the panes never lengthen the task that draws the picture.
    const timer = setTimeout(() => {
      const { trace, step } = getState();
      shown.current = { trace, step };
      renderAgain(undefined);
    }, READING_MS);
    return () => clearTimeout(timer);
  }, [behind, shown.current]);
  return shown.current;
}

export default function Panes() {
  const { trace, step } = useReadableStep();
  const frame = useMemo(() => trace.frame(step), [trace, step]);
  const [chosen, choose] = useLanguage();
  const language = trace.mistake ? "py" : chosen;

  // Preact skips an element that it has rendered already.
  return useMemo(
    () => (
      <div class="panes">
        <CodePane trace={trace} event={frame.event ?? undefined} language={language} onLanguage={choose} />
        <StatePane trace={trace} frame={frame} language={language} />
      </div>
    ),
    [trace, frame, language],
  );
}
