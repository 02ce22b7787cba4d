// A recorded run as something to play.

import { useMemo } from "preact/hooks";
import { useOptions } from "../../base/state/state.js";
import { useWords } from "../../base/state/words.js";
import { frameAt } from "../stage/frames.js";
import { durationOf, MOVING_SHARE } from "./timing.js";

/** @import { Trace } from "../../core/trace.js" */
/** @import { Text } from "../../base/state/words.js" */
/** @import { Player, Section, Track } from "./player.js" */

/** @type {Partial<Record<Trace["bands"][number]["phase"], Section["tone"]>>} */
const TONES = {
  "find-holes": "holes",
  "find-pieces": "pieces",
  "turn-table": "plain",
  "key-pieces": "plain",
};

/** One section for each phase. @param {Trace["bands"]} bands @param {Text} text @returns {Section[]} */
export function phaseSections(bands, text) {
  return bands.map(({ phase, start, end }, index) => {
    const label = text.phases[phase] + (phase === "round" ? ` ${index}` : "");
    return { start, end, label, tone: TONES[phase] ?? "work" };
  });
}

/** @param {Trace} trace @returns {Track} */
export function useTrack(trace) {
  const text = useWords();
  const { stepSize } = useOptions();
  return useMemo(
    () => ({
      length: trace.length,
      sections: phaseSections(trace.bands, text),
      stop: (step, direction, coarse) =>
        trace.stop(step, coarse ? "shape" : stepSize === "beat" ? "cell" : stepSize, direction),
      duration: (_, to) => durationOf(trace.event(to - 1)),
    }),
    [trace, text, stepSize],
  );
}

/**
 * What the stage is to draw of a run while the player arrives at `step`.
 * @param {Trace} trace
 * @param {number} step
 * @param {Player["arrival"]} arrival
 */
export function usePicture(trace, step, arrival) {
  const frame = useMemo(() => frameAt(trace, step), [trace, step]);
  const motion = useMemo(
    () => arrival && { trace, step, start: arrival.start, duration: arrival.duration * MOVING_SHARE },
    [arrival],
  );
  return { frame, motion };
}
