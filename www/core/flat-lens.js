// The lens as one bag of plain lists, for views that do not read its kinds yet.

/** @import { Cell, Frame, Spot } from "./types.d.ts" */

/** @type {(spots?: Spot[] | { cells: Spot[] }) => Cell[]} */
const cells = (spots = []) => ("cells" in spots ? spots.cells : spots).map((spot) => spot.at);

/** @param {Frame} frame */
export function flatLens(frame) {
  const lens = /** @type {any} */ (frame.lens);
  const own = cells(lens.cells ?? lens.after ?? lens.matrix ?? lens.forms?.[0]);
  const listed = lens.kind !== "board-turn";
  const hole = lens.side === "board" ? own : cells(lens.hole ?? lens.goal);
  return {
    hole,
    piece: !listed || lens.side === "board" ? [] : lens.piece ? cells(lens.piece) : own,
    before: lens.kind === "change" ? cells(lens.before) : [],
    miss: /** @type {Cell | null} */ (lens.miss?.why === "order" ? null : (lens.miss?.at ?? null)),
    walk: cells(lens.steps),
    forms: /** @type {Cell[][]} */ (lens.forms?.map(cells) ?? []),
    least: /** @type {number | null} */ (lens.least ?? null),
    holePath: /** @type {Cell[]} */ (lens.holePath ?? []),
    piecePath: /** @type {Cell[]} */ (lens.piecePath ?? []),
  };
}
