from collections import deque  # @bfs

# down, up, right, left
DIRECTIONS = [(1, 0), (-1, 0), (0, 1), (0, -1)]


def solution(game_board, table):  # @start
    pieces = [piece for piece, _ in shapes(table, 1)]  # @find-pieces
    used = [False] * len(pieces)
    filled = 0
    for turn in range(4):  # @round
        game_board = rotate(game_board)
        for hole, cells in shapes(game_board, 0):
            i = find_piece(hole, pieces, used)
            if i is None:
                continue  # @postponed @left-empty
            used[i] = True
            for r, c in cells:
                game_board[r][c] = 1  # @placed
            filled += len(cells)
    return filled  # @finished


def find_piece(hole, pieces, used):
    for i, piece in enumerate(pieces):
        if used[i] or len(piece) != len(hole):  # @skipped
            continue
        if piece == hole:  # @compared
            return i
    return None


def rotate(grid):
    return [list(row) for row in zip(*grid[::-1])]  # @board-turned


def shapes(grid, value):
    seen = set()
    for r, row in enumerate(grid):
        for c, cell in enumerate(row):
            if cell == value and (r, c) not in seen:
                cells = flood(grid, seen, r, c)  # @started @found
                yield offsets(cells), cells


def offsets(cells):
    r0, c0 = cells[0]
    shape = [(r - r0, c - c0) for r, c in cells]  # @shifted
    return sorted(shape)  # @sorted


# @begin flood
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
# @end flood


def holds(grid, r, c, value):
    return (0 <= r < len(grid)
            and 0 <= c < len(grid[0])
            and grid[r][c] == value)
