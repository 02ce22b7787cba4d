import java.util.*;

class Solution {
    // up, right, down, left
    static final int[][] DIRECTIONS =
        {{-1, 0}, {0, 1}, {1, 0}, {0, -1}};

    public int solution(int[][] game_board, int[][] table) { // @start
        List<int[][]> holes = shapes(game_board, 0); // @find-holes
        List<int[][]> pieces = shapes(table, 1); // @find-pieces
        boolean[] used = new boolean[pieces.size()]; // @match
        int filled = 0;
        for (int[][] hole : holes) { // @chosen
            int i = findPiece(hole, pieces, used);
            if (i == -1) continue; // @left-empty
            used[i] = true;
            filled += count(hole); // @placed
        }
        return filled; // @finished
    }

    int findPiece(int[][] hole, List<int[][]> pieces,
                  boolean[] used) {
        for (int i = 0; i < pieces.size(); i++) {
            if (!used[i] && fits(pieces.get(i), hole))
                return i;
        }
        return -1;
    }

    boolean fits(int[][] piece, int[][] hole) {
        if (count(piece) != count(hole)) return false; // @skipped
        for (int turn = 0; turn < 4; turn++) {
            if (turn > 0) piece = rotate(piece);
            if (!sameBox(piece, hole)) continue; // @boxes-compared
            if (Arrays.deepEquals(piece, hole)) return true; // @compared
        }
        return false;
    }

    int count(int[][] matrix) {
        int cells = 0;
        for (int[] row : matrix)
            for (int value : row) cells += value;
        return cells;
    }

    boolean sameBox(int[][] a, int[][] b) {
        return a.length == b.length
            && a[0].length == b[0].length;
    }

    int[][] rotate(int[][] old) {
        int h = old.length, w = old[0].length;
        int[][] turned = new int[w][h];
        for (int r = 0; r < h; r++)
            for (int c = 0; c < w; c++)
                turned[c][h - 1 - r] = old[r][c]; // @row-turned
        return turned;
    }

    int[][] cutOut(List<int[]> cells) {
        int top = cells.get(0)[0], bottom = top;
        int left = cells.get(0)[1], right = left;
        for (int[] cell : cells) {
            top = Math.min(top, cell[0]);
            bottom = Math.max(bottom, cell[0]);
            left = Math.min(left, cell[1]);
            right = Math.max(right, cell[1]);
        }
        int h = bottom - top + 1, w = right - left + 1;
        int[][] matrix = new int[h][w];
        for (int[] cell : cells)
            matrix[cell[0] - top][cell[1] - left] = 1; // @matrix-cut
        return matrix;
    }

    List<int[][]> shapes(int[][] grid, int value) {
        int height = grid.length, width = grid[0].length;
        boolean[][] seen = new boolean[height][width];
        List<int[][]> found = new ArrayList<>();
        for (int r = 0; r < height; r++) {
            for (int c = 0; c < width; c++) {
                if (grid[r][c] != value) continue;
                if (seen[r][c]) continue;
                var cells = flood(grid, seen, r, c); // @started @found
                found.add(cutOut(cells));
            }
        }
        return found;
    }

    // @begin flood
    List<int[]> flood(int[][] grid, boolean[][] seen,
                      int r, int c) {
        int value = grid[r][c];
        List<int[]> cells = new ArrayList<>();
        Queue<int[]> queue = new ArrayDeque<>();
        seen[r][c] = true;
        queue.add(new int[] {r, c}); // @queued:first
        while (!queue.isEmpty()) {
            int[] cell = queue.poll(); // @visited
            cells.add(cell);
            for (int[] d : DIRECTIONS) {
                int nr = cell[0] + d[0];
                int nc = cell[1] + d[1];
                if (!holds(grid, nr, nc, value)) continue;
                if (seen[nr][nc]) continue;
                seen[nr][nc] = true;
                queue.add(new int[] {nr, nc}); // @queued
            }
        }
        return cells;
    }
    // @end flood

    boolean holds(int[][] grid, int r, int c, int value) {
        return 0 <= r && r < grid.length
            && 0 <= c && c < grid[0].length
            && grid[r][c] == value;
    }
}
