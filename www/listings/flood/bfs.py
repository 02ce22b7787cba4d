def flood(grid, seen, r, c):
    value = grid[r][c]
    cells = []
    seen.add((r, c))
    queue = deque([(r, c)])  # @queued:first
    while queue:
        r, c = queue.popleft()  # @visited
        cells.append((r, c))
        for dr, dc in DIRECTIONS:
            nr, nc = r + dr, c + dc
            if (nr, nc) in seen:
                continue
            if holds(grid, nr, nc, value):
                seen.add((nr, nc))
                queue.append((nr, nc))  # @queued
    return cells
