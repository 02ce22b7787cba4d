// Reads the listings, and runs a program in any of their languages on many puzzles in one process.

import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { patch } from "../../www/listings/patch.js";
import { splice } from "../../www/listings/splice.js";
import { toolchain } from "./toolchains.js";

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
const PYTHON_DRIVER = `
import sys
from solution import solution
numbers = map(int, sys.stdin.read().split())
def grid():
    height, width = next(numbers), next(numbers)
    return [[next(numbers) for _ in range(width)] for _ in range(height)]
for _ in range(next(numbers)):
    print(solution(grid(), grid()))
`;

const JAVA_DRIVER = `
public class Main {
    static java.io.StreamTokenizer in = new java.io.StreamTokenizer(new java.io.InputStreamReader(System.in));
    static int next() throws Exception { in.nextToken(); return (int) in.nval; }
    static int[][] grid() throws Exception {
        int[][] grid = new int[next()][next()];
        for (int[] row : grid) for (int c = 0; c < row.length; c++) row[c] = next();
        return grid;
    }
    public static void main(String[] args) throws Exception {
        for (int left = next(); left > 0; left--) System.out.println(new Solution().solution(grid(), grid()));
    }
}`;

const CPP_DRIVER = `
#include <cstdio>
int read_number() { int number; return scanf("%d", &number) == 1 ? number : 0; }
vector<vector<int>> read_grid() {
    int height = read_number(), width = read_number();
    vector<vector<int>> grid(height, vector<int>(width));
    for (auto& row : grid) for (int& cell : row) cell = read_number();
    return grid;
}
int main() {
    for (int left = read_number(); left > 0; left--) {
        auto board = read_grid();
        printf("%d\\n", solution(board, read_grid()));
    }
}`;

/** For each language: writes and compiles the program in `folder`, and gives the command that runs it. */
const PREPARE = {
  py(source, folder) {
    writeFileSync(join(folder, "solution.py"), source);
    writeFileSync(join(folder, "main.py"), PYTHON_DRIVER);
    return [toolchain("py"), "main.py"];
  },
  java(source, folder) {
    writeFileSync(join(folder, "Solution.java"), source);
    writeFileSync(join(folder, "Main.java"), JAVA_DRIVER);
    const flags = ["-J-XX:TieredStopAtLevel=1", "-Xlint:all", "-Werror"];
    execFileSync(toolchain("java"), [...flags, "Solution.java", "Main.java"], { cwd: folder });
    return ["java", "-XX:TieredStopAtLevel=1", "-cp", ".", "Main"];
  },
  cpp(source, folder) {
    writeFileSync(join(folder, "main.cpp"), source + CPP_DRIVER);
    const flags = ["-std=c++17", "-O0", "-Wall", "-Wextra", "-Werror", "-D_GLIBCXX_ASSERTIONS"];
    execFileSync(toolchain("cpp"), [...flags, "main.cpp", "-o", "main.exe"], { cwd: folder });
    return [join(folder, "main.exe")];
  },
};

/** The program's answer to each puzzle, after any numbers that it prints on the way. */
export function answers(language, source, puzzles) {
  if (language === "js") {
    const printed = [];
    const log = (number) => printed.push(number);
    const solution = new Function("console", `"use strict";${source};return solution`)({ log });
    for (const { gameBoard, table } of structuredClone(puzzles)) log(solution(gameBoard, table));
    return printed;
  }
  const folder = mkdtempSync(join(tmpdir(), "puzzle-fill-listing-"));
  try {
    const [command, ...args] = PREPARE[language](source, folder);
    const grids = puzzles.flatMap(({ gameBoard, table }) => [gameBoard, table]);
    const input = [puzzles.length, ...grids.map((grid) => [grid.length, grid[0].length, grid])]
      .flat(3)
      .join(" ");
    return execFileSync(command, args, { cwd: folder, input, encoding: "utf8" })
      .trim()
      .split(/\s+/)
      .map(Number);
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}
