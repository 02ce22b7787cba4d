// npm run lint: formatting, lints and types.

import { buildWasm } from "./build/wasm.js";
import { run, runPackage } from "./run.js";
import { installPackages } from "./setup/packages.js";
import { installWasmTarget, WASM_TARGET } from "./setup/rust.js";

installPackages();
installWasmTarget();
// The type checker reads the types that the Rust build writes.
buildWasm({ optimize: false });

run("cargo", ["fmt", "--all", "--check"]);
run("cargo", ["clippy", "--locked", "--workspace", "--all-targets", "--", "-D", "warnings"]);
for (const feature of ["viewer", "whole"]) {
  const build = ["--lib", "--target", WASM_TARGET, "--features", feature];
  run("cargo", ["clippy", "--locked", ...build, "--", "-D", "warnings"]);
}
// The fuzzers are a workspace of their own.
const fuzzers = ["--manifest-path", "tests/fuzz/Cargo.toml"];
run("cargo", ["fmt", ...fuzzers, "--check"]);
run("cargo", ["clippy", "--locked", ...fuzzers, "--no-default-features", "--", "-D", "warnings"]);
runPackage("@biomejs/biome/bin/biome", ["ci", "--error-on-warnings"]);
run(process.execPath, ["scripts/lint/layers.js"]);
runPackage("typescript/bin/tsc", ["--project", "www"]);
