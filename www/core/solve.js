// Hands two grids to the core's `solve`.
//
// A call from wasm to JavaScript for each cell would cost many times more than solving does. So the
// cells are packed here, 32 to a word, and cross at once. Whatever is not plainly a grid goes to the
// core as it is, and the core says what is wrong with it.

import { core } from "./wasm.js";

const MAX_SIDE = 500;
const MAX_WORDS = MAX_SIDE * Math.ceil(MAX_SIDE / 32);

// Making a typed array takes as long as filling it, so these two are written over by every call.
const boardWords = new Uint32Array(MAX_WORDS);
const tableWords = new Uint32Array(MAX_WORDS);

/**
 * @param {unknown} value
 * @returns {value is unknown[]}
 */
function fitsOneSide(value) {
  return Array.isArray(value) && value.length >= 1 && value.length <= MAX_SIDE;
}

/**
 * Packs each row into words of its own, with the leftmost cell in the lowest bit.
 * @param {unknown} grid
 * @param {Uint32Array} words
 * @returns {Uint32Array | undefined} The words used, or nothing unless it is a rectangle of 0 and 1.
 */
function pack(grid, words) {
  if (!fitsOneSide(grid) || !fitsOneSide(grid[0])) return undefined;
  const cols = grid[0].length;
  let count = 0;
  for (let row = 0; row < grid.length; row++) {
    const cells = grid[row];
    if (!Array.isArray(cells) || cells.length !== cols) return undefined;
    for (let start = 0; start < cols; start += 32) {
      let word = 0;
      for (let col = Math.min(start + 32, cols) - 1; col >= start; col--) {
        const cell = cells[col];
        // Asking "0 or else 1?" would be a branch that the processor guesses wrong half of the time.
        if (typeof cell !== "number" || (cell & 1) !== cell) return undefined;
        word = (word << 1) | cell;
      }
      words[count++] = word;
    }
  }
  return words.subarray(0, count);
}

/**
 * @param {number[][]} gameBoard
 * @param {number[][]} table
 */
export function solve(gameBoard, table) {
  const board = pack(gameBoard, boardWords);
  const pieces = pack(table, tableWords);
  if (!board || !pieces) return core().solve(gameBoard, table);
  return core().solvePacked(board, gameBoard[0].length, pieces, table[0].length);
}
