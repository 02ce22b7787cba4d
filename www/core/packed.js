// Hands two grids to the fast solver.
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
 * @returns {value is any[]}
 */
function fitsOneSide(value) {
  return Array.isArray(value) && value.length >= 1 && value.length <= MAX_SIDE;
}

/**
 * Packs a row into words, with the leftmost cell in the lowest bit, four cells at a time.
 *
 * Asking a cell "are you 0, or else 1?" would be a branch that the processor guesses wrong half of
 * the time. `(a & 1) === a` is the same question with one usual answer. Only integers get that far,
 * so `&` converts nothing.
 * @param {number[]} cells
 * @param {number} cols
 * @param {Uint32Array} words
 * @param {number} firstWord
 * @returns {boolean} Whether every cell is the number 0 or 1.
 */
function packRow(cells, cols, words, firstWord) {
  const { isInteger } = Number;
  for (let start = 0; start < cols; start += 32) {
    let word = 0;
    let col = Math.min(start + 32, cols);
    while (col - 4 >= start) {
      col -= 4;
      const a = cells[col];
      const b = cells[col + 1];
      const c = cells[col + 2];
      const d = cells[col + 3];
      if (!(isInteger(a) && isInteger(b) && isInteger(c) && isInteger(d))) return false;
      if (!((a & 1) === a && (b & 1) === b && (c & 1) === c && (d & 1) === d)) return false;
      word = (word << 4) | a | (b << 1) | (c << 2) | (d << 3);
    }
    while (col > start) {
      const cell = cells[--col];
      if (!(isInteger(cell) && (cell & 1) === cell)) return false;
      word = (word << 1) | cell;
    }
    words[firstWord + (start >> 5)] = word;
  }
  return true;
}

/**
 * @param {unknown} grid
 * @param {Uint32Array} words
 * @returns {Uint32Array | undefined} The words used, or nothing unless it is a rectangle of 0 and 1.
 */
function pack(grid, words) {
  if (!fitsOneSide(grid) || !fitsOneSide(grid[0])) return undefined;
  const cols = grid[0].length;
  const rowWords = Math.ceil(cols / 32);
  // Once V8 has met a frozen array in `packRow`, it reads every array there several times as slowly.
  const rows = Object.isExtensible(grid[0]) ? grid : [...grid].map((row) => fitsOneSide(row) && [...row]);
  for (let row = 0; row < rows.length; row++) {
    const cells = rows[row];
    if (!Array.isArray(cells) || cells.length !== cols) return undefined;
    if (!packRow(cells, cols, words, row * rowWords)) return undefined;
  }
  return words.subarray(0, rows.length * rowWords);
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
