// Small drawing tools that the grids and the lens share.

/** @import { Cell } from "../../core/types.js" */

/** @typedef {{ x: number, y: number, width: number, height: number }} Box */
/** @typedef {CanvasRenderingContext2D | OffscreenCanvasRenderingContext2D} Pen */

const SANS =
  '-apple-system, "Apple SD Gothic Neo", "Segoe UI", "Malgun Gothic", "Noto Sans CJK KR", system-ui, sans-serif';
const MONO = 'ui-monospace, Menlo, Consolas, "DejaVu Sans Mono", monospace';

/** @type {(from: number, to: number, share: number) => number} */
export const mix = (from, to, share) => from + (to - from) * share;

/** A point or a cell on its way to another. @type {(from: readonly number[], to: readonly number[], share: number) => number[]} */
export const mixed = (from, to, share) => from.map((value, axis) => mix(value, to[axis], share));

/** @type {(box: Box, by: number) => Box} */
export const grown = ({ x, y, width, height }, by) => ({
  x: x - by,
  y: y - by,
  width: width + 2 * by,
  height: height + 2 * by,
});

/** @type {(value: number, least: number, most: number) => number} */
export const clamp = (value, least, most) => Math.max(least, Math.min(most, value));

/** Starts and ends gently, within the part of a motion between `from` and `to`. @param {number} progress */
export function ease(progress, from = 0, to = 1) {
  const share = clamp((progress - from) / (to - from), 0, 1);
  return share * share * (3 - 2 * share);
}

/** @typedef {{ size: number, colour: string, bold?: boolean, mono?: boolean, align?: CanvasTextAlign, most?: number }} Style */

/** @type {Map<string, string>} */
const spellings = new Map();

/** @param {Pen} pen @param {Style} style */
export function setStyle(pen, { size, colour, bold, mono, align = "center" }) {
  const font = `${bold ? 700 : 400} ${Math.round(size)}px ${mono ? MONO : SANS}`;
  // Setting a font is slow even when it is the same one, and reading it back respells it.
  if (pen.font !== spellings.get(font)) {
    pen.font = font;
    spellings.set(font, pen.font);
  }
  pen.fillStyle = colour;
  pen.textAlign = align;
  pen.textBaseline = "middle";
}

/** @type {(pen: Pen, text: string, x: number, y: number, style: Style) => void} */
export function write(pen, text, x, y, style) {
  setStyle(pen, style);
  pen.fillText(text, x, y, style.most ?? 10_000);
}

/**
 * A bold title and a quieter note after it.
 * @type {(pen: Pen, box: Box, title: string, note: string, palette: import("../../base/ui/palette.js").Palette, size: number) => void}
 */
export function heading(pen, { x, y, width }, title, note, palette, size) {
  write(pen, title, x, y + size * 0.7, { size, colour: palette.ink, bold: true, align: "left", most: width });
  const used = pen.measureText(title).width;
  if (!note || width - used < 40) return;
  write(pen, ` · ${note}`, x + used, y + size * 0.7, {
    size,
    colour: palette.muted,
    align: "left",
    most: width - used,
  });
}

/** Draws inside a box only. @type {(pen: Pen, box: Box, draw: () => void) => void} */
export function within(pen, { x, y, width, height }, draw) {
  pen.save();
  pen.beginPath();
  pen.rect(x, y, width, height);
  pen.clip();
  draw();
  pen.restore();
}

/** Fills the current path. @type {(pen: Pen, colour: string) => void} */
export function fill(pen, colour) {
  pen.fillStyle = colour;
  pen.fill();
}

/** @type {(pen: Pen, from: number[], to: number[], colour: string, width: number, dashed?: boolean) => void} */
export function arrow(pen, [x, y], [toX, toY], colour, width, dashed) {
  const length = Math.hypot(toX - x, toY - y);
  const head = Math.min(length, 3 + width * 2.4);
  pen.save();
  pen.translate(toX, toY);
  pen.rotate(Math.atan2(toY - y, toX - x));
  pen.beginPath();
  line(pen, width / 2 - length, 0, -head - width / 2 + 0.3, 0);
  stroke(pen, colour, width, dashed);
  pen.beginPath();
  line(pen, -head, -head / 2, 0, 0);
  pen.lineTo(-head, head / 2);
  fill(pen, colour);
  pen.restore();
}

/** Strokes the current path. @type {(pen: Pen, colour: string, width: number, dashed?: boolean) => void} */
export function stroke(pen, colour, width, dashed) {
  pen.strokeStyle = colour;
  pen.lineWidth = width;
  pen.lineCap = dashed ? "butt" : "square";
  pen.lineJoin = "round";
  pen.setLineDash(dashed ? [width * 2 + 2, width + 2] : []);
  pen.stroke();
  pen.setLineDash([]);
}

/** @type {(pen: Pen, x: number, y: number, toX: number, toY: number) => void} */
export function line(pen, x, y, toX, toY) {
  pen.moveTo(x, y);
  pen.lineTo(toX, toY);
}

/** @type {(pen: Pen, x: number, y: number, radius: number, colour: string) => void} */
export function dot(pen, x, y, radius, colour) {
  pen.beginPath();
  pen.arc(x, y, Math.max(0, radius), 0, 2 * Math.PI);
  pen.fillStyle = colour;
  pen.fill();
}

/** A miss: a cross on a disc, which shows on any colour. @type {(pen: Pen, x: number, y: number, radius: number, palette: import("../../base/ui/palette.js").Palette) => void} */
export function cross(pen, x, y, radius, palette) {
  if (radius <= 0) return;
  dot(pen, x, y, radius, palette.bad);
  const arm = radius * 0.38;
  pen.beginPath();
  line(pen, x - arm, y - arm, x + arm, y + arm);
  line(pen, x - arm, y + arm, x + arm, y - arm);
  stroke(pen, palette.card, radius * 0.24);
}

/**
 * Adds the sides of a cell that face a neighbour outside its shape to the path.
 * @type {(pen: Pen, row: number, col: number, size: number, inside: (row: number, col: number) => boolean) => void}
 */
export function traceEdges(pen, row, col, size, inside) {
  const [left, top, right, bottom] = [col * size, row * size, (col + 1) * size, (row + 1) * size];
  if (!inside(row - 1, col)) line(pen, left, top, right, top);
  if (!inside(row + 1, col)) line(pen, left, bottom, right, bottom);
  if (!inside(row, col - 1)) line(pen, left, top, left, bottom);
  if (!inside(row, col + 1)) line(pen, right, top, right, bottom);
}

/**
 * Draws a shape, with the corner of cell (0,0) at the pen's origin.
 * @param {Pen} pen
 * @param {Cell[]} cells
 * @param {number} size
 * @param {{ fill?: string, seams?: string, edge?: string, width?: number, dashed?: boolean }} look
 */
export function drawShape(pen, cells, size, { fill, seams, edge, width = 1.5, dashed }) {
  if (fill) {
    pen.beginPath();
    for (const [row, col] of cells) pen.rect(col * size, row * size, size, size);
    pen.fillStyle = fill;
    pen.fill();
    if (seams) stroke(pen, seams, 1);
  }
  if (!edge) return;
  const all = new Set(cells.map(String));
  pen.beginPath();
  for (const [row, col] of cells) traceEdges(pen, row, col, size, (row, col) => all.has(`${row},${col}`));
  stroke(pen, edge, width, dashed);
}

/** @typedef {{ top: number, left: number, rows: number, cols: number }} Extent */

/** The smallest box around some cells. @param {Cell[]} cells @returns {Extent} */
export function extentOf(cells) {
  const [rows, cols] = [0, 1].map((axis) => cells.map((cell) => cell[axis]));
  const [top, left] = [Math.min(...rows), Math.min(...cols)];
  return { top, left, rows: Math.max(...rows) - top + 1, cols: Math.max(...cols) - left + 1 };
}

/** @param {Extent} extent @returns {Cell} */
export const middleOf = ({ top, left, rows, cols }) => [top + rows / 2, left + cols / 2];
