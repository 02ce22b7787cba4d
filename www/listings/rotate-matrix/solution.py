from collections import deque  # @bfs

# up, right, down, left
DIRECTIONS = [(-1, 0), (0, 1), (1, 0), (0, -1)]


def solution(game_board, table):  # @start
    holes = shapes(game_board, 0)  # @find-holes
    pieces = shapes(table, 1)  # @find-pieces
    used = [False] * len(pieces)  # @match
    filled = 0
    for hole in holes:  # @chosen
        i = find_piece(hole, pieces, used)
        if i is None:
            continue  # @left-empty
        used[i] = True
        filled += count(hole)  # @placed
    return filled  # @finished


def find_piece(hole, pieces, used):
    for i, piece in enumerate(pieces):
        if not used[i] and fits(piece, hole):
            return i
    return None


def fits(piece, hole):
    if count(piece) != count(hole):  # @skipped
        return False
    for turn in range(4):
        if turn > 0:
            piece = rotate(piece)
        if box(piece) == box(hole):  # @boxes-compared
            if piece == hole:  # @compared
                return True
    return False


def count(matrix):
    return sum(map(sum, matrix))


def box(matrix):
    return len(matrix), len(matrix[0])


# In short: [list(row) for row in zip(*old[::-1])]
def rotate(old):
    h, w = box(old)
    new = [[0] * h for _ in range(w)]
    for r in range(h):
        for c in range(w):
            new[c][h - 1 - r] = old[r][c]  # @row-turned
    return new


def cut_out(cells):
    top = min(r for r, _ in cells)
    left = min(c for _, c in cells)
    h = max(r for r, _ in cells) - top + 1
    w = max(c for _, c in cells) - left + 1
    matrix = [[0] * w for _ in range(h)]
    for r, c in cells:
        matrix[r - top][c - left] = 1  # @matrix-cut
    return matrix


def shapes(grid, value):
    seen = set()
    found = []
    for r, row in enumerate(grid):
        for c, cell in enumerate(row):
            if cell == value and (r, c) not in seen:
                cells = flood(grid, seen, r, c)  # @started @found
                found.append(cut_out(cells))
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
