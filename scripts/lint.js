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
run("cargo", ["clippy", "--locked", "--lib", "--target", WASM_TARGET, "--", "-D", "warnings"]);
// The fuzzers are a workspace of their own, and see the crate as `cargo fuzz` builds it.
const fuzzers = ["--manifest-path", "tests/fuzz/Cargo.toml"];
run("cargo", ["fmt", ...fuzzers, "--check"]);
run("cargo", ["clippy", "--locked", ...fuzzers, "--no-default-features", "--", "-D", "warnings"], {
  env: { ...process.env, RUSTFLAGS: "--cfg fuzzing" },
});
runPackage("@biomejs/biome/bin/biome", ["ci", "--error-on-warnings"]);
run(process.execPath, ["scripts/lint/layers.js"]);
runPackage("typescript/bin/tsc", ["--project", "www"]);
