// Serves dist/site/ on 127.0.0.1.

import { readdirSync, readFileSync } from "node:fs";
import { createServer } from "node:http";
import { extname, join } from "node:path";
import { fileURLToPath } from "node:url";

const SITE = fileURLToPath(new URL("../../dist/site/", import.meta.url));

/** @type {Record<string, string>} */
const TYPES = {
  ".html": "text/html; charset=utf-8",
  ".js": "text/javascript",
  ".mjs": "text/javascript",
  ".css": "text/css",
  ".json": "application/json",
  ".wasm": "application/wasm",
  ".zip": "application/zip",
};

/**
 * @param {number} port 0 picks a free one.
 * @returns {Promise<import("node:http").Server>}
 */
export function serve(port) {
  const names = readdirSync(SITE, { recursive: true, encoding: "utf8" }).filter((name) => extname(name));
  const files = new Map(names.map((name) => [`/${name.replaceAll("\\", "/")}`, join(SITE, name)]));
  const server = createServer((request, response) => {
    const path = (request.url ?? "/").split("?")[0];
    const file = files.get(path === "/" ? "/index.html" : path);
    if (!file) return response.writeHead(404).end("Not found");
    response.writeHead(200, { "Content-Type": TYPES[extname(file)] ?? "application/octet-stream" });
    response.end(readFileSync(file));
  });
  return new Promise((resolve, reject) => {
    server.once("error", reject).listen(port, "127.0.0.1", () => resolve(server));
  });
}
