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
