// C++: compiled once, then one process for each puzzle, which is the only way to reset its globals.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { CannotRun } from "../../../checker/jobs/cannot-run.js";
import { CppSource } from "../../../checker/source/cpp.js";
import { WINDOWS } from "../process/workspace.js";
import { clangNotices, olderStandardNotice, warningNotices } from "./cpp-notices.js";
import { compileProblem } from "./diagnostics.js";

/** @typedef {import("../process/workspace.js").Workspace} Workspace */

const FILE = "solution.cpp";
const PROGRAM = WINDOWS ? "solution.exe" : "solution";
const COMPILERS = ["g++", "clang++"];
const env = { LC_ALL: "C", LANGUAGE: "en" };

const [CPP20, CPP17] = ["-std=gnu++20", "-std=gnu++17"];
/** The older standard's headers take half the time. */
const HOST = ["-std=gnu++14", "-c", "host.cpp", "-o", "host.o"];
const SYNTAX_ONLY = ["-w", "-fsyntax-only", "-Dmain=puzzle_fill_main", FILE];
const FLAGS = [
  "-g1",
  "-fsigned-char",
  "-Wreturn-type",
  "-Wuninitialized",
  "-Wvla",
  "-fdiagnostics-color=never",
  "-idirafter",
  "spare",
  // An index outside a vector then always stops the program, instead of only now and then.
  "-D_GLIBCXX_ASSERTIONS",
];
/** As much as the judge's Linux gives. */
const STACK_BYTES = 8 * 2 ** 20;
/** For compilers that lack GCC's <bits/stdc++.h>. */
const COMMON_HEADERS =
  `algorithm array bitset cassert climits cmath cstdint cstdio cstdlib cstring deque functional
  iomanip iostream limits list map memory numeric queue set sstream stack string tuple unordered_map
  unordered_set utility vector bit ranges span`.split(/\s+/);

/** @param {string} platform @param {string} version What the compiler says of itself, with its target. */
export function linkFlags(platform, version) {
  // Fixed addresses, for addr2line.
  if (platform === "linux") return ["-no-pie", "-pthread"];
  if (platform !== "win32") return [];
  // Microsoft's linker spells the stack's size its own way. With MinGW, a static build needs no DLLs.
  return version.includes("-windows-msvc")
    ? [`-Wl,/STACK:${STACK_BYTES}`]
    : [`-Wl,--stack,${STACK_BYTES}`, "-static"];
}

/** @param {Workspace} workspace */
async function findCompiler(workspace) {
  for (const command of COMPILERS) {
    const { ok, output } = await workspace.tool(command, ["--version"], { env });
    if (!ok) continue;
    // On macOS, g++ is clang.
    const clang = output.includes("clang");
    const label = /\d+\.\d+\.\d+/.exec(output)?.[0] ?? "";
    const major = Number.parseInt(label, 10);
    // What lets a function run past its end, as older versions do without optimizing.
    const lenient = clang ? ["-fno-strict-return"] : major >= 13 ? ["-fno-unreachable-traps"] : [];
    // Otherwise the optimizer may delete an endless loop, and the code would seem to pass.
    const loops = major >= (clang ? 13 : 10) ? ["-fno-finite-loops"] : [];
    // Otherwise g++ shares the code of all the index checks, and a crash is put down to another line.
    const lines = clang ? [] : ["-fno-crossjumping", "-fno-tree-tail-merge"];
    const optimized = ["-O2", ...loops, ...lines];
    const toolchain = /** @type {const} */ ({ name: "C++ compiler", version: major, label });
    return { command, clang, lenient, optimized, link: linkFlags(process.platform, output), toolchain };
  }
  const message = `No C++ compiler was found (tried ${COMPILERS.join(", ")}). Install one, and put it on PATH.`;
  throw new CannotRun("missing-compiler", message);
}

/** @param {string} output Of compiling the host, which has none of the learner's code. */
const broken = (output) =>
  Promise.reject(new CannotRun("missing-compiler", `The C++ compiler does not work: ${output.trim()}`));

/** @param {CppSource} code @param {Workspace} workspace */
function writeSources(code, workspace) {
  for (const name of ["bridge.h", "host.cpp"]) {
    workspace.write(name, readFileSync(new URL(`../hosts/${name}`, import.meta.url)));
  }
  workspace.write(
    "spare/bits/stdc++.h",
    COMMON_HEADERS.map((name) => `#if __has_include(<${name}>)\n#include <${name}>\n#endif\n`).join(""),
  );
  // A leftover main is renamed and never called.
  workspace.write(FILE, `${code.withThrowingMain()}\n`);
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
 * @param {string} output Of the failed build.
 * @param {{ ok: boolean, output: string }} alone The learner's file compiled alone, which tells its own
 *   errors from a `solution` that can't be called.
 * @returns {import("../../../checker/harness/types.js").Problem}
 */
function explainFailure(output, alone) {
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

/** @type {import("./types.js").Language} */
export const cpp = {
  id: "cpp",
  extensions: [".cpp", ".cc", ".cxx"],
  signature: "int solution(vector<vector<int>> game_board, vector<vector<int>> table)",
  async build(source, workspace) {
    const { command, clang, lenient, optimized, link, toolchain } = await findCompiler(workspace);
    const code = new CppSource(source);
    writeSources(code, workspace);
    const compile = (/** @type {string[]} */ args) => workspace.tool(command, [...FLAGS, ...args], { env });
    const program = ["host.o", "entry.cpp", ...link, "-o", PROGRAM];
    const [as20, secondOpinion] = await Promise.all([
      compile(HOST).then((host) =>
        host.ok ? compile([CPP20, ...optimized, ...program]) : broken(host.output),
      ),
      clang ? undefined : workspace.tool("clang++", [...FLAGS, CPP20, ...SYNTAX_ONLY], { env }),
    ]);
    const { ok, output } = as20.ok ? as20 : await compile([CPP17, ...optimized, ...program]);
    if (!ok) {
      const knows20 = !as20.output.includes(CPP20);
      const alone = await compile([knows20 ? CPP20 : CPP17, ...SYNTAX_ONLY]);
      return { ...explainFailure(knows20 ? as20.output : output, alone), toolchain };
    }
    // Optimized, a function that ends without its return crashes even when nobody uses its value.
    // The warning tells of that, and the hunt goes on to test the logic.
    if (output.includes("-Wreturn-type"))
      await compile([as20.ok ? CPP20 : CPP17, "-O0", ...lenient, ...program]);
    return {
      launch: { command: join(workspace.folder, PROGRAM), args: [] },
      notices: [
        ...(as20.ok ? [] : [olderStandardNotice(firstError(as20.output))]),
        ...clangNotices(code, output, (as20.ok && secondOpinion?.output) || ""),
        ...warningNotices(output),
      ],
      remarks: code.judgeForms(),
      singleUse: true,
      findLine: lineFinder(workspace),
      toolchain,
    };
  },
};
