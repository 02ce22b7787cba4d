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
            filled += hole.length; // @placed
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
        if (piece.length != hole.length) return false; // @skipped
        for (int turn = 0; turn < 4; turn++) {
            if (turn > 0) piece = align(rotate(piece));
            if (Arrays.deepEquals(piece, hole)) return true; // @compared
        }
        return false;
    }

    List<int[]> rotate(int[][] cells) {
        List<int[]> turned = new ArrayList<>();
        for (int[] cell : cells)
            turned.add(new int[] {cell[1], -cell[0]}); // @piece-turned
        return turned;
    }

    int[][] align(List<int[]> cells) {
        int top = cells.get(0)[0], left = cells.get(0)[1];
        for (int[] cell : cells) {
            top = Math.min(top, cell[0]);
            left = Math.min(left, cell[1]);
        }
        int[][] shape = new int[cells.size()][];
        for (int i = 0; i < shape.length; i++) {
            int r = cells.get(i)[0], c = cells.get(i)[1];
            shape[i] = new int[] {r - top, c - left}; // @shifted
        }
        Arrays.sort(shape, Arrays::compare); // @sorted
        return shape;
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
                found.add(align(cells));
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
