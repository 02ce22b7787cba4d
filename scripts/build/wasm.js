// Compiles the crate to dist/wasm/: the wasm files, their bindings and their types.
//
// The parser and the hunt are nearly half of the code, and the first view needs neither. So the one
// compiled file is written twice, and each copy loses the other's exports and all that only they use.

import { createHash } from "node:crypto";
import { copyFileSync, existsSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { homedir } from "node:os";
import { join, resolve } from "node:path";
import { ROOT, run, runPackage } from "../run.js";
import { installWasmTarget, WASM_TARGET } from "../setup/rust.js";

const OUT = join(ROOT, "dist", "wasm");
const STAMP = join(OUT, "sources.sha256");
/** Inlining each function that has one caller, as plain -O2 does, makes the gzipped file 9% larger. */
const OPTIMIZE = ["-O2", "--one-caller-inline-max-function-size=0"];
/** The exports of the extra file. `www/core/wasm.js` takes the same ones from it. */
const EXTRA_EXPORTS =
  /^(parse|judgeCases|diagnoseAnswers|readPrinted|editsOf|(hunt|reader|diagnosis)_.*|__wbg_(hunt|reader|diagnosis)_free)$/;
/** What the bindings of both files call. */
const SHARED_EXPORTS = /^(memory|__wbindgen_.*|__externref_.*)$/;

/** A digest of all that the wasm file is made from, so that an unchanged one is not built again. */
function sourceDigest() {
  const sources = readdirSync(join(ROOT, "src"), { recursive: true, encoding: "utf8" })
    .filter((name) => name.endsWith(".rs"))
    .map((name) => join("src", name));
  const recipe = ["Cargo.toml", "Cargo.lock", "scripts/bindgen/src/main.rs", "scripts/build/wasm.js"];
  const hash = createHash("sha256");
  for (const name of [...sources.sort(), ...recipe]) hash.update(readFileSync(join(ROOT, name)));
  return hash.digest("hex");
}

function compile() {
  // Panic messages name source files, and must not name the builder's home folder.
  const flags = `--remap-path-prefix=${process.env.CARGO_HOME ?? join(homedir(), ".cargo")}=cargo`;
  const env = { ...process.env, CARGO_ENCODED_RUSTFLAGS: flags };
  run("cargo", ["build", "--locked", "--lib", "--profile", "wasm", "--target", WASM_TARGET], { env });
  return resolve(ROOT, process.env.CARGO_TARGET_DIR ?? "target", WASM_TARGET, "wasm", "puzzle_fill.wasm");
}

/**
 * Rewrites a wasm file.
 * @param {string} file
 * @param {string[]} passes
 */
function wasmOpt(file, passes) {
  runPackage("binaryen/bin/wasm-opt", [...passes, file, "-o", file]);
}

/**
 * @param {string} file
 * @param {(name: string) => boolean} wanted
 */
function keepExports(file, wanted) {
  const unwanted = WebAssembly.Module.exports(new WebAssembly.Module(readFileSync(file)))
    .filter(({ name }) => !SHARED_EXPORTS.test(name) && !wanted(name))
    .map(({ name }) => `--remove-exports=${name}`);
  wasmOpt(file, [...unwanted, "--remove-unused-module-elements"]);
}

/** @param {{ optimize: boolean }} options `optimize` runs wasm-opt, which is slow. */
export function buildWasm({ optimize }) {
  const digest = sourceDigest();
  const built = existsSync(STAMP) ? readFileSync(STAMP, "utf8") : "";
  if (built === digest || (!optimize && built.startsWith(digest))) return;
  installWasmTarget();
  console.log("Compiling the Rust core. The first time takes a few minutes…");
  run("cargo", ["run", "--locked", "--package", "bindgen", "--", compile(), OUT]);
  const [main, extra] = [join(OUT, "puzzle_fill"), join(OUT, "puzzle_fill_extra")];
  if (optimize) wasmOpt(`${main}_bg.wasm`, OPTIMIZE);
  for (const ending of [".js", ".d.ts", "_bg.wasm"]) copyFileSync(main + ending, extra + ending);
  if (optimize) {
    keepExports(`${main}_bg.wasm`, (name) => !EXTRA_EXPORTS.test(name));
    keepExports(`${extra}_bg.wasm`, (name) => EXTRA_EXPORTS.test(name));
  }
  writeFileSync(STAMP, optimize ? digest : `${digest} unoptimized`);
}
