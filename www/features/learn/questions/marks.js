import { NAMED } from "../../../viewer/stage/marks.js";

/**
 * What a cell of a frame shows, or nothing outside the grid.
 * @param {import("../../../core/types.js").Layer} layer
 * @param {import("../../../core/types.js").Cell} cell
 */
export function markAt({ rows, cols, marks }, [row, col]) {
  return row >= 0 && row < rows && col >= 0 && col < cols ? marks[row * cols + col] & ~NAMED : undefined;
}
