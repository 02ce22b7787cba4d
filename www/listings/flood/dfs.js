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
