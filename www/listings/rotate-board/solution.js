// down, up, right, left
const DIRECTIONS = [
  [1, 0],
  [-1, 0],
  [0, 1],
  [0, -1],
];

function solution(game_board, table) {
  const pieces = Array.from(shapes(table, 1), offsets); // @start @find-pieces
  const used = pieces.map(() => false);
  let board = game_board;
  let filled = 0;
  for (let turn = 0; turn < 4; turn++) {
    board = rotate(board); // @round
    for (const cells of shapes(board, 0)) {
      const hole = offsets(cells);
      const i = findPiece(hole, pieces, used);
      if (i === -1) continue; // @postponed @left-empty
      used[i] = true;
      for (const [r, c] of cells) board[r][c] = 1; // @placed
      filled += cells.length;
    }
  }
  return filled; // @finished
}

function findPiece(hole, pieces, used) {
  for (const [i, piece] of pieces.entries()) {
    if (used[i] || piece.length !== hole.length) continue; // @skipped
    if (same(piece, hole)) return i; // @compared
  }
  return -1;
}

function same(a, b) {
  return a.every(
    ([r, c], i) => r === b[i][0] && c === b[i][1],
  );
}

function rotate(grid) {
  const column = (c) => grid.map((row) => row[c]);
  return grid[0].map((_, c) => column(c).reverse()); // @board-turned
}

function* shapes(grid, value) {
  const seen = grid.map((row) => row.map(() => false));
  for (let r = 0; r < grid.length; r++) {
    for (let c = 0; c < grid[r].length; c++) {
      if (grid[r][c] !== value || seen[r][c]) continue;
      yield flood(grid, seen, r, c); // @started @found
    }
  }
}

function offsets(cells) {
  const [r0, c0] = cells[0];
  return cells
    .map(([r, c]) => [r - r0, c - c0]) // @shifted
    .sort((a, b) => a[0] - b[0] || a[1] - b[1]); // @sorted
}

// @begin flood
function flood(grid, seen, r, c) {
  const value = grid[r][c];
  seen[r][c] = true; // @visited:first
  const cells = [[r, c]];
  for (const [dr, dc] of DIRECTIONS) {
    const [nr, nc] = [r + dr, c + dc];
    if (!holds(grid, nr, nc, value)) continue;
    if (seen[nr][nc]) continue;
    cells.push(...flood(grid, seen, nr, nc)); // @visited
  }
  return cells; // @stepped-back
}
// @end flood

function holds(grid, r, c, value) {
  return grid[r]?.[c] === value;
}
