Shape flood(const Grid& grid, set<Cell>& seen,
            int r, int c) {
    int value = grid[r][c];
    seen.insert({r, c}); // @visited:first
    Shape cells = {{r, c}};
    for (auto [dr, dc] : DIRECTIONS) {
        int nr = r + dr, nc = c + dc;
        if (!holds(grid, nr, nc, value)) continue;
        if (seen.count({nr, nc})) continue;
        for (Cell cell : flood(grid, seen, nr, nc)) // @visited
            cells.push_back(cell);
    }
    return cells; // @stepped-back
}
