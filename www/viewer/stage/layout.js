// Where the board, the lens and the table go.

import { clamp, ease, mix } from "./pen.js";

/** @import { Frame, Side } from "../../core/types.js" */
/** @import { Box, Scene } from "./scene.js" */

/** @typedef {Record<Side | "lens", Box> & { stacked: boolean, type: number }} Layout `type` is the size of headings. */

const GAP = 16;

/** The board's share of a narrow stage: the grid in use gets the room. @param {Frame} frame */
function boardShare({ event, hole, piece }) {
  if (event?.kind === "poured-out" || event?.kind === "poured-in") return 0.34;
  if (event?.kind === "board-turned") return 0.66;
  if (!event || !("side" in event) || event.kind === "chosen" || (hole && piece)) return 0.5;
  return event.side === "board" ? 0.66 : 0.34;
}

/**
 * @param {Pick<Scene, "width" | "height" | "frame" | "previous" | "progress">} scene
 * @returns {Layout}
 */
export function layOut({ width, height, frame, previous, progress }) {
  if (width >= 560 && width > height * 1.15) {
    const lens = clamp(width * 0.24, 170, 380);
    const grid = Math.min((width - lens) / 2 - GAP, height);
    const x = (width - lens) / 2 - GAP - grid;
    const type = clamp(width / 72, 13, 20);
    // Square grids leave spare height, which looks best shared between top and bottom.
    const used = Math.min(height, Math.max(grid + 2 * type, 380));
    const y = (height - used) / 2;
    return {
      stacked: false,
      type,
      board: { x, y, width: grid, height: used },
      lens: { x: x + grid + GAP, y, width: lens, height: used },
      table: { x: width - x - grid, y, width: grid, height: used },
    };
  }
  const lens = clamp(height * 0.42, 110, Math.max(110, height - width * 0.5));
  const grids = Math.min(height - lens - 4, width * 0.66 + 20);
  const board = (width - 8) * mix(boardShare(previous), boardShare(frame), ease(progress));
  return {
    stacked: true,
    type: 13,
    board: { x: 0, y: 0, width: board, height: grids },
    table: { x: board + 8, y: 0, width: width - board - 8, height: grids },
    lens: { x: 0, y: grids + 4, width, height: height - grids - 4 },
  };
}
