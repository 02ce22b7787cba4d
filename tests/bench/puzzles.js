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

/** Straight pieces laid like the black squares of a chessboard, which is as dense as they get. */
function bricks(length) {
  const whole = 50 - (50 % length);
  const brick = (row, col) => Number(col < whole && (row + Math.floor(col / length)) % 2 === 0);
  return filled(50, 0).map((cells, row) => cells.map((_, col) => brick(row, col)));
}

const against = (holes, pieces) => ({ gameBoard: inverse(holes), table: pieces });

/** Within the judge's limits. Nothing fits, except in the last. */
export const WORST_CASES = {
  "straight holes, bent pieces": against(bricks(3), crowded("##", "#.")),
  "bent holes, straight pieces": against(crowded("##", "#."), bricks(3)),
  "mirror images": against(crowded(".##", "##."), crowded("##.", ".##")),
  "six cells, one apart": against(bricks(6), crowded("#####", "....#")),
  "one-cell holes, two-cell pieces": against(bricks(1), bricks(2)),
  "1,250 single cells": against(bricks(1), bricks(1)),
};

export const asText = ({ gameBoard, table }) => `${JSON.stringify(gameBoard)}\n${JSON.stringify(table)}`;
