from collections import Counter
from collections import deque  # @bfs

# up, right, down, left
DIRECTIONS = [(-1, 0), (0, 1), (1, 0), (0, -1)]


def solution(game_board, table):  # @start
    holes = shapes(game_board, 0)  # @find-holes
    pieces = shapes(table, 1)  # @find-pieces
    bins = Counter()  # @key-pieces
    for piece in pieces:
        bins[key_of(piece)] += 1  # @binned
    filled = 0  # @look-up
    for hole in holes:
        key = key_of(hole)
        if bins[key] == 0:  # @looked-up
            continue  # @left-empty
        bins[key] -= 1  # @placed
        filled += len(hole)
    return filled  # @finished


def key_of(shape):
    forms = [shape]  # @chosen
    for _ in range(3):
        forms.append(align(rotate(forms[-1])))  # @formed
    return tuple(min(forms))  # @keyed


def rotate(cells):
    return [(c, -r) for r, c in cells]


def align(cells):
    top = min(r for r, _ in cells)
    left = min(c for _, c in cells)
    cells = [(r - top, c - left) for r, c in cells]  # @shifted
    return sorted(cells)  # @sorted


def shapes(grid, value):
    seen = set()
    found = []
    for r, row in enumerate(grid):
        for c, cell in enumerate(row):
            if cell == value and (r, c) not in seen:
                cells = flood(grid, seen, r, c)  # @started @found
                found.append(align(cells))
    return found


# @begin flood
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
# @end flood


def holds(grid, r, c, value):
    return (0 <= r < len(grid)
            and 0 <= c < len(grid[0])
            and grid[r][c] == value)
