// ---- Puzzle Fill's kit starts here. Put your own code back before you submit. ----
// ---- 여기부터는 검사 키트입니다. 제출하기 전에 원래 코드로 되돌리세요. ----
class Solution {
    static final long BUDGET_MS = @BUDGET_MS@, PUZZLE_MS = @PUZZLE_MS@;
    static final int PRINT_CAP = @PRINT_CAP@;
    static final String DIGITS = "@DIGITS@";
    static final java.util.Map<String, byte[]> classFiles = new java.util.HashMap<>();

    public int solution(int[][] game_board, int[][] table) {
        java.io.PrintStream out = System.out, err = System.err;
        Run own = new Run(game_board, table);
        if (classFile("OwnSolution") == null) {
            out.println(sealed("refused"));
            return own.callIn(Solution.class.getClassLoader());
        }
        System.setOut(quiet(out));
        System.setErr(quiet(err));
        out.println(sealed(tryPuzzles()));
        out.flush();
        return own.finish().equals("answer") ? own.answer : -1;
    }

    static String tryPuzzles() {
        long end = System.nanoTime() + BUDGET_MS * 1000000;
        int reached = 0, digest = 0;
        String failure = "";
        for (int index = 0; index < PUZZLES.length; index++) {
            // However slow this machine is, the last and largest puzzle gets its turn.
            if (System.nanoTime() > end) index = PUZZLES.length - 1;
            String packed = PUZZLES[index];
            Run run = new Run(grid(packed, 0), grid(packed, 1));
            String ending = run.finish();
            boolean answered = ending.equals("answer");
            if (failure.isEmpty() && !(answered && run.answer == digit(packed, 1) * 64 + digit(packed, 2)))
                failure = ":" + index + ":" + ending + ":" + (answered ? run.answer : run.error) + ":" + run.line
                    + ":" + java.util.Base64.getUrlEncoder().withoutPadding().encodeToString(run.printed.toByteArray());
            if (!answered) break;
            if (index == reached) {
                reached++;
                digest = digest * 31 + run.answer;
            }
        }
        return reached + ":" + Integer.toHexString(digest) + failure;
    }

    /** One call of your solution, on a thread that can be left behind if it never ends. */
    static class Run extends Thread {
        final int[][] board, table;
        final java.io.ByteArrayOutputStream printed = new java.io.ByteArrayOutputStream();
        volatile String ending = "timeout", error = "";
        volatile int answer, line;

        Run(int[][] board, int[][] table) {
            super(null, null, "solution", 16L << 20);
            this.board = board;
            this.table = table;
            setDaemon(true);
        }

        String finish() {
            start();
            try {
                join(PUZZLE_MS);
            } catch (InterruptedException early) {
                Thread.currentThread().interrupt();
            }
            String result = ending;
            if (result.equals("timeout")) noteLine(getStackTrace());
            return result;
        }

        @Override
        public void run() {
            answer = callIn(new Fresh());
            ending = error.isEmpty() ? "answer" : "crashed";
        }

        int callIn(ClassLoader loader) {
            try {
                Class<?> type = loader.loadClass("OwnSolution");
                java.lang.reflect.Constructor<?> create = type.getDeclaredConstructor();
                java.lang.reflect.Method solution = type.getDeclaredMethod("solution", int[][].class, int[][].class);
                create.setAccessible(true);
                solution.setAccessible(true);
                return ((Number) solution.invoke(create.newInstance(), board, table)).intValue();
            } catch (Throwable wrapper) {
                Throwable cause = wrapper.getCause() == null ? wrapper : wrapper.getCause();
                error = cause.getClass().getName().replaceAll(".*\\.|\\W", "");
                noteLine(cause.getStackTrace());
                return -1;
            }
        }

        void noteLine(StackTraceElement[] frames) {
            for (StackTraceElement frame : frames)
                if (line == 0 && isYours(frame.getClassName())) line = Math.max(0, frame.getLineNumber());
        }
    }

    /** Loads your classes again, so that their static fields start afresh. */
    static class Fresh extends ClassLoader {
        @Override
        protected Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
            byte[] bytes = isYours(name) ? classFile(name) : null;
            if (bytes == null) return Solution.class.getClassLoader().loadClass(name);
            Class<?> loaded = findLoadedClass(name);
            return loaded != null ? loaded : defineClass(name, bytes, 0, bytes.length);
        }
    }

    static boolean isYours(String name) {
        return !name.contains(".") && !name.equals("Solution") && !name.startsWith("Solution$");
    }

    static synchronized byte[] classFile(String name) {
        return classFiles.computeIfAbsent(name, absent -> {
            try (java.io.InputStream file = Solution.class.getResourceAsStream(name + ".class")) {
                return file.readAllBytes();
            } catch (java.io.IOException | RuntimeException refused) {
                return null;
            }
        });
    }

    /** Keeps what a run prints, even one that was left behind, and lets all else through. */
    static java.io.PrintStream quiet(java.io.PrintStream real) {
        return new java.io.PrintStream(new java.io.OutputStream() {
            @Override
            public void write(int value) {
                Thread thread = Thread.currentThread();
                if (!(thread instanceof Run)) real.write(value);
                else if (((Run) thread).printed.size() < PRINT_CAP) ((Run) thread).printed.write(value);
            }

            @Override
            public void flush() {
                real.flush();
            }
        }, true, java.nio.charset.StandardCharsets.UTF_8) {
            @Override
            public void close() {}
        };
    }

    static int digit(String packed, int at) {
        return DIGITS.indexOf(packed.charAt(at));
    }

    static int[][] grid(String packed, int side) {
        int size = digit(packed, 0);
        int[][] grid = new int[size][size];
        for (int cell = 0, bit = side * size * size; cell < size * size; cell++, bit++)
            grid[cell / size][cell % size] = digit(packed, 3 + bit / 6) >> bit % 6 & 1;
        return grid;
    }

    static String sealed(String result) {
        String line = "@TICKET@:" + result + ":";
        return line + Integer.toHexString(line.hashCode()) + ";";
    }

    static final String[] PUZZLES = {@PUZZLES@};
}
