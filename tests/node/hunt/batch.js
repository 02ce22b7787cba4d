// Runs many programs of one language on one list of puzzles, compiling them all at once.

import { spawn, spawnSync } from "node:child_process";
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { BRIEF_JAVA, BRIEF_JAVAC, toolchain } from "../toolchains.js";

/** A program that gives no answer for this long is in an endless loop. */
const PATIENCE_MS = 2000;

// Each host takes a program's number, reads puzzles.txt (a side, then both grids' cells, again and
// again), and prints "ready" and then an answer a line.
const HOSTS = {
  py: `
import importlib, sys
solution = importlib.import_module("m" + sys.argv[1]).solution
print("ready", flush=True)
for line in open("puzzles.txt"):
    n, *cells = map(int, line.split())
    rows = [cells[at:at + n] for at in range(0, len(cells), n)]
    print(solution(rows[:n], rows[n:]), flush=True)`,
  js: `
const fs = require("node:fs");
const solution = new Function(fs.readFileSync("m" + process.argv[2] + ".js") + ";return solution")();
fs.writeSync(1, "ready\\n");
for (const line of fs.readFileSync("puzzles.txt", "utf8").split("\\n")) {
  const [n, ...cells] = line.split(" ").map(Number);
  const rows = Array.from({ length: 2 * n }, () => cells.splice(0, n));
  fs.writeSync(1, solution(rows.slice(0, n), rows.slice(n)) + "\\n");
}`,
  java: `
public class Host {
    public static void main(String[] args) throws Exception {
        var maker = Class.forName("m" + args[0] + ".Solution").getConstructor();
        var solution = maker.getDeclaringClass().getMethod("solution", int[][].class, int[][].class);
        var in = new java.io.StreamTokenizer(new java.io.BufferedReader(new java.io.FileReader("puzzles.txt")));
        System.out.println("ready");
        while (in.nextToken() != in.TT_EOF) {
            int[][][] grids = new int[2][(int) in.nval][(int) in.nval];
            for (var grid : grids) for (var row : grid) for (int c = 0; c < row.length; c++) {
                in.nextToken();
                row[c] = (int) in.nval;
            }
            System.out.println(solution.invoke(maker.newInstance(), grids[0], grids[1]));
        }
    }
}`,
  cpp: `
int main(int, char** args) {
    std::ifstream in("puzzles.txt");
    auto solution = pick(std::stoi(args[1]));
    std::cout << "ready" << std::endl;
    for (int n; in >> n;) {
        std::vector<std::vector<int>> board(n, std::vector<int>(n)), table = board;
        for (auto* grid : {&board, &table}) for (auto& row : *grid) for (int& cell : row) in >> cell;
        std::cout << solution(board, table) << std::endl;
    }
}`,
};

/** For each language: writes the programs with these numbers, and gives the commands to build and to run. */
const LAYOUTS = {
  py(write, sources, numbers) {
    for (const number of numbers) write(`m${number}.py`, sources[number]);
    return { run: [toolchain("py"), "-B", write("host.py", HOSTS.py)] };
  },
  js(write, sources, numbers) {
    for (const number of numbers) write(`m${number}.js`, sources[number]);
    return { run: [toolchain("js"), "--max-old-space-size=256", write("host.cjs", HOSTS.js)] };
  },
  java(write, sources, numbers) {
    const files = numbers.map((number) =>
      write(
        `m${number}/Solution.java`,
        `package m${number};${sources[number].replace("class Solution", "public $&")}`,
      ),
    );
    return {
      build: [
        toolchain("java"),
        ...BRIEF_JAVAC,
        "-Xmaxerrs",
        "9999",
        ...files,
        write("Host.java", HOSTS.java),
      ],
      run: ["java", "-Xmx256m", ...BRIEF_JAVA, "-cp", ".", "Host"],
    };
  },
  cpp(write, sources, numbers, folder) {
    const includes = new Set(sources.flatMap((source) => source.match(/^#include.*/gm)));
    const main = [
      ...includes,
      "#include <fstream>\n#include <iostream>",
      ...numbers.map(
        (number) => `namespace m${number} {\n#include "${write(`m${number}.h`, sources[number])}"\n}`,
      ),
      `auto pick(int number) { switch (number) { default:`,
      ...numbers.map((number) => `case ${number}: return m${number}::solution;`),
      `} }${HOSTS.cpp}`,
    ];
    const flags = ["-std=c++17", "-O0", "-w", "-D_GLIBCXX_ASSERTIONS", "-o", "host.exe"];
    return {
      build: [toolchain("cpp"), ...flags, write("host.cpp", main.join("\n"))],
      run: [join(folder, "host.exe")],
    };
  },
};

/** Builds the programs, dropping those that the compiler refuses. */
function build(language, sources, folder) {
  function write(name, text) {
    mkdirSync(join(folder, name, ".."), { recursive: true });
    writeFileSync(join(folder, name), text);
    return name;
  }
  let numbers = [...sources.keys()];
  for (;;) {
    const { build, run } = LAYOUTS[language](write, sources, numbers, folder);
    const result =
      build && spawnSync(build[0], build.slice(1), { cwd: folder, encoding: "utf8", maxBuffer: 2 ** 28 });
    if (!result?.status) return { numbers, run };
    const refused = [...result.stderr.matchAll(/^(?:\.\/)?m(\d+)\b.*(?:error|required from here)/gm)].map(
      (found) => Number(found[1]),
    );
    if (refused.length === 0) throw new Error(result.stderr);
    numbers = numbers.filter((number) => !refused.includes(number));
  }
}

async function firstFailure([command, ...args], number, folder, puzzles) {
  const child = spawn(command, [...args, `${number}`], { cwd: folder, stdio: ["ignore", "pipe", "ignore"] });
  const exited = new Promise((resolve) => child.on("close", resolve));
  let timer;
  let index;
  for await (const line of createInterface({ input: child.stdout })) {
    if (index === undefined) index = 0;
    else if (line === `${puzzles[index].expected}`) index += 1;
    else break;
    timer = timer?.refresh() ?? setTimeout(() => child.kill("SIGKILL"), PATIENCE_MS);
  }
  clearTimeout(timer);
  child.kill("SIGKILL");
  child.stdout.resume();
  await exited;
  return index;
}

/**
 * For each program, the index of the first puzzle that it gets wrong, crashes on or never finishes.
 * That is `puzzles.length` if there is none, and undefined if the program does not compile or load.
 */
export async function firstFailures(language, sources, puzzles) {
  const folder = mkdtempSync(join(tmpdir(), "puzzle-fill-mutants-"));
  try {
    const lines = puzzles.map(({ gameBoard, table }) => [table.length, gameBoard, table].flat(2).join(" "));
    writeFileSync(join(folder, "puzzles.txt"), lines.join("\n"));
    const { numbers, run } = build(language, sources, folder);
    const results = sources.map(() => undefined);
    for (const number of numbers) results[number] = await firstFailure(run, number, folder, puzzles);
    return results;
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}
