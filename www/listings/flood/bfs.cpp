Shape flood(const Grid& grid, set<Cell>& seen,
            int row, int col) {
    int value = grid[row][col];
    Shape cells;
    deque<Cell> queue;
    seen.insert({row, col});
    queue.push_back({row, col}); // @queued:first
    while (!queue.empty()) {
        auto [r, c] = queue.front();
        queue.pop_front(); // @visited
        cells.push_back({r, c});
        for (auto [dr, dc] : DIRECTIONS) {
            int nr = r + dr, nc = c + dc;
            if (!holds(grid, nr, nc, value)) continue;
            if (seen.count({nr, nc})) continue;
            seen.insert({nr, nc});
            queue.push_back({nr, nc}); // @queued
        }
    }
    return cells;
}
