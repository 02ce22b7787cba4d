# @find skeleton
def find_shapes(grid, value):
    shapes = []
    # TODO
    return shapes

# @find
def find_shapes(grid, value):
    size, seen, shapes = len(grid), set(), []
    for row in range(size):
        for col in range(size):
            if grid[row][col] != value or (row, col) in seen:
                continue
            seen.add((row, col))
            cells = [(row, col)]
            for r, c in cells:  # the list grows as it is read, like a queue
                for nr, nc in (r - 1, c), (r, c + 1), (r + 1, c), (r, c - 1):
                    inside = 0 <= nr < size and 0 <= nc < size
                    if inside and grid[nr][nc] == value and (nr, nc) not in seen:
                        seen.add((nr, nc))
                        cells.append((nr, nc))
            shapes.append(cells)
    return shapes

# @align skeleton
def align(shape):
    # TODO
    return shape

# @align
def align(shape):
    top = min(r for r, c in shape)
    left = min(c for r, c in shape)
    return sorted((r - top, c - left) for r, c in shape)

# @align matrix
def align(shape):
    return shape

# @turn skeleton
def rotate(shape):
    # TODO
    return shape

# @turn
def rotate(shape):
    return [(c, -r) for r, c in shape]

# @turn matrix
def rotate(shape):
    return [list(row) for row in zip(*shape[::-1])]

# @fit skeleton
def fits(piece, hole):
    # TODO
    return False

# @fit
def fits(piece, hole):
    for _ in range(4):
        if piece == hole:
            return True
        piece = align(rotate(piece))
    return False

# @fit matrix
def fits(piece, hole):
    for _ in range(4):
        if list(map(list, piece)) == list(map(list, hole)):
            return True
        piece = rotate(piece)
    return False

# @solution skeleton
def solution(game_board, table):
    holes = [align(shape) for shape in find_shapes(game_board, 0)]
    pieces = [align(shape) for shape in find_shapes(table, 1)]
    filled = 0
    # TODO
    return filled

# @solution
def solution(game_board, table):
    holes = [align(shape) for shape in find_shapes(game_board, 0)]
    pieces = [align(shape) for shape in find_shapes(table, 1)]
    filled = 0
    for hole in holes:
        for i, piece in enumerate(pieces):
            if fits(piece, hole):
                filled += SIZE
                del pieces[i]
                break
    return filled

# @size
len(hole)

# @size matrix
sum(map(sum, hole))

# @caller
def solution(game_board, table):
    return pf_try(find_shapes, align, rotate, fits)

# @tester
import copy

def plain(value, depth=0):
    if isinstance(value, int):
        return value
    if depth > 4 or value is None or isinstance(value, (str, float)):
        return repr(value)
    items = value if hasattr(value, "__len__") else vars(value).values() if hasattr(value, "__dict__") else None
    if items is None:
        return repr(value)
    items = [plain(item, depth + 1) for item in list(items)[:101]]
    return sorted(items, key=repr) if isinstance(value, (set, frozenset)) else items

def record(tree, options, run, emit):
    def try_cases(find_shapes, align, rotate, fits):
        for at, case in enumerate(options["cases"]):
            found = [find_shapes(copy.deepcopy(grid), case["value"]) for grid in case["grids"]]
            if options["step"] == "find":
                emit([0, plain(list(found[0]) if hasattr(found[0], "__next__") else found[0])])
                continue
            shapes = [next(iter(each)) for each in found]
            if options["step"] == "align":
                shape = shapes[0][::-1] if at % 2 and isinstance(shapes[0], (list, tuple)) else shapes[0]
                emit([plain(shape), plain(align(shape))])
            elif options["step"] == "turn":
                shape = align(shapes[0])
                emit([plain(shape), plain(rotate(shape))])
            else:
                emit([0, plain(fits(*map(align, shapes)))])
        return 0

    run(tree, {"pf_try": try_cases})
