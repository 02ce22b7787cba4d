// Compiles the crate to dist/wasm/: the wasm files, their bindings and their types.
//
// Each file is one Cargo feature. `www/core/wasm.js` loads the first at once, and the other when asked.

import { createHash } from "node:crypto";
import { existsSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { homedir } from "node:os";
import { join, resolve } from "node:path";
import { ROOT, run, runPackage } from "../run.js";
import { installWasmTarget, WASM_TARGET } from "../setup/rust.js";

const OUT = join(ROOT, "dist", "wasm");
const STAMP = join(OUT, "sources.sha256");
/** Inlining each function that has one caller, as plain -O2 does, makes the gzipped file 9% larger. */
const OPTIMIZE = ["-O2", "--one-caller-inline-max-function-size=0"];
const FILES = [
  { name: "puzzle_fill_viewer", feature: "viewer", profile: "wasm-small" },
  { name: "puzzle_fill", feature: "whole", profile: "wasm" },
];

/** A digest of all that the wasm file is made from, so that an unchanged one is not built again. */
function sourceDigest() {
  const sources = readdirSync(join(ROOT, "src"), { recursive: true, encoding: "utf8" })
    .filter((name) => /\.\w+$/.test(name))
    .map((name) => join("src", name));
  const recipe = ["Cargo.toml", "Cargo.lock", "scripts/bindgen/src/main.rs", "scripts/build/wasm.js"];
  const hash = createHash("sha256");
  for (const name of [...sources.sort(), ...recipe]) hash.update(readFileSync(join(ROOT, name)));
  return hash.digest("hex");
}

/** @param {(typeof FILES)[number]} file */
function compile({ feature, profile }) {
  // Panic messages name source files, and must not name the builder's home folder.
  const flags = `--remap-path-prefix=${process.env.CARGO_HOME ?? join(homedir(), ".cargo")}=cargo`;
  const env = { ...process.env, CARGO_ENCODED_RUSTFLAGS: flags };
  const build = ["--lib", "--features", feature, "--profile", profile, "--target", WASM_TARGET];
  run("cargo", ["build", "--locked", ...build], { env });
  return resolve(ROOT, process.env.CARGO_TARGET_DIR ?? "target", WASM_TARGET, profile, "puzzle_fill.wasm");
}

/** @param {{ optimize: boolean }} options `optimize` runs wasm-opt, which is slow. */
export function buildWasm({ optimize }) {
  const digest = sourceDigest();
  const built = existsSync(STAMP) ? readFileSync(STAMP, "utf8") : "";
  if (built === digest || (!optimize && built.startsWith(digest))) return;
  installWasmTarget();
  console.log("Compiling the Rust core. The first time takes a few minutes…");
  for (const file of FILES) {
    run("cargo", ["run", "--locked", "--package", "bindgen", "--", compile(file), OUT, file.name]);
    const wasm = join(OUT, `${file.name}_bg.wasm`);
    if (optimize) runPackage("binaryen/bin/wasm-opt", [...OPTIMIZE, wasm, "-o", wasm]);
  }
  writeFileSync(STAMP, optimize ? digest : `${digest} unoptimized`);
}
