// The cells of one grid: their colours, their outlines and their names.

import { holeName, label, pieceName } from "../../base/text/names.js";
import { PIECE_COLOURS } from "../../base/ui/palette.js";
import { penFor } from "./canvas.js";
import { EMPTY, FOUND, NAMED, UNSEEN, USED, VISITED, WAITING } from "./marks.js";
import { line, setStyle, stroke, traceEdges } from "./pen.js";

/** @import { Layer, Side } from "../../core/types.js" */
/** @import { Range } from "./camera.js" */
/** @import { Palette } from "../../base/ui/palette.js" */
/** @import { Pen } from "./scene.js" */

/**
 * @typedef {object} Sheet A grid to draw, with the corner of its cell (0,0) at the pen's origin.
 * @property {Layer} layer
 * @property {Side} side
 * @property {Range} range
 * @property {number} size Pixels a cell.
 * @property {number} current The shape being worked on, or −1.
 * @property {boolean} labelled Whether cells show the labels of `rotate-table`.
 * @property {Palette} palette
 */

/** A grid at one pixel a cell, kept from frame to frame to spare the garbage collector. @type {OffscreenCanvas | undefined} */
let swatch;
/** @type {ImageData | undefined} */
let image;

/** @param {string} colour */
const channels = (colour) => [1, 3, 5].map((start) => Number.parseInt(colour.slice(start, start + 2), 16));

/** A colour mostly washed into the background. @param {string} colour @param {string} ground */
function faded(colour, ground) {
  const under = channels(ground);
  const mixed = channels(colour).map((value, index) => Math.round(value * 0.2 + under[index] * 0.8));
  return `#${mixed.map((value) => value.toString(16).padStart(2, "0")).join("")}`;
}

/**
 * Every colour that a cell can have, and a function from a cell's index to its place in that list.
 * @param {Sheet} sheet
 */
function colouring({ layer: { marks, owners, partners }, side, current, palette }) {
  const onBoard = side === "board";
  const plain = onBoard ? [palette.wall, palette.cell] : [palette.bare, palette.unseen];
  const colours = [...plain, palette.waiting, palette.visited, palette.holeFill];
  const [HIGHLIGHTED, PIECES] = [4, 5];
  colours.push(...palette.piece, ...palette.piece.map((colour) => faded(colour, palette.bare)));
  /** @param {number} index */
  function placeOf(index) {
    const mark = marks[index] & ~NAMED;
    if (mark <= WAITING) return mark;
    const owner = owners[index];
    if (!onBoard) return PIECES + (owner % PIECE_COLOURS) + (mark === USED ? PIECE_COLOURS : 0);
    if (mark === USED) return PIECES + (partners[owner] % PIECE_COLOURS);
    if (mark === VISITED) return mark;
    return owner === current ? HIGHLIGHTED : UNSEEN;
  }
  return { colours, placeOf };
}

/** One small image, scaled up, costs far less than a rectangle for each cell. @param {Pen} pen @param {Sheet} sheet */
function fillCells(pen, sheet) {
  const { range, size, layer } = sheet;
  const { colours, placeOf } = colouring(sheet);
  const packed = new Uint32Array(
    new Uint8Array(colours.flatMap((colour) => [...channels(colour), 255])).buffer,
  );
  const [width, height] = [range.right - range.left, range.bottom - range.top];
  if (image?.width !== width || image.height !== height) image = new ImageData(width, height);
  const pixels = new Uint32Array(image.data.buffer);
  for (let row = range.top, next = 0; row < range.bottom; row++) {
    for (let col = range.left; col < range.right; col++)
      pixels[next++] = packed[placeOf(row * layer.cols + col)];
  }
  swatch ??= new OffscreenCanvas(1, 1);
  penFor(swatch, { width, height, ratio: 1 })?.putImageData(image, 0, 0);
  pen.imageSmoothingEnabled = size < 2;
  pen.drawImage(swatch, range.left * size, range.top * size, width * size, height * size);
}

/** @param {Pen} pen @param {Sheet} sheet */
function drawLines(pen, { range: { top, left, bottom, right }, size, palette }) {
  pen.fillStyle = palette.gridLine;
  for (let row = top; row <= bottom; row++)
    pen.fillRect(left * size, row * size - 0.5, (right - left) * size, 1);
  for (let col = left; col <= right; col++)
    pen.fillRect(col * size - 0.5, top * size, 1, (bottom - top) * size);
}

/**
 * Calls `visit` for each cell in view that belongs to a known shape.
 * @param {Sheet} sheet
 * @param {(row: number, col: number, mark: number, owner: number, named: boolean) => void} visit
 */
export function eachOwned({ layer: { marks, owners, cols }, range }, visit) {
  for (let row = range.top; row < range.bottom; row++) {
    for (let col = range.left, index = row * cols + col; col < range.right; col++, index++) {
      if (owners[index] >= 0) visit(row, col, marks[index] & ~NAMED, owners[index], marks[index] >= NAMED);
    }
  }
}

/**
 * Starts a path around the cells that pass a test.
 * @param {Pen} pen
 * @param {Sheet} sheet
 * @param {(mark: number, owner: number) => boolean} wanted
 */
export function outline(pen, sheet, wanted) {
  const { marks, owners, rows, cols } = sheet.layer;
  /** @type {(row: number, col: number) => boolean} */
  const inside = (row, col) => {
    const index = row * cols + col;
    return (
      row >= 0 &&
      col >= 0 &&
      row < rows &&
      col < cols &&
      owners[index] >= 0 &&
      wanted(marks[index] & ~NAMED, owners[index])
    );
  };
  pen.beginPath();
  eachOwned(
    sheet,
    (row, col, mark, owner) => wanted(mark, owner) && traceEdges(pen, row, col, sheet.size, inside),
  );
}

/** @param {Pen} pen @param {Sheet} sheet */
function drawOutlines(pen, sheet) {
  const { side, size, palette } = sheet;
  outline(pen, sheet, (mark) => mark === (side === "board" ? USED : FOUND));
  stroke(pen, palette.edge, size > 24 ? 1.5 : 1);
  if (side === "table") {
    outline(pen, sheet, (mark) => mark === USED);
    stroke(pen, palette.muted, 1, true);
  }
}

/** Stripes tell a hole that stayed empty from one that is still waiting. @param {Pen} pen @param {Sheet} sheet */
function hatchEmptyHoles(pen, sheet) {
  const { size } = sheet;
  pen.beginPath();
  eachOwned(sheet, (row, col, mark) => {
    if (mark !== EMPTY) return;
    const [x, y] = [col * size, row * size];
    line(pen, x, y + size, x + size, y);
    line(pen, x, y + size / 2, x + size / 2, y);
    line(pen, x + size / 2, y + size, x + size, y + size / 2);
  });
  stroke(pen, sheet.palette.unseen, 1);
}

/** @type {(sheet: Sheet, mark: number, owner: number) => string} */
function inkFor({ side, current, palette }, mark, owner) {
  if (mark === WAITING) return palette.ink;
  if (side === "table") return mark === USED ? palette.muted : palette.onPiece;
  if (mark === USED) return palette.onPiece;
  return owner === current ? palette.hole : palette.ink;
}

/** @param {Pen} pen @param {Sheet} sheet */
function drawNames(pen, sheet) {
  const { side, size, layer } = sheet;
  setStyle(pen, { size: Math.max(10, size * 0.38), colour: "#000", bold: true });
  eachOwned(sheet, (row, col, mark, owner, named) => {
    if (!named) return;
    const name =
      side === "table"
        ? pieceName(owner)
        : mark === USED
          ? pieceName(layer.partners[owner])
          : holeName(owner);
    pen.fillStyle = inkFor(sheet, mark, owner);
    pen.fillText(name, (col + 0.5) * size, (row + 0.52) * size, size - 3);
  });
}

/** Small print in a corner: each cell's label, and the name of a hole that a piece now covers. @param {Pen} pen @param {Sheet} sheet */
function drawCorners(pen, sheet) {
  const { side, size, labelled } = sheet;
  setStyle(pen, { size: Math.max(9, size * 0.22), colour: "#000", mono: true });
  const roomy = size >= 34;
  eachOwned(sheet, (row, col, mark, owner, named) => {
    /** @type {(text: string, align: CanvasTextAlign, across: number, down: number) => void} */
    const print = (text, align, across, down) => {
      pen.fillStyle = inkFor(sheet, mark, owner);
      pen.textAlign = align;
      pen.fillText(text, (col + across) * size, (row + down) * size, size - 3);
    };
    if (labelled && (roomy || !named)) print(String(label(owner)), "right", 0.94, 0.84);
    if (roomy && named && mark === USED && side === "board") print(holeName(owner), "left", 0.08, 0.2);
  });
}

/** @param {Pen} pen @param {Sheet} sheet */
export function drawCells(pen, sheet) {
  fillCells(pen, sheet);
  if (sheet.size < 10) return;
  drawLines(pen, sheet);
  hatchEmptyHoles(pen, sheet);
  drawOutlines(pen, sheet);
  if (sheet.size >= 14) drawNames(pen, sheet);
  if (sheet.size >= 24) drawCorners(pen, sheet);
}
