import java.util.*;

class Solution {
    // down, up, right, left
    static final int[][] DIRECTIONS =
        {{1, 0}, {-1, 0}, {0, 1}, {0, -1}};

    public int solution(int[][] game_board, int[][] table) { // @start
        List<int[][]> pieces = readPieces(table); // @find-pieces
        boolean[] used = new boolean[pieces.size()];
        int filled = 0;
        for (int turn = 0; turn < 4; turn++) { // @round
            game_board = rotate(game_board);
            filled += fill(game_board, pieces, used);
        }
        return filled; // @finished
    }

    List<int[][]> readPieces(int[][] table) {
        int height = table.length, width = table[0].length;
        boolean[][] seen = new boolean[height][width];
        List<int[][]> pieces = new ArrayList<>();
        for (int r = 0; r < height; r++) {
            for (int c = 0; c < width; c++) {
                if (table[r][c] != 1) continue;
                if (seen[r][c]) continue;
                var cells = flood(table, seen, r, c); // @started:table @found:table
                pieces.add(offsets(cells));
            }
        }
        return pieces;
    }

    int fill(int[][] board, List<int[][]> pieces,
             boolean[] used) {
        int height = board.length, width = board[0].length;
        boolean[][] seen = new boolean[height][width];
        int filled = 0;
        for (int r = 0; r < height; r++) {
            for (int c = 0; c < width; c++) {
                if (board[r][c] != 0) continue;
                if (seen[r][c]) continue;
                var cells = flood(board, seen, r, c); // @started:board @found:board
                int[][] hole = offsets(cells);
                int i = findPiece(hole, pieces, used);
                if (i == -1) continue; // @postponed @left-empty
                used[i] = true;
                for (int[] cell : cells)
                    board[cell[0]][cell[1]] = 1; // @placed
                filled += cells.size();
            }
        }
        return filled;
    }

    int findPiece(int[][] hole, List<int[][]> pieces,
                  boolean[] used) {
        for (int i = 0; i < pieces.size(); i++) {
            if (used[i]) continue;
            int[][] piece = pieces.get(i);
            if (piece.length != hole.length) continue; // @skipped
            if (Arrays.deepEquals(piece, hole)) return i; // @compared
        }
        return -1;
    }

    int[][] rotate(int[][] grid) {
        int height = grid.length, width = grid[0].length;
        int[][] turned = new int[width][height];
        for (int r = 0; r < height; r++)
            for (int c = 0; c < width; c++)
                turned[c][height - 1 - r] = grid[r][c]; // @board-turned
        return turned;
    }

    int[][] offsets(List<int[]> cells) {
        int r0 = cells.get(0)[0], c0 = cells.get(0)[1];
        int[][] shape = new int[cells.size()][];
        for (int i = 0; i < shape.length; i++) {
            int r = cells.get(i)[0], c = cells.get(i)[1];
            shape[i] = new int[] {r - r0, c - c0}; // @shifted
        }
        Arrays.sort(shape, Arrays::compare); // @sorted
        return shape;
    }

    // @begin flood
    List<int[]> flood(int[][] grid, boolean[][] seen,
                      int r, int c) {
        int value = grid[r][c];
        List<int[]> cells = new ArrayList<>();
        seen[r][c] = true; // @visited:first
        cells.add(new int[] {r, c});
        for (int[] d : DIRECTIONS) {
            int nr = r + d[0], nc = c + d[1];
            if (!holds(grid, nr, nc, value)) continue;
            if (seen[nr][nc]) continue;
            cells.addAll(flood(grid, seen, nr, nc)); // @visited
        }
        return cells; // @stepped-back
    }
    // @end flood

    boolean holds(int[][] grid, int r, int c, int value) {
        return 0 <= r && r < grid.length
            && 0 <= c && c < grid[0].length
            && grid[r][c] == value;
    }
}
