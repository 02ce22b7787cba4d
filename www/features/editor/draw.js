// Draws one of the editor's grids. The canvas is only as large as what can be seen, so a zoomed
// grid stays sharp and quick, and its numbers stay in view.

import { penFor } from "../../viewer/stage/canvas.js";

/** @import { Cell, Grid, Side } from "../../core/types.js" */
/** @import { Palette } from "../../base/ui/palette.js" */

/** Room for the row and column numbers, in CSS pixels. */
export const RULER = 24;
/** Below this size, lines would hide the cells. */
const SMALLEST_LINED_CELL = 4;

/**
 * @typedef {object} Sheet
 * @property {Grid} grid
 * @property {Side} side
 * @property {number} size The side of a cell, in CSS pixels.
 * @property {Uint8Array} oversized A flag for each cell, row by row.
 * @property {Cell | null} cursor
 * @property {Palette} palette
 */

/** @typedef {CanvasRenderingContext2D | OffscreenCanvasRenderingContext2D} Pen */
/** @typedef {{ rows: number[], cols: number[] }} Visible */

/** The height and width that a whole grid takes. @param {Grid} grid @param {number} size */
export const extentOf = (grid, size) =>
  [grid.length, grid[0].length].map((count) => RULER + count * size + 2);

/**
 * @param {HTMLCanvasElement} canvas
 * @param {HTMLElement} frame The element that scrolls.
 * @param {Sheet} sheet
 */
export function drawSheet(canvas, { scrollTop, scrollLeft, clientHeight, clientWidth }, sheet) {
  const { grid, size } = sheet;
  const [fullHeight, fullWidth] = extentOf(grid, size);
  const [height, width] = [Math.min(fullHeight, clientHeight), Math.min(fullWidth, clientWidth)];
  Object.assign(canvas.style, { width: `${width}px`, height: `${height}px` });
  const pen = penFor(canvas, { width, height, ratio: devicePixelRatio });
  if (!pen) return;
  /** @param {unknown[]} list @param {number} from @param {number} length */
  const inView = (list, from, length) => [...list.keys()].slice(from / size, (from + length) / size + 1);
  const visible = { rows: inView(grid, scrollTop, height), cols: inView(grid[0], scrollLeft, width) };
  pen.save();
  pen.clearRect(0, 0, width, height);
  pen.translate(RULER - scrollLeft, RULER - scrollTop);
  drawCells(pen, sheet, visible);
  drawLines(pen, sheet, visible);
  drawNumbers(pen, sheet, visible, scrollLeft, scrollTop);
  drawCursor(pen, sheet);
  pen.restore();
}

/** An oversized shape is red, and struck through for those who cannot tell red. @param {Pen} pen @param {Sheet} sheet @param {Visible} visible */
function drawCells(pen, { grid, side, size, oversized, palette }, { rows, cols }) {
  const [zero, one] = side === "board" ? [palette.cell, palette.wall] : [palette.bare, palette.piece[2]];
  const isLined = size >= SMALLEST_LINED_CELL;
  pen.fillStyle = zero;
  pen.fillRect(0, 0, grid[0].length * size, grid.length * size);
  pen.beginPath();
  for (const row of rows) {
    for (const col of cols) {
      const isOversized = oversized[row * grid[0].length + col];
      if (!isOversized && !grid[row][col]) continue;
      pen.fillStyle = isOversized ? palette[isLined ? "badFill" : "bad"] : one;
      pen.fillRect(col * size, row * size, size, size);
      if (!isOversized || !isLined) continue;
      pen.moveTo(col * size, (row + 1) * size);
      pen.lineTo((col + 1) * size, row * size);
    }
  }
  Object.assign(pen, { strokeStyle: palette.bad, lineWidth: 1.5 }).stroke();
}

/** @param {Pen} pen @param {Sheet} sheet @param {Visible} visible */
function drawLines(pen, { grid, size, palette }, { rows, cols }) {
  const [height, width] = [grid.length * size, grid[0].length * size];
  pen.fillStyle = palette.gridLine;
  if (size >= SMALLEST_LINED_CELL) {
    for (const row of rows) pen.fillRect(0, row * size, width, 1);
    for (const col of cols) pen.fillRect(col * size, 0, 1, height);
  }
  Object.assign(pen, { strokeStyle: palette.unseen, lineWidth: 1 }).strokeRect(0.5, 0.5, width, height);
}

/** @param {Pen} pen @param {Sheet} sheet @param {Visible} visible @param {number} left @param {number} top */
function drawNumbers(pen, { grid, size, palette }, { rows, cols }, left, top) {
  const every = [1, 2, 5, 10, 20, 50].find((step) => step * size >= 18) ?? 100;
  const [height, width] = extentOf(grid, size);
  pen.clearRect(left - RULER, -RULER, RULER, height);
  pen.clearRect(-RULER, top - RULER, width, RULER);
  Object.assign(pen, { font: "11px system-ui, sans-serif", textAlign: "center", textBaseline: "middle" });
  pen.fillStyle = palette.muted;
  for (const row of rows) if (row % every === 0) pen.fillText(`${row}`, left - RULER / 2, (row + 0.5) * size);
  for (const col of cols) if (col % every === 0) pen.fillText(`${col}`, (col + 0.5) * size, top - 10);
}

/** Two rings, so that one of them shows on any colour. @param {Pen} pen @param {Sheet} sheet */
function drawCursor(pen, { cursor, size, palette }) {
  if (!cursor) return;
  for (const ring of [
    { strokeStyle: palette.card, lineWidth: 5 },
    { strokeStyle: palette.accent, lineWidth: 3 },
  ]) {
    Object.assign(pen, ring).strokeRect(cursor[1] * size, cursor[0] * size, size, size);
  }
}
