// The lens on one shape as it is shifted and sorted, or on a piece over a hole.

import { arrow, cellName, holeName, pieceName } from "../../../base/text/names.js";
import { PIECE_COLOURS } from "../../../base/ui/palette.js";
import { cross, dot, drawShape, ease, extentOf, middleOf, mix, write } from "../pen.js";
import { markOrigin, onPlane } from "./plane.js";

/** @import { Cell, Frame } from "../../../core/types.js" */
/** @import { Extent } from "../pen.js" */
/** @import { Box, Pen, Scene } from "../scene.js" */
/** @import { Lists } from "./lists.js" */

/** The list that the event changed, as it is now. @param {Frame} frame */
const changedList = ({ flat: lens }) => (lens.piece.length ? lens.piece : lens.hole);

/** @type {(extent: Extent) => Extent} */
const atLeastThree = (extent) => ({
  ...extent,
  rows: Math.max(3, extent.rows),
  cols: Math.max(3, extent.cols),
});

/** The part of the plane to show. @param {Scene} scene @returns {Extent} */
function extentFor({ frame: { flat: lens, event }, run, progress }) {
  const cells = [...lens.hole, ...lens.piece];
  if (event?.kind === "shifted") {
    // The shape holds still and the paper slides under it, so that its numbers are seen to change.
    const [from, to] = [extentOf(lens.before), atLeastThree(extentOf(cells))];
    return {
      ...to,
      top: mix(from.top, to.top, ease(progress)),
      left: mix(from.left, to.left, ease(progress)),
    };
  }
  if (run.strategy === "rotate-piece" && lens.hole.length && lens.piece.length && event?.kind !== "skipped") {
    // Room for every turn, so that the paper holds still while the piece swings.
    const { rows, cols } = extentOf(lens.piece);
    const reach = Math.max(rows, cols, 2) - 1;
    cells.push([run.mistake === "no-realign" ? -reach : 0, -reach], [reach, reach]);
    return extentOf(cells);
  }
  return atLeastThree(extentOf(cells));
}

/** Moves the pen so that the piece is drawn on its way from its last place. @type {(pen: Pen, scene: Scene, size: number) => void} */
function movePiece(pen, { frame: { flat: lens, event }, progress }, size) {
  const kind = event?.kind;
  if (kind !== "piece-turned" && kind !== "piece-flipped" && kind !== "piece-shifted") return;
  const share = ease(progress);
  const [from, to] = [middleOf(extentOf(lens.before)), middleOf(extentOf(lens.piece))];
  pen.translate(mix(from[1], to[1], share) * size, mix(from[0], to[0], share) * size);
  if (kind === "piece-turned") pen.rotate(((share - 1) * Math.PI) / 2);
  if (kind === "piece-flipped") pen.scale(mix(-1, 1, share), 1);
  pen.translate(-to[1] * size, -to[0] * size);
}

/** Writes each cell's place in the list on it. @type {(pen: Pen, cells: Cell[], size: number, inkOf: (cell: Cell) => string) => void} */
export function numberCells(pen, cells, size, inkOf) {
  if (size < 16) return;
  for (const [index, [row, col]] of cells.entries()) {
    const again = cells.findIndex((cell) => cell[0] === row && cell[1] === col) < index;
    write(pen, `${again ? "+" : ""}${index + 1}`, (col + 0.5) * size, (row + (again ? 0.8 : 0.5)) * size, {
      size: Math.max(10, size * 0.3),
      colour: inkOf([row, col]),
      mono: true,
    });
  }
}

/** @type {(pen: Pen, box: Box, scene: Scene) => void} */
export function drawShapes(pen, box, scene) {
  const { frame, palette, progress } = scene;
  const { flat: lens, event } = frame;
  const extent = extentFor(scene);
  onPlane(pen, box, extent, palette, (size) => {
    if (event?.kind === "shifted") {
      const { top, left } = extentOf(changedList(frame));
      pen.translate((extent.left - left) * size, (extent.top - top) * size);
    }
    drawShape(pen, lens.hole, size, { fill: palette.holeFill, seams: palette.gridLine });
    pen.save();
    movePiece(pen, scene, size);
    const fill = palette.piece[(frame.piece?.id ?? 0) % PIECE_COLOURS];
    drawShape(pen, lens.piece, size, { fill, seams: palette.gridLine, edge: palette.edge });
    pen.restore();
    drawShape(pen, lens.hole, size, { edge: palette.hole, width: 3, dashed: true });
    if (["found", "shifted", "sorted", "piece-sorted"].includes(event?.kind ?? "")) {
      const sorting = event?.kind !== "shifted" && lens.before.length > 0 && progress < 0.5;
      numberCells(pen, sorting ? lens.before : changedList(frame), size, () =>
        lens.piece.length ? palette.onPiece : palette.hole,
      );
    }
    if (event?.kind === "piece-turned" || event?.kind === "piece-shifted") markOrigin(pen, size, palette);
    for (const [row, col] of lens.walk)
      dot(pen, (col + 0.5) * size, (row + 0.5) * size, size * 0.12, palette.onPiece);
    if (lens.miss)
      cross(
        pen,
        (lens.miss[1] + 0.5) * size,
        (lens.miss[0] + 0.5) * size,
        size * 0.32 * ease(progress, 0.2, 0.7),
        palette,
      );
  });
}

/** @type {(scene: Scene, hole: string[], piece: string[]) => Lists["columns"]} */
function namedColumns({ frame, palette, text }, hole, piece) {
  const holes = frame.hole
    ? [{ title: text.hole(holeName(frame.hole.id)), colour: palette.hole, entries: hole }]
    : [];
  const id = frame.piece?.id;
  return id === undefined
    ? holes
    : [
        ...holes,
        { title: text.piece(pieceName(id)), colour: palette.pieceInk[id % PIECE_COLOURS], entries: piece },
      ];
}

/** One list, before and after the event. @param {Scene} scene @returns {Lists} */
function changeLists({ frame, text }) {
  const { event, flat: lens } = frame;
  const [before, after] = [lens.before.map(cellName), changedList(frame).map(cellName)];
  const sorted = event?.kind === "sorted" || event?.kind === "piece-sorted";
  const cameFrom = sorted ? after.map((entry) => before.indexOf(entry)) : undefined;
  const moved = cellName([0, 1].map((axis) => lens.before[0][axis] - changedList(frame)[0][axis]));
  const footer = sorted
    ? undefined
    : event?.kind === "piece-turned"
      ? "(r,c) → (c,−r)"
      : event?.kind === "piece-flipped"
        ? "(r,c) → (r,−c)"
        : `(r,c) − ${moved}`;
  const columns = [
    { title: text.lens.before, entries: before },
    { title: text.lens.after, entries: after, cameFrom },
  ];
  return { columns, sign: () => (sorted ? "" : "→"), footer };
}

/** The cells that the two cursors have stood on. @param {Scene} scene @returns {Lists} */
function walkLists(scene) {
  const { hole, piece, flat: lens } = scene.frame;
  /** @param {Cell | undefined} first */
  const from = (first = [0, 0]) => lens.walk.map(([row, col]) => cellName([first[0] + row, first[1] + col]));
  const last = lens.walk.length - 1;
  const marked = lens.miss ? last : undefined;
  return {
    columns: namedColumns(scene, from(hole?.first), from(piece?.first)),
    sign: (index) => (index === marked ? "✗" : "✓"),
    marked,
    keep: last,
  };
}

/** @param {Scene} scene @returns {Lists} */
export function shapeLists(scene) {
  const { flat: lens, event } = scene.frame;
  if (lens.before.length) return changeLists(scene);
  if (lens.walk.length) return walkLists(scene);
  const directions = scene.run.mistake === "direction-path" && event?.kind !== "found";
  const [hole, piece] = directions
    ? [lens.holePath.map(arrow), lens.piecePath.map(arrow)]
    : [lens.hole.map(cellName), lens.piece.map(cellName)];
  const columns = namedColumns(scene, hole, piece);
  if (event?.kind === "skipped")
    return { columns, footer: `${scene.frame.hole?.size} ≠ ${scene.frame.piece?.size}` };
  const marked = event?.kind === "compared" && !event.fits ? event.matched : undefined;
  /** @param {number} index */
  const sign = (index) =>
    index === marked ? "≠" : index < (marked ?? Infinity) && hole[index] === piece[index] ? "=" : "";
  return { columns, sign, marked };
}
