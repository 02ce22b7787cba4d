// All that a picture depends on. The same scene always gives the same pixels.

/** @import { Cell, Frame, RunFacts, Side } from "../../core/types.js" */

/** @typedef {Pick<RunFacts, "strategy" | "traversal" | "mistake" | "order">} Run */
/** @typedef {{ x: number, y: number, width: number, height: number }} Box */
/** @typedef {CanvasRenderingContext2D | OffscreenCanvasRenderingContext2D} Pen */

/**
 * @typedef {object} View How the user has zoomed and panned.
 * @property {number | null} cell Pixels a cell, or `null` to choose.
 * @property {boolean} follow Whether to keep the current shape in the middle.
 * @property {Record<Side, [row: number, col: number]>} centres As fractions of each grid.
 */

/**
 * @typedef {object} Scene
 * @property {Run} run
 * @property {Frame} frame
 * @property {Frame} previous The frame that the motion starts from. In a still, `frame` itself.
 * @property {number} progress From 0, at `previous`, to 1.
 * @property {number} width
 * @property {number} height
 * @property {import("../../base/ui/palette.js").Palette} palette
 * @property {import("../../base/state/words.js").Text} text
 * @property {View} view
 * @property {{ side: Side, cell: Cell } | null} [pointed]
 * @property {boolean} [hideAnswer]
 */

/** @type {View} */
export const FOLLOWING = { cell: null, follow: true, centres: { board: [0.5, 0.5], table: [0.5, 0.5] } };

/** @type {View} */
export const WHOLE = { ...FOLLOWING, follow: false };

export const SIDES = /** @type {const} */ (["board", "table"]);

/** The shape being worked on in one grid. @param {Frame} frame @param {Side} side */
export const subjectOf = (frame, side) => (side === "board" ? frame.hole : frame.piece);

/**
 * The two frames of a scene.
 * @param {import("../../core/trace.js").Trace} trace
 * @param {number} step
 * @param {number} progress
 */
export function framesAt(trace, step, progress) {
  const frame = trace.frame(step);
  return { frame, previous: progress < 1 && step > 0 ? trace.frame(step - 1) : frame, progress };
}
