// Explore's right column: the program that is being animated, and what its variables hold.

import { useEffect, useMemo, useReducer, useRef } from "preact/hooks";
import { useAppState } from "../app/state.js";
import { CodePane } from "./CodePane.jsx";
import { useLanguage } from "./language.js";
import { StatePane } from "./StatePane.jsx";
import "./panes.css";

/** Nobody reads faster than this, so the rest of the time is left to the picture. */
const READING_MS = 100;

/** The run and its step. In playback or in a drag of the timeline, the step changes at most once in `READING_MS`. */
function useReadableStep() {
  const { trace, step, playing } = useAppState("trace", "step", "playing");
  const [, catchUp] = useReducer((/** @type {number} */ count) => count + 1, 0);
  const shown = useRef({ trace, step, since: 0 });
  const now = performance.now();
  const steppedByHand = !playing && Math.abs(step - shown.current.step) === 1;
  const mayChange = steppedByHand || now - shown.current.since >= READING_MS;
  if (trace !== shown.current.trace || (mayChange && step !== shown.current.step)) {
    shown.current = { trace, step, since: now };
  }
  const behind = step !== shown.current.step;
  useEffect(() => {
    const timer = behind ? setInterval(catchUp, READING_MS) : undefined;
    return () => clearInterval(timer);
  }, [behind]);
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
