// The puzzles that are hardest on time and memory.

const filled = (size, value) => Array.from({ length: size }, () => Array(size).fill(value));
const inverse = (grid) => grid.map((row) => row.map((cell) => 1 - cell));

/** One hole that is the whole board, and the piece that fills it. */
export const oneHole = (size) => ({ gameBoard: filled(size, 0), table: filled(size, 1) });

/** A 50×50 table crowded with copies of one shape, drawn as rows of `#` and `.`. */
function crowded(...picture) {
  const shape = picture.flatMap((line, r) => [...line].flatMap((mark, c) => (mark === "#" ? [[r, c]] : [])));
  const grid = filled(50, 0);
  const free = ([r, c]) =>
    grid[r]?.[c] === 0 && !grid[r - 1]?.[c] && !grid[r + 1]?.[c] && !grid[r][c - 1] && !grid[r][c + 1];
  for (let row = 0; row < 50; row++) {
    for (let col = 0; col < 50; col++) {
      const cells = shape.map(([r, c]) => [row + r, col + c]);
      if (cells.every(free)) for (const [r, c] of cells) grid[r][c] = 1;
    }
  }
  return grid;
}

const against = (hole, piece) => ({ gameBoard: inverse(crowded(...hole)), table: crowded(...piece) });

/** Within the judge's limits. In all but the last, the sizes are equal and nothing fits. */
export const WORST_CASES = {
  "three cells, straight and bent": against(["###"], ["##", "#."]),
  "three cells, bent and straight": against(["##", "#."], ["###"]),
  "four cells, mirrored": against([".##", "##."], ["##.", ".##"]),
  "six cells, one apart": against(["###", "###"], ["####", "##.."]),
  "1,250 single cells": against(["#"], ["#"]),
};

export const asText = ({ gameBoard, table }) => `${JSON.stringify(gameBoard)}\n${JSON.stringify(table)}`;
