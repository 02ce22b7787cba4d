def flood(grid, seen, r, c):
    value = grid[r][c]
    seen.add((r, c))  # @visited:first
    cells = [(r, c)]
    for dr, dc in DIRECTIONS:
        nr, nc = r + dr, c + dc
        if (nr, nc) in seen:
            continue
        if holds(grid, nr, nc, value):
            cells += flood(grid, seen, nr, nc)  # @visited
    return cells  # @stepped-back
