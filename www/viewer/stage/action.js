// What is happening on a grid at this step, drawn over its cells.

import { PIECE_COLOURS } from "../../base/ui/palette.js";
import { eachOwned, outline } from "./cells.js";
import { WAITING } from "./marks.js";
import { clamp, cross, dot, ease, line, mix, stroke, write } from "./pen.js";
import { subjectOf } from "./scene.js";

/** @import { Cell } from "../../core/types.js" */
/** @import { Sheet } from "./cells.js" */
/** @import { Pen, Scene } from "./scene.js" */

/** A grid with a longer side has too many shapes to take in at once. */
const CROWDED = 12;

/** @type {(from: Cell, to: Cell, share: number) => Cell} */
const between = (from, to, share) => [mix(from[0], to[0], share), mix(from[1], to[1], share)];

/** @type {(pen: Pen, sheet: Sheet, cell: Cell, colour: string) => void} */
export function ring(pen, { size }, [row, col], colour) {
  const inset = size > 14 ? size * 0.09 : -2;
  pen.beginPath();
  pen.roundRect(col * size + inset, row * size + inset, size - 2 * inset, size - 2 * inset, size * 0.16);
  stroke(pen, colour, clamp(size * 0.07, 2, 4));
}

/** An arrowhead on the edge between two neighbours. @type {(pen: Pen, sheet: Sheet, from: Cell, to: Cell, share: number) => void} */
function arrowBetween(pen, { size, palette }, from, to, share) {
  if (`${from}` === `${to}` || size < 14) return;
  const [row, col] = between(from, to, mix(0.15, 0.5, share));
  pen.save();
  pen.translate((col + 0.5) * size, (row + 0.5) * size);
  pen.rotate(Math.atan2(to[0] - from[0], to[1] - from[1]));
  pen.beginPath();
  line(pen, -size * 0.12, -size * 0.16, size * 0.18, 0);
  pen.lineTo(-size * 0.12, size * 0.16);
  pen.closePath();
  stroke(pen, palette.card, 2);
  pen.fillStyle = palette.ink;
  pen.fill();
  pen.restore();
}

/** The part of a newly reached cell that the flood has yet to cover. @type {(pen: Pen, sheet: Sheet, from: Cell, to: Cell, share: number) => void} */
function spread(pen, { size, side, palette }, from, [row, col], share) {
  const [down, right] = [row - from[0], col - from[1]];
  pen.fillStyle = side === "board" ? palette.cell : palette.unseen;
  pen.globalAlpha = down || right ? 1 : 1 - share;
  const [height, width] = [down, right].map((step) => (step ? 1 - share : 1) * size);
  pen.fillRect((col + (right > 0 ? share : 0)) * size, (row + (down > 0 ? share : 0)) * size, width, height);
  pen.globalAlpha = 1;
}

/** A number for each cell's place in the queue, or a thread through the stack. @type {(pen: Pen, sheet: Sheet, scene: Scene) => void} */
function drawWaiting(pen, { size, palette }, { frame, run }) {
  const waiting = frame.flood?.waiting ?? [];
  if (size < 14) return;
  if (run.traversal === "dfs") {
    pen.beginPath();
    for (const [row, col] of waiting) pen.lineTo((col + 0.5) * size, (row + 0.5) * size);
    stroke(pen, palette.ink, size * 0.05);
    for (const [row, col] of waiting)
      dot(pen, (col + 0.5) * size, (row + 0.5) * size, size * 0.1, palette.ink);
    return;
  }
  for (const [place, [row, col]] of waiting.entries()) {
    const [x, y] = [(col + 0.5) * size, (row + 0.5) * size];
    dot(pen, x, y, Math.max(6, size * 0.21), palette.ink);
    write(pen, String(place + 1), x, y + 0.5, {
      size: Math.max(9, size * 0.26),
      colour: palette.card,
      bold: true,
    });
  }
}

/** @type {(pen: Pen, sheet: Sheet, scene: Scene) => void} */
function drawFlood(pen, sheet, scene) {
  const { event } = scene.frame;
  if (!event || !("at" in event)) return;
  const share = ease(scene.progress);
  const from = "from" in event ? event.from : event.at;
  const arrives = event.kind === "queued" || (event.kind === "visited" && scene.run.traversal === "dfs");
  if (arrives && share < 1) spread(pen, sheet, from, event.at, share);
  drawWaiting(pen, sheet, scene);
  const colour = sheet.side === "board" ? sheet.palette.holeEdge : sheet.palette.ink;
  if (event.kind === "stepped-back") {
    ring(pen, sheet, between(event.at, event.to, share), colour);
    arrowBetween(pen, sheet, event.at, event.to, share);
  } else {
    ring(pen, sheet, between(from, event.at, share), colour);
    arrowBetween(pen, sheet, from, event.at, share);
  }
}

/** The cursor of a `rotate-table` walk. Both grids move theirs by the same offsets. @type {(pen: Pen, sheet: Sheet, scene: Scene) => void} */
function drawWalk(pen, sheet, { frame, progress }) {
  const { walk, miss } = frame.flat;
  const first = subjectOf(frame, sheet.side)?.first;
  if (!first || !walk.length) return;
  const cells = walk.map(([row, col]) => /** @type {Cell} */ ([first[0] + row, first[1] + col]));
  const { size, palette } = sheet;
  const ink = sheet.side === "board" ? palette.hole : palette.onPiece;
  for (const [row, col] of cells.slice(1, miss ? -1 : undefined))
    dot(pen, (col + 0.5) * size, (row + 0.5) * size, size * 0.1, ink);
  const [row, col] = between(cells.at(-2) ?? first, cells[cells.length - 1], ease(progress, 0, 0.6));
  ring(pen, sheet, [row, col], miss ? palette.bad : ink);
  if (miss) cross(pen, (col + 0.5) * size, (row + 0.5) * size, size * 0.28 * ease(progress, 0.6), palette);
}

/** Among dozens of coloured shapes an outline is not enough, so the others fade. @type {(pen: Pen, sheet: Sheet) => void} */
function veilOthers(pen, sheet) {
  const { layer, size, current, palette } = sheet;
  pen.beginPath();
  pen.rect(0, 0, layer.cols * size, layer.rows * size);
  eachOwned(sheet, (row, col, _, owner) => owner === current && pen.rect(col * size, row * size, size, size));
  pen.fillStyle = `${palette.card}73`;
  pen.fill("evenodd");
}

/** @type {(pen: Pen, sheet: Sheet, scene: Scene) => void} */
function highlightSubject(pen, sheet, { frame }) {
  const { side, size, current, palette } = sheet;
  const subject = subjectOf(frame, side);
  if (!subject || frame.flood) return;
  const colour = side === "board" ? palette.holeEdge : palette.pieceInk[current % PIECE_COLOURS];
  const [[top, left], [bottom, right]] = [subject.low, subject.high];
  if (size < 10) {
    // At this size an outline would be lost, so a frame goes around the whole shape.
    pen.beginPath();
    pen.roundRect(
      left * size - 4,
      top * size - 4,
      (right - left + 1) * size + 8,
      (bottom - top + 1) * size + 8,
      4,
    );
    stroke(pen, palette.card, 5);
    stroke(pen, palette.bad, 2.5);
    return;
  }
  if (Math.max(sheet.layer.rows, sheet.layer.cols) > CROWDED) veilOthers(pen, sheet);
  outline(pen, sheet, (mark, owner) => owner === current && mark !== WAITING);
  stroke(pen, colour, clamp(size * 0.08, 2, 5), side === "table" && frame.event?.kind === "placed");
}

/** @type {(pen: Pen, sheet: Sheet, scene: Scene) => void} */
export function drawAction(pen, sheet, scene) {
  highlightSubject(pen, sheet, scene);
  if (scene.frame.flood && subjectOf(scene.frame, sheet.side)) drawFlood(pen, sheet, scene);
  drawWalk(pen, sheet, scene);
  if (scene.pointed?.side === sheet.side) ring(pen, sheet, scene.pointed.cell, sheet.palette.bad);
}
