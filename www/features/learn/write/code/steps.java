// @find skeleton
List<List<int[]>> findShapes(int[][] grid, int value) {
    List<List<int[]>> shapes = new ArrayList<>();
    // TODO
    return shapes;
}

// @find
List<List<int[]>> findShapes(int[][] grid, int value) {
    int size = grid.length;
    boolean[][] seen = new boolean[size][size];
    List<List<int[]>> shapes = new ArrayList<>();
    for (int row = 0; row < size; row++) {
        for (int col = 0; col < size; col++) {
            if (grid[row][col] != value || seen[row][col]) continue;
            seen[row][col] = true;
            List<int[]> cells = new ArrayList<>();
            cells.add(new int[] {row, col});
            for (int i = 0; i < cells.size(); i++) { // the list grows as it is read, like a queue
                for (int[] step : new int[][] {{-1, 0}, {0, 1}, {1, 0}, {0, -1}}) {
                    int r = cells.get(i)[0] + step[0], c = cells.get(i)[1] + step[1];
                    if (r < 0 || r >= size || c < 0 || c >= size) continue;
                    if (grid[r][c] != value || seen[r][c]) continue;
                    seen[r][c] = true;
                    cells.add(new int[] {r, c});
                }
            }
            shapes.add(cells);
        }
    }
    return shapes;
}

// @align skeleton
List<int[]> align(List<int[]> shape) {
    // TODO
    return shape;
}

// @align
List<int[]> align(List<int[]> shape) {
    int top = shape.stream().mapToInt(cell -> cell[0]).min().getAsInt();
    int left = shape.stream().mapToInt(cell -> cell[1]).min().getAsInt();
    List<int[]> aligned = new ArrayList<>();
    for (int[] cell : shape) aligned.add(new int[] {cell[0] - top, cell[1] - left});
    aligned.sort(Arrays::compare);
    return aligned;
}

// @align matrix
int[][] align(int[][] shape) {
    return shape;
}

// @turn skeleton
SHAPE rotate(SHAPE shape) {
    // TODO
    return shape;
}

// @turn
List<int[]> rotate(List<int[]> shape) {
    List<int[]> turned = new ArrayList<>();
    for (int[] cell : shape) turned.add(new int[] {cell[1], -cell[0]});
    return turned;
}

// @turn matrix
int[][] rotate(int[][] shape) {
    int[][] turned = new int[shape[0].length][shape.length];
    for (int r = 0; r < shape.length; r++)
        for (int c = 0; c < shape[0].length; c++) turned[c][shape.length - 1 - r] = shape[r][c];
    return turned;
}

// @fit skeleton
boolean fits(SHAPE piece, SHAPE hole) {
    // TODO
    return false;
}

// @fit
boolean fits(List<int[]> piece, List<int[]> hole) {
    if (piece.size() != hole.size()) return false;
    for (int turn = 0; turn < 4; turn++) {
        if (Arrays.deepEquals(piece.toArray(), hole.toArray())) return true;
        piece = align(rotate(piece));
    }
    return false;
}

// @fit matrix
boolean fits(int[][] piece, int[][] hole) {
    for (int turn = 0; turn < 4; turn++) {
        if (Arrays.deepEquals(piece, hole)) return true;
        piece = rotate(piece);
    }
    return false;
}

// @solution skeleton
public int solution(int[][] game_board, int[][] table) {
    List<SHAPE> holes = new ArrayList<>(), pieces = new ArrayList<>();
    for (var shape : findShapes(game_board, 0)) holes.add(align(shape));
    for (var shape : findShapes(table, 1)) pieces.add(align(shape));
    int filled = 0;
    // TODO
    return filled;
}

// @solution
public int solution(int[][] game_board, int[][] table) {
    List<SHAPE> holes = new ArrayList<>(), pieces = new ArrayList<>();
    for (var shape : findShapes(game_board, 0)) holes.add(align(shape));
    for (var shape : findShapes(table, 1)) pieces.add(align(shape));
    int filled = 0;
    for (var hole : holes) {
        for (int i = 0; i < pieces.size(); i++) {
            if (!fits(pieces.get(i), hole)) continue;
            filled += SIZE;
            pieces.remove(i);
            break;
        }
    }
    return filled;
}

// @size
hole.size()

// @size matrix
Arrays.stream(hole).flatMapToInt(Arrays::stream).sum()

// @shape
List<int[]>

// @shape matrix
int[][]

// @tester
String pfShow(Object value) {
    if (value == null || value instanceof Number || value instanceof Boolean) return String.valueOf(value);
    List<String> items = new ArrayList<>();
    try {
        if (value instanceof Iterable) for (Object item : (Iterable<?>) value) items.add(pfShow(item));
        else if (value.getClass().isArray())
            for (int i = 0; i < java.lang.reflect.Array.getLength(value); i++) items.add(pfShow(java.lang.reflect.Array.get(value, i)));
        else for (var field : value.getClass().getDeclaredFields()) {
            if (field.getType() != int.class || java.lang.reflect.Modifier.isStatic(field.getModifiers())) continue;
            field.setAccessible(true);
            items.add(pfShow(field.get(value)));
        }
    } catch (ReflectiveOperationException | RuntimeException unreadable) {
        return "null";
    }
    if (value instanceof Set) Collections.sort(items);
    return "[" + String.join(",", items) + "]";
}

<T> T pfKept(T value) { return value; }

<T> T pfFirst(List<T> shapes) { return shapes.get(0); }

<T> T pfReversed(T shape) {
    if (shape instanceof List) Collections.reverse((List<?>) shape);
    return shape;
}

public int solution(int[][] game_board, int[][] table) {
    List<String> calls = new ArrayList<>();
    CALLS
    System.out.println("\nMARK" + String.join(",", calls) + ";");
    return 0;
}

// @call
{ var pfGiven = GIVEN; calls.add("[" + pfShow(pfGiven) + "," + pfShow(GOT) + "]"); }

// @grid
new int[][] ROWS
