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
