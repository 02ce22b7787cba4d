function flood(grid, seen, r, c) {
  const value = grid[r][c]; // @started
  seen[r][c] = true;
  const cells = [[r, c]]; // @visited
  for (const [dr, dc] of DIRECTIONS) {
    const [nr, nc] = [r + dr, c + dc];
    if (!holds(grid, nr, nc, value)) continue;
    if (seen[nr][nc]) continue;
    cells.push(...flood(grid, seen, nr, nc)); // @queued
  }
  return cells; // @stepped-back
}
