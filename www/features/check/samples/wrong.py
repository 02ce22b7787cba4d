from collections import deque


def solution(game_board, table):
    holes = find_shapes(game_board, 0)
    pieces = find_shapes(table, 1)
    print("holes:", holes)
    print("pieces:", pieces)
    filled = 0
    for hole in holes:
        for piece in pieces:
            if fits(piece, hole):
                pieces.remove(piece)
                filled += len(hole)
                break
    return filled


def find_shapes(grid, value):
    n = len(grid)
    visited = [[False] * n for _ in range(n)]
    shapes = []
    for row in range(n):
        for col in range(n):
            if grid[row][col] != value or visited[row][col]:
                continue
            cells = []
            queue = deque([(row, col)])
            while queue:
                r, c = queue.popleft()
                visited[r][c] = True
                cells.append((r, c))
                for nr, nc in (r - 1, c), (r, c + 1), (r + 1, c), (r, c - 1):
                    if 0 <= nr < n and 0 <= nc < n:
                        if grid[nr][nc] == value and not visited[nr][nc]:
                            queue.append((nr, nc))
            shapes.append(align(cells))
    return shapes


def align(cells):
    top = min(r for r, c in cells)
    left = min(c for r, c in cells)
    return sorted((r - top, c - left) for r, c in cells)


def fits(piece, hole):
    for _ in range(4):
        if piece == hole:
            return True
        piece = align([(c, -r) for r, c in piece])
    return False
