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
  const bins = new Map(); // @key-pieces
  for (const piece of pieces) {
    const key = keyOf(piece);
    bins.set(key, (bins.get(key) ?? 0) + 1); // @binned
  }
  let filled = 0; // @look-up
  for (const hole of holes) {
    const key = keyOf(hole);
    const count = bins.get(key) ?? 0; // @looked-up
    if (count === 0) continue; // @left-empty
    bins.set(key, count - 1); // @placed
    filled += hole.length;
  }
  return filled; // @finished
}

function keyOf(shape) {
  const forms = [shape]; // @chosen
  for (let turn = 1; turn < 4; turn++) {
    forms.push(align(rotate(forms[turn - 1]))); // @formed
  }
  return forms.map((form) => form.join(" ")).sort()[0]; // @keyed
}

function rotate(cells) {
  return cells.map(([r, c]) => [c, -r]);
}

function align(cells) {
  const top = Math.min(...cells.map(([r]) => r));
  const left = Math.min(...cells.map(([, c]) => c));
  return cells
    .map(([r, c]) => [r - top, c - left]) // @shifted
    .sort((a, b) => a[0] - b[0] || a[1] - b[1]); // @sorted
}

function shapes(grid, value) {
  const seen = grid.map((row) => row.map(() => false));
  const found = [];
  for (let r = 0; r < grid.length; r++) {
    for (let c = 0; c < grid[r].length; c++) {
      if (grid[r][c] !== value || seen[r][c]) continue;
      const cells = flood(grid, seen, r, c); // @started @found
      found.push(align(cells));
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
