// Draws one of the editor's grids, with its numbers, its cursor and its oversized shapes.

/** @import { Cell, Grid, Side } from "../core/types.js" */
/** @import { Palette } from "../stage/palette.js" */

/** Room for the row and column numbers, in CSS pixels. */
export const RULER = 24;
/** Mobile Safari draws nothing on a canvas with a longer side. */
const LARGEST_CANVAS = 4096;

/** The colours of 0 and of 1. @param {Side} side @param {Palette} palette */
const colours = (side, palette) =>
  side === "board" ? [palette.cell, palette.wall] : [palette.bare, palette.piece[2]];

/**
 * @param {HTMLCanvasElement} canvas
 * @param {{ grid: Grid, side: Side, size: number, oversized: Uint8Array, cursor: Cell | null, palette: Palette }} sheet
 *   `size` is the side of a cell in CSS pixels, and `oversized` has a flag for each cell.
 */
export function drawSheet(canvas, { grid, side, size, oversized, cursor, palette }) {
  const [rows, cols] = [grid.length, grid[0].length];
  const [width, height] = [cols, rows].map((count) => RULER + count * size + 2);
  const scale = Math.min(devicePixelRatio, LARGEST_CANVAS / Math.max(width, height));
  [canvas.width, canvas.height] = [Math.round(width * scale), Math.round(height * scale)];
  Object.assign(canvas.style, { width: `${width}px`, height: `${height}px` });
  const context = canvas.getContext("2d");
  if (!context) return;
  context.setTransform(scale, 0, 0, scale, RULER * scale, RULER * scale);
  drawCells(context, grid, colours(side, palette), size);
  drawOversized(context, oversized, cols, size, palette);
  drawRulers(context, rows, cols, size, palette);
  if (!cursor) return;
  for (const [colour, lineWidth] of /** @type {const} */ ([
    [palette.card, 5],
    [palette.accent, 3],
  ])) {
    Object.assign(context, { strokeStyle: colour, lineWidth });
    context.strokeRect(cursor[1] * size, cursor[0] * size, size, size);
  }
}

/** @param {CanvasRenderingContext2D} context @param {Grid} grid @param {string[]} colours @param {number} size */
function drawCells(context, grid, [zero, one], size) {
  context.fillStyle = zero;
  context.fillRect(0, 0, grid[0].length * size, grid.length * size);
  context.fillStyle = one;
  for (const [row, values] of grid.entries()) {
    for (const [col, value] of values.entries()) {
      if (value) context.fillRect(col * size, row * size, size, size);
    }
  }
}

/**
 * Red, and struck through for those who cannot tell red.
 * @param {CanvasRenderingContext2D} context
 * @param {Uint8Array} flags
 * @param {number} cols
 * @param {number} size
 * @param {Palette} palette
 */
function drawOversized(context, flags, cols, size, palette) {
  Object.assign(context, {
    fillStyle: size < 4 ? palette.bad : palette.badFill,
    strokeStyle: palette.bad,
    lineWidth: 1.5,
  });
  context.beginPath();
  for (const [index, flag] of flags.entries()) {
    if (!flag) continue;
    const [x, y] = [(index % cols) * size, Math.floor(index / cols) * size];
    context.fillRect(x, y, size, size);
    if (size < 4) continue;
    context.moveTo(x, y + size);
    context.lineTo(x + size, y);
  }
  context.stroke();
}

/**
 * @param {CanvasRenderingContext2D} context
 * @param {number} rows
 * @param {number} cols
 * @param {number} size
 * @param {Palette} palette
 */
function drawRulers(context, rows, cols, size, palette) {
  const every = [1, 2, 5, 10, 20, 50].find((step) => step * size >= 18) ?? 100;
  Object.assign(context, { font: "11px system-ui, sans-serif", textAlign: "center", textBaseline: "middle" });
  context.fillStyle = palette.muted;
  for (let row = 0; row < rows; row += every) context.fillText(`${row}`, -RULER / 2, (row + 0.5) * size);
  for (let col = 0; col < cols; col += every) context.fillText(`${col}`, (col + 0.5) * size, -10);
  context.fillStyle = palette.gridLine;
  if (size >= 4) {
    for (let row = 1; row < rows; row++) context.fillRect(0, row * size, cols * size, 1);
    for (let col = 1; col < cols; col++) context.fillRect(col * size, 0, 1, rows * size);
  }
  Object.assign(context, { strokeStyle: palette.unseen, lineWidth: 1 });
  context.strokeRect(0.5, 0.5, cols * size, rows * size);
}
