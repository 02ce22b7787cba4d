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
