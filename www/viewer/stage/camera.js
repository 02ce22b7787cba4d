// Which part of a grid is shown, and how large. Like all drawing, it depends on the scene alone.

import { clamp, ease, mix } from "./pen.js";
import { subjectOf } from "./scene.js";

/** @import { Frame, Side } from "../../core/types.js" */
/** @import { Layout } from "./layout.js" */
/** @import { Box, Scene, View } from "./scene.js" */

/**
 * @typedef {object} Camera
 * @property {Box} window The part of the canvas that shows cells.
 * @property {number} cell Pixels a cell.
 * @property {number} fit Pixels a cell with the whole grid in view.
 * @property {number} x Where the grid's top-left corner is, which may be outside the window.
 * @property {number} y
 */

/** Below this many pixels a cell, following zooms in. */
const READABLE = 15;
const FOLLOWING_CELL = 26;
const LARGEST_CELL = 120;

/**
 * The size of a cell, and the row and column in the middle.
 * @param {Frame} frame
 * @param {Side} side
 * @param {View} view
 * @param {Box} room
 * @param {number} fit
 */
function aim(frame, side, view, room, fit) {
  const { rows, cols } = frame[side];
  const subject = view.follow ? subjectOf(frame, side) : null;
  const across = Math.min(room.width, room.height);
  const chosen = subject && fit < READABLE ? clamp(across / 8, READABLE, FOLLOWING_CELL) : fit;
  const cell = Math.max(fit, view.cell ?? chosen);
  if (!subject) return [cell, view.centres[side][0] * rows, view.centres[side][1] * cols];
  const { low, high, first } = subject;
  if (Math.max(high[0] - low[0], high[1] - low[1]) + 1 <= across / cell) {
    return [cell, (low[0] + high[0] + 1) / 2, (low[1] + high[1] + 1) / 2];
  }
  // The shape is larger than the window, so follow the cell that is being worked on.
  const { event } = frame;
  const [row, col] =
    event && "at" in event && ("side" in event ? event.side : "table") === side ? event.at : first;
  return [cell, row + 0.5, col + 0.5];
}

/**
 * @param {Scene} scene
 * @param {Layout} layout
 * @param {Side} side
 * @returns {Camera}
 */
export function cameraFor({ frame, previous, progress, view }, layout, side) {
  const { rows, cols, turns } = frame[side];
  const panel = layout[side];
  const left = layout.type * (rows > 100 ? 2 : rows > 10 ? 1.5 : 1.1) + 2;
  const top = layout.type * (layout.stacked ? 2.5 : 3);
  const room = {
    x: panel.x + left,
    y: panel.y + top,
    width: Math.max(8, panel.width - left - 3),
    height: Math.max(8, panel.height - top - 3),
  };
  const exact = Math.min(room.width / cols, room.height / rows, LARGEST_CELL);
  const fit = exact >= 12 && !layout.stacked ? Math.floor(exact) : exact;

  const to = aim(frame, side, view, room, fit);
  const from = previous[side].turns === turns ? aim(previous, side, view, room, fit) : to;
  const [cell, row, col] = to.map((value, index) => mix(from[index], value, ease(progress, 0, 0.6)));
  const width = Math.min(room.width, cols * cell);
  const height = Math.min(room.height, Math.max(room.width, rows * fit), rows * cell);
  const window = { x: Math.round(room.x), y: Math.round(room.y), width, height };
  return {
    window,
    cell,
    fit,
    x: window.x - clamp(col * cell - width / 2, 0, cols * cell - width),
    y: window.y - clamp(row * cell - height / 2, 0, rows * cell - height),
  };
}

/**
 * The rows and columns that a camera shows, with the ends left out.
 * @param {Camera} camera
 * @param {{ rows: number, cols: number }} grid
 */
export function visibleRange({ window, cell, x, y }, { rows, cols }) {
  return {
    top: Math.max(0, Math.floor((window.y - y) / cell)),
    left: Math.max(0, Math.floor((window.x - x) / cell)),
    bottom: Math.min(rows, Math.ceil((window.y + window.height - y) / cell)),
    right: Math.min(cols, Math.ceil((window.x + window.width - x) / cell)),
  };
}

/** @typedef {ReturnType<typeof visibleRange>} Range */
