// Whether the next event of a run is worth a question. Explore asks at every step, so this stays small.

/** @import { Trace } from "../../../core/trace.js" */
/** @import { Lens, Spot } from "../../../core/types.js" */

/** The events that are asked about by what they leave in the lens. */
const IN_LENS = new Set(
  "shifted sorted piece-turned piece-shifted row-turned compared walk-started keyed looked-up".split(" "),
);

/** One cell leaves nothing to think about, and a long list is too much to work through. @param {unknown[]} cells */
export const isHandy = (cells) => cells.length >= 2 && cells.length <= 8;

/** @param {Spot[]} spots */
export const placesOf = (spots) => spots.map(({ at }) => at);

/** @type {(one: Spot[], other: Spot[]) => boolean} */
const differ = (one, other) => String(placesOf(one)) !== String(placesOf(other));

/** @param {Lens} lens @param {string} kind The event that leads to it. */
function isTelling(lens, kind) {
  switch (lens.kind) {
    case "change":
      return isHandy(lens.before) && differ(lens.before, lens.after);
    case "pair":
    case "walk":
      return isHandy(lens.piece);
    case "matrix-pair":
      return isHandy(lens.piece.cells);
    case "matrix-turn":
      return lens.row === 0 && isHandy(lens.before.cells);
    case "keys": {
      if (kind === "keyed") return isHandy(lens.forms[0] ?? []) && differ(lens.forms[0], lens.forms[1]);
      const bins = lens.bins.filter((bin) => isHandy(bin.key));
      return bins.length > 1 && bins.some((bin) => bin.current);
    }
    default:
      return false;
  }
}

/**
 * A mistaken run has no questions: the reasons given for an answer are those of the right method.
 * @param {Trace} trace
 * @param {number} step
 */
export function hasQuestion(trace, step) {
  if (trace.mistake || step >= trace.length) return false;
  const event = trace.event(step);
  if (event.kind === "queued" || (event.kind === "visited" && trace.traversal === "dfs")) {
    return String(event.at) !== String(event.from);
  }
  const next = () => trace.frame(step + 1);
  if (event.kind === "visited") return Boolean(next().flood?.waitingCount);
  if (event.kind === "board-turned" || (event.kind === "poured-out" && event.row === 0)) {
    const { rows, cols } = event.kind === "poured-out" ? next().table : next().board;
    return rows >= 3 && cols >= 3;
  }
  return IN_LENS.has(event.kind) && isTelling(next().lens, event.kind);
}
