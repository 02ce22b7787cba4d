// Java: compiled once, then one long-lived JVM, with a new class loader for each puzzle.

import { existsSync, mkdirSync, readdirSync, readFileSync, realpathSync } from "node:fs";
import { delimiter, dirname, join } from "node:path";
import { CannotRun } from "../../../checker/report/cannot-run.js";
import { WINDOWS } from "../process/workspace.js";
import { compileProblem, diagnostics, formsIn } from "./diagnostics.js";

const FILE = "Solution.java";
const EXE = WINDOWS ? ".exe" : "";
// Left alone, the JVM speaks the system's language and encoding, and leaves a folder in /tmp.
const JVM = ["-Duser.language=en", "-Dfile.encoding=UTF-8", "-XX:-UsePerfData", "-XX:+UseSerialGC"];
const JAVAC = [
  ...[...JVM, "-XX:TieredStopAtLevel=1", "-Dstderr.encoding=UTF-8"].map((flag) => `-J${flag}`),
  ...["-encoding", "UTF-8", "-g", "-proc:none", "-XDstringConcat=inline", "-cp", "classes", "-d", "classes"],
];
const JAVA = [...JVM, "-Xmx768m", "-XX:-OmitStackTraceInFastThrow", "-cp", "classes", "puzzlefill.Host"];
// A Korean class or package name becomes a file name, which the plain C locale can't spell.
/** @type {Record<string, string>} */
const env = process.platform === "linux" ? { LC_ALL: "C.UTF-8" } : {};

/** The `java` on PATH is often an older runtime than `javac`, so take both from one folder. */
function findJdk() {
  const { PATH = "", JAVA_HOME } = process.env;
  const folders = [...PATH.split(delimiter), ...(JAVA_HOME ? [join(JAVA_HOME, "bin")] : [])];
  const found = folders.map((folder) => join(folder, `javac${EXE}`)).find(existsSync);
  if (!found)
    throw new CannotRun("missing-compiler", "javac was not found. Install a JDK, and put it on PATH.");
  const beside = join(dirname(realpathSync(found)), `java${EXE}`);
  return {
    javac: join(realpathSync(dirname(found)), `javac${EXE}`),
    java: existsSync(beside) ? beside : "java",
  };
}

/** The compiled classes by name, with `Solution` first. @param {string} folder */
function classNames(folder) {
  const names = readdirSync(folder, { recursive: true, encoding: "utf8" })
    .filter((path) => path.endsWith(".class") && !path.startsWith("puzzlefill"))
    .map((path) => path.slice(0, -".class".length).replace(/[\\/]/g, "."));
  const rank = (/** @type {string} */ name) => (/(^|[.$])Solution$/.test(name) ? 0 : 1);
  return names.sort().sort((a, b) => rank(a) - rank(b));
}

/** @param {string} source @param {string[]} classes */
function judgeForms(source, classes) {
  const isNamed = classes.some((name) => /(^|\.)Solution$/.test(name));
  return formsIn(source, {
    package: /^[ \t]*package\s/m,
    private: /\bprivate\b[\w\s]*\ssolution\s*\(\s*int\s*\[/,
    "class-name": isNamed ? /^public\s+(final\s+)?class\s+(?!Solution\b)/m : /\bclass\s/,
  });
}

/** @type {import("./types.js").Language} */
export const java = {
  id: "java",
  extensions: [".java"],
  signature: "class Solution { public int solution(int[][] game_board, int[][] table) }",
  async build(source, workspace) {
    const jdk = findJdk();
    const classes = join(workspace.folder, "classes");
    mkdirSync(classes);
    // Only a public class must be in a file of its own name.
    const anyName = /\bpublic(?=\s+((final|abstract|strictfp|sealed)\s+)*(class|interface|enum|record)\s)/g;
    workspace.write(FILE, source.replace(anyName, ""));
    workspace.write("Host.java", readFileSync(new URL("../hosts/Host.java", import.meta.url)));
    const { ok, output } = await workspace.tool(jdk.javac, [...JAVAC, "-version", FILE, "Host.java"], {
      env,
    });
    const [, label = "", major] = /^javac ((?:1\.)?(\d+)\S*)/m.exec(output) ?? [];
    const toolchain = /** @type {const} */ ({ name: "JDK", version: Number(major), label });
    if (!ok) {
      const [first] = diagnostics(output, FILE, "error");
      if (!first) throw new CannotRun("missing-compiler", `javac does not work: ${output.trim()}`);
      if (first.text === "cannot find symbol") first.text += `: ${/symbol:\s*(.*)/.exec(output)?.[1] ?? ""}`;
      // javac says the same of `Sytem.out.println`, which is a slip and no import.
      const imports = /^\s*import\b/.test(source.split("\n")[first.line - 1] ?? "");
      return {
        ...compileProblem(output, first, imports ? /^package (\S+) does not exist/ : /^$/),
        toolchain,
      };
    }
    const names = classNames(classes);
    workspace.write("classes.txt", names.join("\n"));
    return { launch: { command: jdk.java, args: JAVA, env }, remarks: judgeForms(source, names), toolchain };
  },
};
