// Installs the npm packages when they are missing or out of date.

import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { ROOT, run } from "../run.js";

/** @param {string} path */
const readJson = (path) => JSON.parse(readFileSync(join(ROOT, path), "utf8"));

function areInstalled() {
  const locked = readJson("package-lock.json").packages;
  const { dependencies, devDependencies } = readJson("package.json");
  return Object.keys({ ...dependencies, ...devDependencies }).every((name) => {
    const manifest = `node_modules/${name}/package.json`;
    return (
      existsSync(join(ROOT, manifest)) &&
      readJson(manifest).version === locked[`node_modules/${name}`].version
    );
  });
}

export function installPackages() {
  if (areInstalled()) return;
  console.log("Installing the npm packages…");
  // Without --ignore-scripts, this package's own `prepare` would start a second build.
  // The shell is for Windows, where npm is a batch file.
  run("npm ci --include=dev --ignore-scripts --dry-run=false --global=false", [], { shell: true });
}
