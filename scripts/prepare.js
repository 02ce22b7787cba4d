// Builds when npm packs this package, or installs it from git.

import { run } from "./run.js";

// npm 10 runs `prepare` for `npm pack` even when told to ignore scripts.
if (process.env.npm_config_ignore_scripts !== "true") {
  // Standard output is npm's own: scripts read the tarball's name, or `--json`, from it.
  run(process.execPath, ["scripts/build.js"], { stdio: ["ignore", process.stderr, process.stderr] });
}
