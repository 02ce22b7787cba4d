// Which of the judge's languages this machine can run.

import { spawnSync } from "node:child_process";
import { delimiter, dirname } from "node:path";

const PYTHONS = process.platform === "win32" ? ["py", "python", "python3"] : ["python3", "python"];
const COMMANDS = {
  py: PYTHONS,
  js: [process.execPath],
  java: ["javac"],
  cpp: ["g++", "clang++"],
  clang: ["clang++"],
};
const found = new Map();

/** A version manager's shim takes longer to start than Python does, and the tests start it hundreds of times. */
function bypassShim(python) {
  const { stdout } = spawnSync(python, ["-c", "import sys; print(sys.executable)"], { encoding: "utf8" });
  process.env.PATH = dirname(stdout.trim()) + delimiter + process.env.PATH;
}

/** The command for "py", "js", "java", "cpp" or "clang", or undefined when it isn't installed. */
export function toolchain(language) {
  const works = (command) =>
    spawnSync(command, [command === "javac" ? "-version" : "--version"]).status === 0;
  if (!found.has(language)) {
    found.set(language, COMMANDS[language].find(works));
    if (language === "py" && found.get("py")) bypassShim(found.get("py"));
  }
  return found.get(language);
}

/** Options for `test` that skip it, naming the missing toolchain. In CI, a missing one is an error. */
export function needs(language) {
  if (toolchain(language)) return {};
  const reason = `${COMMANDS[language][0]} is not installed`;
  if (process.env.CI) throw new Error(`${reason}, and CI tests all four languages`);
  return { skip: reason };
}

/** A JVM that lives for seconds never earns back its second compiler or its parallel collector. */
export const BRIEF_JAVA = ["-XX:TieredStopAtLevel=1", "-XX:+UseSerialGC"];
export const BRIEF_JAVAC = BRIEF_JAVA.map((flag) => `-J${flag}`);
