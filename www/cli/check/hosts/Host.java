package puzzlefill;

import java.io.*;
import java.lang.reflect.*;
import java.net.*;
import java.nio.charset.StandardCharsets;
import java.nio.file.*;
import java.util.*;
import java.util.concurrent.*;

/** Calls a Java solution for each request, on Java 8 or later. host-process.js describes the protocol. */
public class Host {
    static final int OUTPUT_CAP = 4000;
    static final long STACK_BYTES = 16L << 20;
    static final String MARK = System.getenv("PUZZLE_FILL_MARK");
    /** Let go when the heap is full, to leave room for saying so. */
    static byte[] reserve = new byte[1 << 20];
    static final PrintStream replies = new PrintStream(new FileOutputStream(FileDescriptor.out));

    /** Passes on the start of what is printed. Solutions close their writers, so closing does nothing. */
    static class Capped extends OutputStream {
        int room = OUTPUT_CAP;

        @Override
        public void write(int value) {
            write(new byte[] {(byte) value}, 0, 1);
        }

        @Override
        public void write(byte[] bytes, int start, int length) {
            int kept = Math.min(room, length);
            room -= kept;
            if (kept > 0) replies.write(bytes, start, kept);
        }
    }

    public static void main(String[] args) throws IOException {
        BufferedReader requests = new BufferedReader(new InputStreamReader(System.in));
        BlockingQueue<String> lines = new LinkedBlockingQueue<>();
        Thread worker = new Thread(null, () -> serve(lines), "solution", STACK_BYTES);
        Runtime.getRuntime().addShutdownHook(new Thread(() ->
                send("\"kind\":\"ended\",\"status\":null" + ownLine(worker.getStackTrace()))));
        worker.start();
        // This thread stays free to notice that the command is gone, even during an endless loop.
        for (String line; (line = requests.readLine()) != null; ) lines.add(line);
        Runtime.getRuntime().halt(0);
    }

    static void serve(BlockingQueue<String> lines) {
        try {
            List<String> names = Files.readAllLines(Paths.get("classes.txt"));
            URL[] folder = {Paths.get("classes").toUri().toURL()};
            send("\"kind\":\"ready\"");
            while (true) {
                String[] request = lines.take().split(" ");
                PrintStream printed = new PrintStream(new Capped(), true, "UTF-8");
                System.setOut(printed);
                System.setErr(printed);
                System.setIn(new ByteArrayInputStream(new byte[0]));
                // A new loader loads the classes again, so their static fields start afresh.
                try (URLClassLoader loader = new URLClassLoader(folder, Host.class.getClassLoader().getParent())) {
                    send(call(findSolution(names, loader), grid(request[1]), grid(request[2])));
                }
            }
        } catch (Throwable error) {
            error.printStackTrace(replies);
            Runtime.getRuntime().halt(1);
        }
    }

    static Method findSolution(List<String> names, ClassLoader loader) throws ClassNotFoundException {
        for (String name : names) {
            try {
                return loader.loadClass(name).getDeclaredMethod("solution", int[][].class, int[][].class);
            } catch (NoSuchMethodException absent) {
                // It may be in the next class.
            }
        }
        return null;
    }

    /** An inner class needs an object of the class around it. */
    static Object create(Class<?> type) throws ReflectiveOperationException {
        boolean inner = type.isMemberClass() && !Modifier.isStatic(type.getModifiers());
        Constructor<?> constructor =
                inner ? type.getDeclaredConstructor(type.getEnclosingClass()) : type.getDeclaredConstructor();
        constructor.setAccessible(true);
        return inner ? constructor.newInstance(create(type.getEnclosingClass())) : constructor.newInstance();
    }

    static String call(Method solution, int[][] board, int[][] table) {
        if (solution == null) return cannotRun("missing-solution", "");
        long start = System.nanoTime();
        boolean loaded = false;
        try {
            solution.setAccessible(true);
            Object owner = Modifier.isStatic(solution.getModifiers()) ? null : create(solution.getDeclaringClass());
            loaded = true;
            Object value = solution.invoke(owner, board, table);
            boolean isFloat = (value instanceof Double || value instanceof Float) && ((Number) value).doubleValue() % 1 == 0;
            if (!(isFloat || value instanceof Integer || value instanceof Long || value instanceof Short)) {
                return "\"kind\":\"odd\",\"detail\":" + quote(value + " (" + solution.getReturnType().getSimpleName() + ")");
            }
            long answer = Math.max(-Integer.MAX_VALUE, Math.min(((Number) value).longValue(), Integer.MAX_VALUE));
            return "\"kind\":\"answer\",\"value\":" + answer + ",\"float\":" + isFloat + ",\"ms\":" + (System.nanoTime() - start) / 1e6;
        } catch (Throwable wrapper) {
            if (wrapper instanceof OutOfMemoryError) reserve = null;
            Throwable error = wrapper.getCause() == null ? wrapper : wrapper.getCause();
            String line = ownLine(error.getStackTrace());
            if (!loaded || wrapper instanceof ExceptionInInitializerError) {
                return cannotRun("load-error", error.toString()) + line;
            }
            // A full heap may be held by static fields, so that JVM is not used again.
            if (error instanceof OutOfMemoryError) return "\"kind\":\"ended\",\"signal\":\"memory\"" + line;
            return "\"kind\":\"crashed\",\"message\":" + quote(error.toString()) + line;
        }
    }

    static int[][] grid(String text) {
        String[] rows = text.split(",");
        int[][] grid = new int[rows.length][rows[0].length()];
        for (int row = 0; row < rows.length; row++) {
            for (int col = 0; col < grid[row].length; col++) grid[row][col] = rows[row].charAt(col) - '0';
        }
        return grid;
    }

    static String ownLine(StackTraceElement[] frames) {
        for (StackTraceElement frame : frames) {
            if ("Solution.java".equals(frame.getFileName())) return ",\"line\":" + frame.getLineNumber();
        }
        return "";
    }

    static String cannotRun(String code, String detail) {
        return "\"kind\":\"cannot-run\",\"code\":\"" + code + "\",\"detail\":" + quote(detail);
    }

    static String quote(String text) {
        StringBuilder quoted = new StringBuilder("\"");
        for (char each : text.substring(0, Math.min(text.length(), 300)).toCharArray()) {
            quoted.append("\\u").append(Integer.toHexString(0x10000 | each).substring(1));
        }
        return quoted + "\"";
    }

    static void send(String fields) {
        byte[] bytes = (MARK + "{" + fields + "}\n").getBytes(StandardCharsets.UTF_8);
        replies.write(bytes, 0, bytes.length);
    }
}
