// npm start: builds the site and serves it.

import { join } from "node:path";
import { buildSite } from "./build/page.js";
import { settlePublicUrl } from "./build/public-url.js";
import { buildWasm } from "./build/wasm.js";
import { ROOT } from "./run.js";
import { installPackages } from "./setup/packages.js";

settlePublicUrl();
installPackages();
buildWasm({ optimize: true });
await buildSite();

// In this process, so that stopping `npm start` stops the server.
process.argv = [process.execPath, join(ROOT, "www/cli/main.js"), "--no-open", ...process.argv.slice(2)];
await import("../www/cli/main.js");
