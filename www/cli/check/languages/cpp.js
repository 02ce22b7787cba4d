// C++: compiled once, then one process for each puzzle, which is the only way to reset its globals.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { CannotRun } from "../../../checker/report/cannot-run.js";
import { WINDOWS } from "../process/workspace.js";
import { compileProblem, diagnostics } from "./diagnostics.js";

/** @typedef {import("../process/workspace.js").Workspace} Workspace */

const FILE = "solution.cpp";
const PROGRAM = WINDOWS ? "solution.exe" : "solution";
const COMPILERS = ["g++", "clang++"];
const env = { LC_ALL: "C", LANGUAGE: "en" };

const FLAGS = [
  "-g1",
  "-fsigned-char",
  "-Wreturn-type",
  "-Wuninitialized",
  "-fdiagnostics-color=never",
  "-idirafter",
  "spare",
  // An index outside a vector then always stops the program, instead of only now and then.
  "-D_GLIBCXX_ASSERTIONS",
];
/** @type {Record<string, string[]>} */
const LINK_FLAGS = {
  // Fixed addresses, for addr2line.
  linux: ["-no-pie", "-pthread"],
  // The 8 MB of stack that the judge's Linux gives, and no DLLs to look for.
  win32: ["-Wl,--stack,8388608", "-static"],
};
/** For compilers that lack GCC's <bits/stdc++.h>. */
const COMMON_HEADERS =
  `algorithm array bitset cassert climits cmath cstdint cstdio cstdlib cstring deque functional
  iomanip iostream limits list map memory numeric queue set sstream stack string tuple unordered_map
  unordered_set utility vector`.split(/\s+/);

/** @param {Workspace} workspace */
async function findCompiler(workspace) {
  for (const command of COMPILERS) {
    const { ok, output } = await workspace.tool(command, ["--version"], { env });
    if (!ok) continue;
    // On macOS, g++ is clang.
    const clang = output.includes("clang");
    const major = Number(/(\d+)\.\d+\.\d+/.exec(output)?.[1]);
    // What lets a function run past its end, as older versions do without optimizing.
    const lenient = clang ? ["-fno-strict-return"] : major >= 13 ? ["-fno-unreachable-traps"] : [];
    // Otherwise the optimizer may delete an endless loop, and the code would seem to pass.
    const loops = major >= (clang ? 13 : 10) ? ["-fno-finite-loops"] : [];
    return { command, lenient, loops };
  }
  const message = `No C++ compiler was found (tried ${COMPILERS.join(", ")}). Install one, and put it on PATH.`;
  throw new CannotRun("missing-compiler", message);
}

/** @param {string} source @param {Workspace} workspace */
function writeSources(source, workspace) {
  for (const name of ["bridge.h", "host.cpp"]) {
    workspace.write(name, readFileSync(new URL(`../hosts/${name}`, import.meta.url)));
  }
  workspace.write("spare/bits/stdc++.h", COMMON_HEADERS.map((name) => `#include <${name}>\n`).join(""));
  // A leftover main is renamed and never called. The throw spares it the missing-return warning.
  workspace.write(FILE, `${source.replace(/\bmain\s*\([^(){};]*\)\s*\{/g, "$& throw 0;")}\n`);
  workspace.write(
    "entry.cpp",
    `#include "bridge.h"\n#define main puzzle_fill_main\n#include "${FILE}"
void puzzle_fill_entry() { puzzle_fill_call(solution); }\n`,
  );
}

/** The first error, placed at the learner's line even when it arose inside a template. @param {string} output */
function firstError(output) {
  const error = /error: (.*)/.exec(output);
  const places = [...output.slice(0, error?.index).matchAll(/solution\.cpp:(\d+)/g)];
  const line = Number(places.at(-1)?.[1] ?? /solution\.cpp:(\d+)/.exec(output)?.[1]);
  return error && line ? { line, text: error[1] } : undefined;
}

/**
 * Compiles the learner's file alone, to tell its own errors from a `solution` that can't be called.
 * @param {string} output Of the failed build.
 * @param {(args: string[]) => Promise<{ ok: boolean, output: string }>} compile
 * @returns {Promise<import("../../../checker/harness/types.js").Problem>}
 */
async function explainFailure(output, compile) {
  const alone = await compile(["-std=gnu++17", "-w", "-fsyntax-only", "-Dmain=puzzle_fill_main", FILE]);
  if (!alone.ok) {
    return compileProblem(
      alone.output,
      firstError(alone.output),
      /^(\S+): No such file|^'(.+)' file not found/,
    );
  }
  if (/(entry\.cpp|bridge\.h):\d+:\d+: error/.test(output)) {
    return { kind: "cannot-run", code: "missing-solution", detail: "" };
  }
  const link = /undefined reference to .*/.exec(output)?.[0];
  return compileProblem(link ?? output, undefined, /^$/);
}

/** @param {Workspace} workspace */
function lineFinder(workspace) {
  /** Shrinking meets the same crash many times. @type {Map<string, number | undefined>} */
  const known = new Map();
  return async (/** @type {string[]} */ frames) => {
    // Libraries load at a new, high address each time, and hold none of the learner's lines.
    const own = frames.filter((address) => Number(address) < 2 ** 32);
    const key = own.join();
    if (own.length > 0 && !known.has(key)) {
      const { output } = await workspace.tool("addr2line", ["-i", "-e", PROGRAM, ...own]);
      known.set(key, Number(/solution\.cpp:([1-9]\d*)/.exec(output)?.[1]) || undefined);
    }
    return known.get(key);
  };
}

/** @param {string} output */
function warningNotices(output) {
  const messages = diagnostics(output, "(?:\\./)?solution\\.cpp", "warning").map(
    ({ line, text }) => `Compiler warning at line ${line}: ${text}`,
  );
  // A missing return matters most, so it is never among those cut.
  const rank = (/** @type {string} */ message) => (message.includes("-Wreturn-type") ? 0 : 1);
  const sorted = [...new Set(messages)].sort((a, b) => rank(a) - rank(b));
  return sorted.slice(0, 8).map((message) => ({
    code: "compiler-warning",
    message: rank(message)
      ? message
      : `${message}. Add the return, or make it void: an optimized build may crash.`,
  }));
}

/** @type {import("./types.js").Language} */
export const cpp = {
  id: "cpp",
  extensions: [".cpp", ".cc", ".cxx"],
  signature: "int solution(vector<vector<int>> game_board, vector<vector<int>> table)",
  async build(source, workspace) {
    const { command, lenient, loops } = await findCompiler(workspace);
    writeSources(source, workspace);
    const compile = (/** @type {string[]} */ args) => workspace.tool(command, [...FLAGS, ...args], { env });
    const program = [
      "-std=gnu++17",
      "host.cpp",
      "entry.cpp",
      ...(LINK_FLAGS[process.platform] ?? []),
      "-o",
      PROGRAM,
    ];
    const { ok, output } = await compile(["-O2", ...loops, ...program]);
    if (!ok) return explainFailure(output, compile);
    // Optimized, a function that ends without its return crashes even when nobody uses its value.
    // The warning tells of that, and the hunt goes on to test the logic.
    if (output.includes("-Wreturn-type")) await compile(["-O0", ...lenient, ...program]);
    return {
      launch: { command: join(workspace.folder, PROGRAM), args: [] },
      notices: warningNotices(output),
      singleUse: true,
      findLine: lineFinder(workspace),
    };
  },
};
