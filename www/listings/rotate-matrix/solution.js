// up, right, down, left
const DIRECTIONS = [
  [-1, 0],
  [0, 1],
  [1, 0],
  [0, -1],
];

function solution(game_board, table) {
  const holes = shapes(game_board, 0); // @start @find-holes
  const pieces = shapes(table, 1); // @find-pieces
  const used = pieces.map(() => false); // @match
  let filled = 0;
  for (const hole of holes) {
    const i = findPiece(hole, pieces, used); // @chosen
    if (i === -1) continue; // @left-empty
    used[i] = true;
    filled += count(hole); // @placed
  }
  return filled; // @finished
}

function findPiece(hole, pieces, used) {
  return pieces.findIndex(
    (piece, i) => !used[i] && fits(piece, hole),
  );
}

function fits(piece, hole) {
  if (count(piece) !== count(hole)) return false; // @skipped
  for (let turn = 0; turn < 4; turn++) {
    if (turn > 0) piece = rotate(piece);
    if (!sameBox(piece, hole)) continue; // @boxes-compared
    if (sameEntries(piece, hole)) return true; // @compared
  }
  return false;
}

function count(matrix) {
  return matrix.flat().filter((v) => v === 1).length;
}

function sameBox(a, b) {
  return (
    a.length === b.length && a[0].length === b[0].length
  );
}

function sameEntries(a, b) {
  return a.every((row, r) =>
    row.every((v, c) => v === b[r][c]),
  );
}

function zeros(h, w) {
  return Array.from({ length: h }, () => Array(w).fill(0));
}

function rotate(old) {
  const [h, w] = [old.length, old[0].length];
  const turned = zeros(w, h);
  for (let r = 0; r < h; r++) {
    for (let c = 0; c < w; c++) {
      turned[c][h - 1 - r] = old[r][c]; // @row-turned
    }
  }
  return turned;
}

function cutOut(cells) {
  const rows = cells.map(([r]) => r);
  const cols = cells.map(([, c]) => c);
  const [top, left] = [
    Math.min(...rows),
    Math.min(...cols),
  ];
  const h = Math.max(...rows) - top + 1;
  const w = Math.max(...cols) - left + 1;
  const matrix = zeros(h, w);
  for (const [r, c] of cells) matrix[r - top][c - left] = 1; // @matrix-cut
  return matrix;
}

function shapes(grid, value) {
  const seen = grid.map((row) => row.map(() => false));
  const found = [];
  for (let r = 0; r < grid.length; r++) {
    for (let c = 0; c < grid[r].length; c++) {
      if (grid[r][c] !== value || seen[r][c]) continue;
      const cells = flood(grid, seen, r, c); // @started @found
      found.push(cutOut(cells));
    }
  }
  return found;
}

// @begin flood
function flood(grid, seen, row, col) {
  const value = grid[row][col];
  const cells = [];
  seen[row][col] = true;
  const queue = [[row, col]]; // @queued:first
  while (queue.length > 0) {
    const [r, c] = queue.shift(); // @visited
    cells.push([r, c]);
    for (const [dr, dc] of DIRECTIONS) {
      const [nr, nc] = [r + dr, c + dc];
      if (!holds(grid, nr, nc, value)) continue;
      if (seen[nr][nc]) continue;
      seen[nr][nc] = true;
      queue.push([nr, nc]); // @queued
    }
  }
  return cells;
}
// @end flood

function holds(grid, r, c, value) {
  return grid[r]?.[c] === value;
}
