// Changes to a drawing. Each returns a new grid or puzzle, so that the old one can go on the undo stack.

/** @import { Cell, Grid, Puzzle, Side } from "../../core/types.js" */

/** The field of each side, and the value of a cell that belongs to no shape. */
export const SIDES = /** @type {const} */ ({
  board: { field: "gameBoard", blank: 1 },
  table: { field: "table", blank: 0 },
});

/**
 * Paints every cell from one to another, since a quick pointer skips some.
 * @param {Grid} grid
 * @param {Cell} from
 * @param {Cell} to
 * @param {number} value
 */
export function painted(grid, from, to, value) {
  const rows = [...grid];
  const steps = Math.max(Math.abs(to[0] - from[0]), Math.abs(to[1] - from[1]), 1);
  for (let step = 0; step <= steps; step++) {
    const [row, col] = [0, 1].map((axis) =>
      Math.round(from[axis] + ((to[axis] - from[axis]) * step) / steps),
    );
    if (rows[row]?.[col] === 1 - value) rows[row] = rows[row].with(col, value);
  }
  return rows.some((row, index) => row !== grid[index]) ? rows : grid;
}

/** @param {Grid} grid @param {Side} side */
export const cleared = (grid, side) => grid.map((row) => row.map(() => SIDES[side].blank));

/** @param {Puzzle} puzzle */
export const swapped = (puzzle) => ({ ...puzzle, gameBoard: puzzle.table, table: puzzle.gameBoard });

/**
 * Crops or pads both grids at the bottom and on the right.
 * @param {Puzzle} puzzle
 * @param {number} size
 * @returns {Puzzle}
 */
export function resized(puzzle, size) {
  const indexes = [...Array(size).keys()];
  const [gameBoard, table] = Object.values(SIDES).map(({ field, blank }) =>
    indexes.map((row) => indexes.map((col) => puzzle[field][row]?.[col] ?? blank)),
  );
  return { gameBoard, table };
}
