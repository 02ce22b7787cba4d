// Plays the judge for a kit: compiles it beside a caller of our own, and calls `solution` on an example.

import { execFile } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { promisify } from "node:util";
import { cases } from "./oracle.js";
import { BRIEF_JAVA, BRIEF_JAVAC } from "./toolchains.js";

const run = promisify(execFile);
const braces = (grid) => JSON.stringify(grid).replaceAll("[", "{").replaceAll("]", "}");

const CALLERS = {
  java: (examples) => `public class Caller { public static void main(String[] args) {
    ${examples.map(({ gameBoard, table }) => `System.out.println("returned " + new Solution().solution(new int[][]${braces(gameBoard)}, new int[][]${braces(table)}));`).join("\n")}
  } }`,
  cpp: (examples) => `\nint main() {
    ${examples.map(({ gameBoard, table }) => `std::printf("returned %d\\n", solution(${braces(gameBoard)}, ${braces(table)}));`).join("\n")}
  }`,
};

/**
 * What the kit printed, and what it returned for each example.
 * `files` lie beside it, `flags` go to the compiler, and `main` is the Java class to start.
 */
export async function runKit(
  compiler,
  kit,
  { examples = cases("official").slice(0, 1), files = {}, flags = [], main = "Caller" } = {},
) {
  const cwd = mkdtempSync(join(tmpdir(), "kit-"));
  const java = compiler === "javac";
  const sources = java
    ? { "Solution.java": kit, "Caller.java": CALLERS.java(examples), ...files }
    : { "solution0.cpp": kit + CALLERS.cpp(examples), ...files };
  try {
    for (const [name, text] of Object.entries(sources)) writeFileSync(join(cwd, name), text);
    const options = java
      ? [...BRIEF_JAVAC, "-encoding", "UTF-8", ...flags]
      : ["-std=gnu++20", "-o", "program", ...flags];
    await run(compiler, [...options, ...Object.keys(sources)], { cwd });
    const { stdout, stderr } = await (java
      ? // A solution that calls System.exit sets the status.
        run("java", [...BRIEF_JAVA, "-Xmx256m", main], { cwd }).catch((ended) => ended)
      : run(join(cwd, "program")));
    const returned = [...stdout.matchAll(/^returned (.*)$/gm)].map(([, value]) => Number(value));
    return { printed: stdout.replace(/^returned .*\n/gm, "") + stderr, returned };
  } finally {
    rmSync(cwd, { recursive: true });
  }
}

/** One test as the judge shows it after a run. `got` is the answer, or the judge's words in its place. */
export function judgeTest(number, { gameBoard, table, expected }, got, printed) {
  const input = JSON.stringify([gameBoard, table]).slice(1, -1).replaceAll(",", ", ");
  let result = typeof got === "string" ? got : `실행한 결괏값 ${got}이 기댓값 ${expected}과 다릅니다.`;
  if (got === expected) result = "테스트를 통과하였습니다.";
  const output = printed ? `출력 〉\t${printed}\n` : "";
  return `테스트 ${number}\n입력값 〉\t${input}\n기댓값 〉\t${expected}\n실행 결과 〉\t${result}\n${output}`;
}
