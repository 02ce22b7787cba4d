// npm run bench: measures the product, and prints the tables that docs/performance.md holds.

import { join } from "node:path";
import { ROOT, run } from "./run.js";

await import("./build.js");

// In a process of its own, so that the bundler leaves no garbage in the heap that is timed.
run(process.execPath, [join(ROOT, "tests", "bench", "main.js"), ...process.argv.slice(2)]);
