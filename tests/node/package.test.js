// Packs what is built, installs it in an empty folder, and uses it there.

import assert from "node:assert/strict";
import { execSync, spawnSync } from "node:child_process";
import { copyFileSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { ROOT } from "../../scripts/run.js";
import { command, emptyFolder, startServer } from "./command.js";
import { needs } from "./toolchains.js";

const TYPED_USE = `
import { init, solve, solveWithTrace, parse, generate } from "puzzle-fill";
import type { Cell, Grid, Notice, Placement, Puzzle, Trace } from "puzzle-fill";

await init();
const puzzle: Puzzle = generate({ size: 6, seed: 1 });
const grid: Grid = puzzle.gameBoard;
const trace: Trace = solveWithTrace(grid, puzzle.table, { strategy: "canonical", traversal: "dfs" });
const placement: Placement = trace.placements[0];
const cell: Cell = placement.hole[0];
const notices: Notice[] = parse(JSON.stringify(puzzle)).notices;
const kind: string = trace.event(0).kind;
const filled: number = trace.frame(trace.length).filled;
console.log(solve(grid, puzzle.table) === filled, cell.length, notices.length, kind);
trace.free();

export function misuse() {
  // @ts-expect-error
  solve("0 1", grid);
  // @ts-expect-error
  solveWithTrace(grid, grid, { traversal: "astar" });
  // @ts-expect-error
  trace.bands;
}
`;

// Through a shell, since npm is a batch file on Windows.
const npm = (args, cwd) => execSync(`npm ${args}`, { cwd, encoding: "utf8", stdio: "pipe" });

test("the packed package", async (t) => {
  const folder = emptyFolder(t);
  const [packed] = JSON.parse(npm(`pack --json --ignore-scripts --pack-destination "${folder}"`, ROOT));
  writeFileSync(join(folder, "package.json"), '{ "private": true, "type": "module" }');
  npm(`install --offline --no-audit --no-fund ./${packed.filename}`, folder);
  const installed = { main: join(folder, "node_modules/puzzle-fill/www/cli/main.js"), cwd: folder };
  const node = (...args) => spawnSync(process.execPath, args, { cwd: folder, encoding: "utf8" });

  await t.test("fetches no other package, and has nothing to compile", () => {
    const packages = readdirSync(join(folder, "node_modules")).filter((name) => !name.startsWith("."));
    assert.deepEqual(packages, ["puzzle-fill"]);
    const strays = packed.files.filter(({ path }) => /^(src|scripts|tests)\/|\.rs$|\.pyc$/.test(path));
    assert.deepEqual(strays, []);
  });

  await t.test("carries every licence", () => {
    const text = readFileSync(join(folder, "node_modules/puzzle-fill/dist/site/licences.txt"), "utf8");
    for (const name of [
      "Puzzle Fill",
      "serde",
      "wasm-bindgen",
      "preact",
      "gifenc",
      "acorn",
      "Pyodide",
      "Python",
    ]) {
      assert.match(text, new RegExp(`^## ${name}\\b.*\\n\\n.+`, "m"));
    }
    assert.match(text, /Mozilla Public License Version 2\.0.*PYTHON SOFTWARE FOUNDATION LICENSE/s);
  });

  await t.test("solves a file, by the command's own name", () => {
    copyFileSync(join(ROOT, "tests/fixtures/pastes/site-example-table.txt"), join(folder, "cases.txt"));
    assert.equal(npm("exec --offline -- puzzle-fill solve cases.txt", folder), "14\n0\n");
  });

  await t.test("serves every file of the site, with nothing on PATH", async (t) => {
    const address = await startServer(t, ["--port", "0", "--no-open"], { ...installed, env: { PATH: "" } });
    const entries = readdirSync(join(ROOT, "dist/site"), { recursive: true, withFileTypes: true });
    for (const entry of entries.filter((entry) => entry.isFile())) {
      const file = join(entry.parentPath, entry.name);
      const response = await fetch(address + file.slice(join(ROOT, "dist/site/").length));
      assert.ok(readFileSync(file).equals(Buffer.from(await response.arrayBuffer())), file);
    }
  });

  for (const language of ["js", "py", "java", "cpp"]) {
    await t.test(`checks a .${language} solution`, needs(language), () => {
      const zero = {
        js: "function solution(a, b) { return 0; }",
        py: "def solution(a, b):\n    return 0",
        java: "class Solution { public int solution(int[][] a, int[][] b) { return 0; } }",
        cpp: "#include <vector>\nusing G = std::vector<std::vector<int>>;\nint solution(G, G) { return 0; }",
      };
      writeFileSync(join(folder, `zero.${language}`), zero[language]);
      const { status, stdout, stderr } = command(["check", `zero.${language}`, "--json"], installed);
      assert.equal(status, 1, stderr);
      assert.equal(JSON.parse(stdout).verdict, "wrong");
    });
  }

  await t.test("is imported by TypeScript, with types that match what runs", () => {
    writeFileSync(join(folder, "use.ts"), TYPED_USE);
    const tsc = join(ROOT, "node_modules/typescript/bin/tsc");
    const compiled = node(tsc, "--strict", "--module", "nodenext", "--target", "es2022", "use.ts");
    assert.equal(compiled.status, 0, compiled.stdout);
    const { stdout, stderr } = node("use.js");
    assert.deepEqual({ stdout, stderr }, { stdout: "true 2 0 began\n", stderr: "" });
  });
});
