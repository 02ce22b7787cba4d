// An oracle that shares no method with the product: it lays each piece on the board, at every place and in
// every turn, and applies the rules as they are written. It never finds holes and never compares shapes.

import { readFileSync } from "node:fs";

const around = ([r, c]) => [
  [r - 1, c],
  [r + 1, c],
  [r, c - 1],
  [r, c + 1],
];
const turned = (cells) => cells.map(([r, c]) => [c, -r]);
const mirrored = (cells) => cells.map(([r, c]) => [r, -c]);

function cellsOf(grid, value) {
  const cells = [];
  for (let r = 0; r < grid.length; r++)
    for (let c = 0; c < grid[r].length; c++) if (grid[r][c] === value) cells.push([r, c]);
  return cells;
}

/** The edge-connected groups of `value`, each as a list of [row, col]. */
export function groups(grid, value) {
  const rest = grid.map((row) => row.map((cell) => cell === value));
  const take = ([r, c]) => {
    if (!rest[r]?.[c]) return false;
    rest[r][c] = false;
    return true;
  };
  const found = [];
  for (const start of cellsOf(grid, value)) {
    if (!take(start)) continue;
    const group = [start];
    for (const cell of group) group.push(...around(cell).filter(take));
    found.push(group);
  }
  return found;
}

/** Lays the cells on the board if they cover only empty cells and leave none beside them. */
function lay(board, cells) {
  const isEmpty = ([r, c]) => board[r]?.[c] === 0;
  if (!cells.every(isEmpty)) return false;
  for (const [r, c] of cells) board[r][c] = 1;
  if (!cells.some((cell) => around(cell).some(isEmpty))) return true;
  for (const [r, c] of cells) board[r][c] = 0;
  return false;
}

function layAnywhere(board, spots, piece) {
  for (let turns = 0, form = piece; turns < 4; turns++, form = turned(form)) {
    const [top, left] = form[0];
    for (const [row, col] of spots) {
      if (board[row][col] !== 0) continue;
      const moved = form.map(([r, c]) => [r - top + row, c - left + col]);
      if (lay(board, moved)) return true;
    }
  }
  return false;
}

/** The most cells that can be filled, on grids of any size. Leaves its arguments as they are. */
export function oracle(gameBoard, table) {
  const board = gameBoard.map((row) => [...row]);
  const spots = cellsOf(board, 0);
  return groups(table, 1).reduce(
    (sum, piece) => sum + (layAnywhere(board, spots, piece) ? piece.length : 0),
    0,
  );
}

/** Both grids N×N with 3 ≤ N ≤ 50, and each with at least one shape and none over six cells. */
export function withinJudgeLimits({ gameBoard, table }) {
  const size = gameBoard.length;
  const square = (grid) => grid.length === size && grid.every((row) => row.length === size);
  const small = (shapes) => shapes.length > 0 && shapes.every((shape) => shape.length <= 6);
  if (size < 3 || size > 50 || !square(gameBoard) || !square(table)) return false;
  return small(groups(gameBoard, 0)) && small(groups(table, 1));
}

/** A seeded generator: each call `random(n)` gives an integer from 0 to n − 1. */
export function seededRandom(seed) {
  let state = seed >>> 0;
  return (bound) => {
    state = (state + 0x9e3779b9) >>> 0;
    let mixed = Math.imul(state ^ (state >>> 16), 0x85ebca6b);
    mixed = Math.imul(mixed ^ (mixed >>> 13), 0xc2b2ae35);
    return ((mixed ^ (mixed >>> 16)) >>> 0) % bound;
  };
}

function randomShape(random) {
  const cells = [[0, 0]];
  for (const size = 1 + Math.max(random(6), random(6)); cells.length < size; ) {
    const [row, col] = around(cells[random(cells.length)])[random(4)];
    if (!cells.some(([r, c]) => r === row && c === col)) cells.push([row, col]);
  }
  return cells;
}

/** Drops each shape, turned at random, where it touches no other along an edge. Skips one that won't go. */
function scatter(size, shapes, random) {
  const grid = Array.from({ length: size }, () => Array(size).fill(0));
  const isFree = ([r, c]) => grid[r]?.[c] === 0 && around([r, c]).every(([y, x]) => !grid[y]?.[x]);
  for (let shape of shapes) {
    for (let attempt = 0; attempt < 30; attempt++) {
      for (let turns = random(4); turns > 0; turns--) shape = turned(shape);
      const [row, col] = [random(size), random(size)];
      const cells = shape.map(([r, c]) => [r + row, c + col]);
      if (!cells.every(isFree)) continue;
      for (const [r, c] of cells) grid[r][c] = 1;
      break;
    }
  }
  if (cellsOf(grid, 1).length === 0) grid[random(size)][random(size)] = 1;
  return grid;
}

/**
 * A puzzle `{ gameBoard, table }` within the judge's limits, with turned copies, mirror images, repeats and
 * shortages. Without `size`, the seed picks one from 3 to 50, and usually a small one.
 */
export function randomPuzzle(seed, size) {
  const random = seededRandom(seed);
  size ??= 3 + random(random(8) === 0 ? 48 : 10);
  const count = 1 + Math.ceil((size * size) / (5 + random(10)));
  const stock = Array.from({ length: Math.ceil(count * 0.6) }, () => randomShape(random));
  const pick = () => {
    const shape = stock[random(stock.length)];
    return random(5) === 0 ? mirrored(shape) : shape;
  };
  const draw = () => scatter(size, Array.from({ length: count }, pick), random);
  return { gameBoard: draw().map((row) => row.map((cell) => 1 - cell)), table: draw() };
}

/** The puzzles in tests/fixtures/cases/: "official", "published" or "mistakes". */
export function cases(name) {
  return JSON.parse(readFileSync(new URL(`../fixtures/cases/${name}.json`, import.meta.url), "utf8"));
}
