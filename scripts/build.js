// npm run build: writes dist/wasm/ (the library's core), dist/site/ and dist/puzzle-fill.html.

import { buildSingleFile, buildSite } from "./build/page.js";
import { settlePublicUrl } from "./build/public-url.js";
import { buildWasm } from "./build/wasm.js";
import { installPackages } from "./setup/packages.js";

settlePublicUrl();
installPackages();
buildWasm({ optimize: true });
await buildSite();
await buildSingleFile();
console.error("Built dist/site/ and dist/puzzle-fill.html");
