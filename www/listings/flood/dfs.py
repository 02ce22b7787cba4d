def flood(grid, seen, r, c):  # @started
    value = grid[r][c]
    seen.add((r, c))
    cells = [(r, c)]  # @visited
    for dr, dc in DIRECTIONS:
        nr, nc = r + dr, c + dc
        if (nr, nc) in seen:
            continue
        if holds(grid, nr, nc, value):
            cells += flood(grid, seen, nr, nc)  # @queued
    return cells  # @stepped-back
