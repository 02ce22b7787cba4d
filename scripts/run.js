// Runs other programs, the same way on Windows, macOS and Linux.

import { spawnSync } from "node:child_process";
import { accessSync, constants } from "node:fs";
import { delimiter, join } from "node:path";
import { fileURLToPath } from "node:url";

export const ROOT = fileURLToPath(new URL("..", import.meta.url));

/**
 * Says why the script cannot go on, and ends it.
 * @param {string} message
 * @returns {never}
 */
export function fail(message) {
  console.error(`\n${message}`);
  process.exit(1);
}

/**
 * Runs a program in the project's folder, and tells whether it succeeded.
 * @param {string} program
 * @param {string[]} args
 * @param {import("node:child_process").SpawnSyncOptions} [options]
 */
export function attempt(program, args, options = {}) {
  return spawnSync(program, args, { cwd: ROOT, stdio: "inherit", ...options }).status === 0;
}

/**
 * Runs a program, and ends the script if it fails.
 * @param {string} program
 * @param {string[]} args
 * @param {import("node:child_process").SpawnSyncOptions} [options]
 */
export function run(program, args, options) {
  if (!attempt(program, args, options)) fail(`Failed: ${program} ${args.join(" ")}`);
}

/**
 * Runs a script from node_modules through Node itself, since Windows cannot start one directly.
 * @param {string} script
 * @param {string[]} args
 */
export function runPackage(script, args) {
  run(process.execPath, [join(ROOT, "node_modules", script), ...args]);
}

/**
 * What a program prints, or nothing if it fails.
 * @param {string} program
 * @param {string[]} args
 */
export function output(program, args) {
  const result = spawnSync(program, args, { cwd: ROOT, encoding: "utf8", maxBuffer: 1 << 26 });
  return result.status === 0 ? result.stdout.trim() : undefined;
}

/** @param {string} path */
export function isExecutable(path) {
  try {
    accessSync(path, constants.X_OK);
    return true;
  } catch {
    return false;
  }
}

/**
 * The full path of a program on PATH.
 * @param {string} program
 */
export function findOnPath(program) {
  const name = process.platform === "win32" ? `${program}.exe` : program;
  const folders = (process.env.PATH ?? "").split(delimiter);
  return folders.map((folder) => join(folder, name)).find(isExecutable);
}
