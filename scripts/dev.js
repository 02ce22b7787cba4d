// npm run dev: serves the page from its sources, and reloads it when they change.

import { viteConfig } from "./build/page.js";
import { buildWasm } from "./build/wasm.js";
import { installPackages } from "./setup/packages.js";

installPackages();
buildWasm({ optimize: false });
const { createServer } = await import("vite");
const server = await createServer(viteConfig({ singleFile: false }));
await server.listen(Number(process.env.PORT ?? 5173));
console.log(server.resolvedUrls?.local[0]);
