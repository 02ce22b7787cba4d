Shape flood(const Grid& grid, set<Cell>& seen, // @started
            int r, int c) {
    int value = grid[r][c];
    seen.insert({r, c});
    Shape cells = {{r, c}}; // @visited
    for (auto [dr, dc] : DIRECTIONS) {
        int nr = r + dr, nc = c + dc;
        if (!holds(grid, nr, nc, value)) continue;
        if (seen.count({nr, nc})) continue;
        for (Cell cell : flood(grid, seen, nr, nc)) // @queued
            cells.push_back(cell);
    }
    return cells; // @stepped-back
}
