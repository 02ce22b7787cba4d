// Reads the listings, and runs programs in any of their languages on many puzzles in one process.

import { execFileSync } from "node:child_process";
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { patch } from "../../www/listings/patch.js";
import { splice } from "../../www/listings/splice.js";
import { BRIEF_JAVA, BRIEF_JAVAC, toolchain } from "./toolchains.js";

export const STRATEGIES = ["rotate-piece", "rotate-table", "rotate-board", "rotate-matrix", "canonical"];

export const readListingFile = (path) =>
  readFileSync(new URL(`../../www/listings/${path}`, import.meta.url), "utf8");

export const ownTraversal = (strategy) => (strategy === "rotate-board" ? "dfs" : "bfs");

/** The lines that the page shows. `toSource` makes them a program. */
export function listing(strategy, language, traversal = ownTraversal(strategy)) {
  const solution = readListingFile(`${strategy}/solution.${language}`);
  return splice(solution, readListingFile(`flood/${traversal}.${language}`), traversal);
}

/** The program that makes a trace's mistake. */
export function mistakenListing({ strategy, traversal, mistake }, language = "py") {
  return patch(listing(strategy, language, traversal), readListingFile(`mistakes/${mistake}.diff`), language);
}

// Each driver reads the number of puzzles, then each grid as its height, its width and its cells.
// It prints this after each program's answers.
const END = "end";

const PYTHON_DRIVER = `
import sys
words = sys.stdin.read().split()
def grid():
    height, width = next(numbers), next(numbers)
    return [[next(numbers) for _ in range(width)] for _ in range(height)]
for name in sys.argv[1:]:
    solution, numbers = __import__(name).solution, map(int, words)
    for _ in range(next(numbers)):
        print(solution(grid(), grid()))
    print("${END}")
`;

/** @param {string[]} classes */
const javaDriver = (classes) => `
import java.util.*;
public class Main {
    static int[][] grid(Iterator<Integer> in) {
        int[][] grid = new int[in.next()][in.next()];
        for (int[] row : grid) for (int c = 0; c < row.length; c++) row[c] = in.next();
        return grid;
    }
    public static void main(String[] args) throws Exception {
        List<Integer> numbers = new ArrayList<>();
        for (String word : new String(System.in.readAllBytes()).split(" ")) numbers.add(Integer.valueOf(word));
        for (String name : new String[] {${classes.map((name) => `"${name}"`)}}) {
            var make = Class.forName(name).getDeclaredConstructor();
            var solution = Class.forName(name).getDeclaredMethod("solution", int[][].class, int[][].class);
            make.setAccessible(true);
            solution.setAccessible(true);
            Iterator<Integer> in = numbers.iterator();
            for (int left = in.next(); left > 0; left--)
                System.out.println(solution.invoke(make.newInstance(), grid(in), grid(in)));
            System.out.println("${END}");
        }
    }
}`;

/** @param {string[]} functions */
const cppDriver = (functions) => `
#include <cstdio>
int read_number() { int number; return scanf("%d", &number) == 1 ? number : 0; }
std::vector<std::vector<int>> read_grid() {
    int height = read_number(), width = read_number();
    std::vector<std::vector<int>> grid(height, std::vector<int>(width));
    for (auto& row : grid) for (int& cell : row) cell = read_number();
    return grid;
}
int main() {
    std::vector<std::vector<std::vector<int>>> grids(2 * read_number());
    for (auto& grid : grids) grid = read_grid();
    ${functions.map((name) => `for (size_t i = 0; i < grids.size(); i += 2) { printf("%d\\n", ${name}(grids[i], grids[i + 1])); } puts("${END}");`).join("\n")}
}`;

const CPP_FLAGS = ["-std=c++17", "-O0", "-Wall", "-Wextra", "-Werror", "-D_GLIBCXX_ASSERTIONS"];

/** Throws unless a C++ program compiles just as it would be submitted. */
export const compileAlone = (input) =>
  execFileSync(toolchain("cpp"), [...CPP_FLAGS, "-fsyntax-only", "-x", "c++", "-"], { input });

const includesOf = (source) => source.match(/^#include.*$/gm).join("\n");

/** Programs that share a compile each get a namespace. A lone one is compiled just as it would be submitted. */
function joinedCpp(sources) {
  if (sources.length === 1) return sources[0] + cppDriver(["solution"]);
  const spaces = sources.map((source, index) => `namespace p${index} {\n${source}}\n`);
  const driver = cppDriver(sources.map((_, index) => `p${index}::solution`));
  return `${[...new Set(sources.map(includesOf))].join("\n")}\n${spaces.join("")}${driver}`;
}

/**
 * For each language: writes and compiles the programs in `folder`, and gives the command that runs them in turn.
 * Starting a compiler costs far more than a program does, so they share one.
 */
const PREPARE = {
  py(sources, folder) {
    for (const [index, source] of sources.entries()) writeFileSync(join(folder, `p${index}.py`), source);
    writeFileSync(join(folder, "main.py"), PYTHON_DRIVER);
    return [toolchain("py"), "main.py", ...sources.map((_, index) => `p${index}`)];
  },
  java(sources, folder) {
    const files = sources.map((source, index) => {
      mkdirSync(join(folder, `p${index}`));
      writeFileSync(join(folder, `p${index}`, "Solution.java"), `package p${index}; ${source}`);
      return `p${index}/Solution.java`;
    });
    writeFileSync(join(folder, "Main.java"), javaDriver(sources.map((_, index) => `p${index}.Solution`)));
    const flags = [...BRIEF_JAVAC, "-Xlint:all", "-Werror"];
    execFileSync(toolchain("java"), [...flags, ...files, "Main.java"], { cwd: folder });
    return ["java", ...BRIEF_JAVA, "-cp", ".", "Main"];
  },
  cpp(sources, folder) {
    writeFileSync(join(folder, "main.cpp"), joinedCpp(sources));
    execFileSync(toolchain("cpp"), [...CPP_FLAGS, "main.cpp", "-o", "main.exe"], { cwd: folder });
    return [join(folder, "main.exe")];
  },
};

function answersOfJavaScript(source, puzzles) {
  const printed = [];
  const log = (number) => printed.push(number);
  const solution = new Function("console", `"use strict";${source};return solution`)({ log });
  for (const { gameBoard, table } of structuredClone(puzzles)) log(solution(gameBoard, table));
  return printed;
}

/** For each program, its answer to each puzzle, after any numbers that it prints on the way. */
export function answersOfEach(language, sources, puzzles) {
  if (language === "js") return sources.map((source) => answersOfJavaScript(source, puzzles));
  const folder = mkdtempSync(join(tmpdir(), "puzzle-fill-listing-"));
  try {
    const [command, ...args] = PREPARE[language](sources, folder);
    const grids = puzzles.flatMap(({ gameBoard, table }) => [gameBoard, table]);
    const input = [puzzles.length, ...grids.map((grid) => [grid.length, grid[0].length, grid])]
      .flat(3)
      .join(" ");
    const outputs = execFileSync(command, args, { cwd: folder, input, encoding: "utf8" }).split(END);
    return outputs.slice(0, -1).map((output) => output.trim().split(/\s+/).map(Number));
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}

export const answers = (language, source, puzzles) => answersOfEach(language, [source], puzzles)[0];
