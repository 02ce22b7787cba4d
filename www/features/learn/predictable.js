// Whether the next event of a run is worth a question. Explore asks at every step, so this stays small.

/** @import { Trace } from "../../core/trace.js" */
/** @import { Cell } from "../../core/types.js" */

/** One cell leaves nothing to think about, and a long list is too much to work through. */
const isHandy = (/** @type {Cell[]} */ cells) => cells.length >= 2 && cells.length <= 8;
const differ = (/** @type {unknown} */ one, /** @type {unknown} */ other) => String(one) !== String(other);

/**
 * A mistaken run has no questions: the reasons given for an answer are those of the right method.
 * @param {Trace} trace
 * @param {number} step
 */
export function hasQuestion(trace, step) {
  if (trace.mistake || step >= trace.length) return false;
  const event = trace.event(step);
  const next = () => trace.frame(step + 1);
  switch (event.kind) {
    case "queued":
      return differ(event.at, event.from);
    case "visited":
      return trace.traversal === "dfs" ? differ(event.at, event.from) : Boolean(next().flood?.waitingCount);
    case "shifted":
    case "sorted":
    case "piece-turned":
    case "piece-shifted": {
      const { before, hole, piece } = next().flat;
      return isHandy(before) && differ(before, "side" in event && event.side === "board" ? hole : piece);
    }
    case "compared":
    case "walk-started":
      return isHandy(next().flat.piece);
    case "keyed": {
      const [first = [], second] = next().flat.forms;
      return isHandy(first) && differ(first, second);
    }
    case "looked-up": {
      const bins = next().bins.filter((bin) => isHandy(bin.key));
      return bins.length > 1 && bins.some((bin) => bin.current);
    }
    case "board-turned":
    case "poured-out": {
      if (event.kind === "poured-out" && event.row > 0) return false;
      const { rows, cols } = next()[event.kind === "poured-out" ? "table" : "board"];
      return rows >= 3 && cols >= 3;
    }
    default:
      return false;
  }
}
