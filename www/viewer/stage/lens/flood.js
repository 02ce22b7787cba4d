// The lens during a flood: the shape so far, and the queue or stack beside the cells collected.

import { cellName } from "../../../base/text/names.js";
import { PIECE_COLOURS } from "../../../base/ui/palette.js";
import { drawShape, extentOf } from "../pen.js";
import { onPlane } from "./plane.js";
import { numberCells } from "./shapes.js";

/** @import { Cell, FloodState } from "../../../core/types.js" */
/** @import { Box, Pen, Scene } from "../scene.js" */

/** Around a larger shape, the lens shows this many cells to each side of the current one. */
const REACH = 4;

/** @type {(pen: Pen, box: Box, scene: Scene, flood: FloodState) => void} */
export function drawFlood(pen, box, { frame, palette }, flood) {
  const subject = frame.hole ?? frame.piece;
  if (!subject || !frame.event || !("at" in frame.event)) return;
  const { at } = frame.event;
  let extent = extentOf([subject.low, subject.high]);
  if (Math.max(extent.rows, extent.cols) > 2 * REACH + 1)
    extent = extentOf([
      [at[0] - REACH, at[1] - REACH],
      [at[0] + REACH, at[1] + REACH],
    ]);
  const { top, left, rows, cols } = extent;
  /** @param {Cell} cell */
  const inView = ([row, col]) => row >= top && col >= left && row < top + rows && col < left + cols;
  onPlane(pen, box, { top, left, rows: Math.max(3, rows), cols: Math.max(3, cols) }, palette, (size) => {
    const fill = frame.hole ? palette.visited : palette.piece[subject.id % PIECE_COLOURS];
    const waiting = flood.waiting.filter(inView);
    drawShape(pen, flood.cells.filter(inView), size, { fill, seams: palette.gridLine });
    drawShape(pen, waiting, size, {
      fill: palette.waiting,
      seams: palette.gridLine,
      edge: palette.muted,
      width: 1,
      dashed: true,
    });
    /** @param {Cell} cell */
    const ink = (cell) =>
      frame.hole || waiting.some((other) => `${other}` === `${cell}`) ? palette.ink : palette.onPiece;
    if (flood.cells.every(inView) && flood.cellCount === flood.cells.length)
      numberCells(pen, flood.cells, size, ink);
    drawShape(pen, [at], size, { edge: palette.ink, width: 2 });
  });
}

/** @type {(scene: Scene, flood: FloodState) => import("./lists.js").Lists} */
export function floodLists({ run, text }, flood) {
  const stack = run.traversal === "dfs";
  // A long list shows its newest end, or the front if it is a queue.
  const waiting = stack ? flood.waiting.slice(-6) : flood.waiting;
  return {
    columns: [
      {
        title: stack ? text.lens.stack : text.lens.queue,
        entries: waiting.map(cellName),
        count: flood.waitingCount,
      },
      { title: text.lens.cells, entries: flood.cells.slice(-6).map(cellName), count: flood.cellCount },
    ],
  };
}
