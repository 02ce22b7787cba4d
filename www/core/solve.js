// Hands two grids to the core's `solve`.

import { core } from "./wasm.js";

/**
 * @param {number[][]} gameBoard
 * @param {number[][]} table
 */
export function solve(gameBoard, table) {
  return core().solve(gameBoard, table);
}
