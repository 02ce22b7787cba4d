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
runPackage("@biomejs/biome/bin/biome", ["ci", "--error-on-warnings"]);
runPackage("typescript/bin/tsc", ["--project", "www"]);
