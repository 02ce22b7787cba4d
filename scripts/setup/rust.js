// Finds a Rust toolchain that can build for wasm, installing the target if need be.

import { existsSync } from "node:fs";
import { homedir } from "node:os";
import { delimiter, join } from "node:path";
import { attempt, fail, findOnPath, output } from "../run.js";

export const WASM_TARGET = "wasm32-unknown-unknown";
const CONDA_RUST = "1.96.0";

function hasTarget() {
  const folder = output("rustc", ["--print", "target-libdir", "--target", WASM_TARGET]);
  return folder !== undefined && existsSync(folder);
}

function addWithRustup() {
  return findOnPath("rustup") && attempt("rustup", ["target", "add", WASM_TARGET]) && hasTarget();
}

/** A whole second toolchain (1.9 GB), so it goes in the user's cache and serves every clone. */
function addWithMicromamba() {
  const cache = process.env.XDG_CACHE_HOME ?? join(homedir(), ".cache");
  const prefix = join(cache, "puzzle-fill", `rust-${CONDA_RUST}`);
  const bin = process.platform === "win32" ? join(prefix, "Library", "bin") : join(prefix, "bin");
  if (!existsSync(bin)) {
    if (!findOnPath("micromamba")) return false;
    const packages = [`rust=${CONDA_RUST}`, `rust-std-${WASM_TARGET}=${CONDA_RUST}`];
    if (!attempt("micromamba", ["create", "-y", "-p", prefix, "-c", "conda-forge", ...packages]))
      return false;
  }
  process.env.PATH = bin + delimiter + process.env.PATH;
  return hasTarget();
}

export function installWasmTarget() {
  if (hasTarget() || addWithRustup() || addWithMicromamba()) return;
  fail(
    `Puzzle Fill needs Rust with the ${WASM_TARGET} target.\n` +
      `Install Rust from https://rustup.rs, run "rustup target add ${WASM_TARGET}", and try again.`,
  );
}
