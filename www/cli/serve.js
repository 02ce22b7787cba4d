// `puzzle-fill`: serves dist/site/ on 127.0.0.1, and opens it in the browser.

import { spawn } from "node:child_process";
import { existsSync } from "node:fs";
import { readdir, readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname, join, relative, sep } from "node:path";
import { fileURLToPath } from "node:url";
import { DEFAULT_PORT, localAddress } from "./common/address.js";
import { CommandError, readArguments, usageError } from "./common/arguments.js";

/** @import { AddressInfo } from "node:net" */

const SITE = fileURLToPath(new URL("../../dist/site", import.meta.url));
const PORTS_TO_TRY = 20;

/** @type {Record<string, string>} */
const TYPES = {
  ".html": "text/html; charset=utf-8",
  ".js": "text/javascript; charset=utf-8",
  ".mjs": "text/javascript; charset=utf-8",
  ".css": "text/css; charset=utf-8",
  ".txt": "text/plain; charset=utf-8",
  ".json": "application/json",
  ".svg": "image/svg+xml",
  ".png": "image/png",
  ".wasm": "application/wasm",
  ".zip": "application/zip",
};

/**
 * The site's file at an address. The address is only ever compared with the site's own names, and
 * never made into a path, so no spelling of it can reach another file.
 * @param {string} url
 */
async function findFile(url) {
  const [path] = url.split("?");
  const wanted = path === "/" ? "/index.html" : path;
  // Listed each time, so that a new build is served without a restart.
  const entries = await readdir(SITE, { recursive: true, withFileTypes: true });
  return entries
    .filter((entry) => entry.isFile())
    .map((entry) => join(entry.parentPath, entry.name))
    .find((file) => encodeURI(`/${relative(SITE, file).replaceAll(sep, "/")}`) === wanted);
}

/**
 * @param {import("node:http").IncomingMessage} request
 * @param {import("node:http").ServerResponse} response
 */
async function respond(request, response) {
  response.setHeader("Content-Type", TYPES[".txt"]);
  response.setHeader("X-Content-Type-Options", "nosniff");
  response.setHeader("Cache-Control", "no-cache");
  if (request.method !== "GET" && request.method !== "HEAD") {
    return response.writeHead(405, { Allow: "GET, HEAD" }).end("Method not allowed\n");
  }
  try {
    const file = await findFile(request.url ?? "/");
    if (!file) return response.writeHead(404).end("Not found\n");
    const body = await readFile(file);
    const type = TYPES[extname(file)] ?? "application/octet-stream";
    response.writeHead(200, { "Content-Type": type, "Content-Length": body.length }).end(body);
  } catch {
    response.writeHead(503).end("The site's files cannot be read. If a build is running, wait for it.\n");
  }
}

/**
 * @param {number} port 0 picks a free one.
 * @returns {Promise<import("node:http").Server>}
 */
export function serve(port) {
  const server = createServer(respond);
  return new Promise((resolve, reject) => {
    server.once("error", reject).listen(port, "127.0.0.1", () => resolve(server));
  });
}

/**
 * A port that the user chose is the only one tried. The default gives way to the next.
 * @param {string | undefined} option
 */
function portsToTry(option) {
  const text = option ?? (process.env.PORT?.trim() || undefined);
  if (text === undefined) return Array.from({ length: PORTS_TO_TRY }, (_, index) => DEFAULT_PORT + index);
  if (/^\d+$/.test(text) && Number(text) <= 65535) return [Number(text)];
  const name = option === undefined ? "PORT" : "--port";
  throw usageError(`${name} cannot be "${text}": use a whole number from 0 to 65535`);
}

/** @param {number[]} ports */
async function serveOnFirstFree(ports) {
  let reason = "";
  for (const port of ports) {
    try {
      return await serve(port);
    } catch (error) {
      const { code, message } = /** @type {NodeJS.ErrnoException} */ (error);
      reason = { EADDRINUSE: "already in use", EACCES: "permission denied" }[code ?? ""] ?? message;
    }
  }
  const tried = ports.length === 1 ? `port ${ports[0]}` : `ports ${ports[0]} to ${ports.at(-1)}`;
  throw new CommandError(`cannot serve on ${tried}: ${reason}. Choose another, or use --port 0 for any.`);
}

/** @param {string} address */
function openBrowser(address) {
  /** @type {Partial<Record<NodeJS.Platform, string>>} */
  const openers = { win32: "explorer.exe", darwin: "open" };
  const opener = spawn(openers[process.platform] ?? "xdg-open", [address], {
    stdio: "ignore",
    detached: true,
  });
  opener.on("error", () => console.error("No browser could be started. Open that address in one."));
  opener.unref();
}

/**
 * @param {string[]} args
 * @returns {Promise<number>} The exit status. The server keeps the process alive after it is returned.
 */
export async function serveCommand(args) {
  const { values, positionals } = readArguments(args, {
    port: { type: "string" },
    "no-open": { type: "boolean" },
  });
  if (positionals.length > 0) throw usageError(`unexpected "${positionals[0]}": a command comes first`);
  const ports = portsToTry(values.port);
  if (!existsSync(join(SITE, "index.html"))) {
    throw new CommandError('the page is not built yet. Run "npm start" in the project\'s folder.');
  }
  const server = await serveOnFirstFree(ports);
  const address = localAddress(/** @type {AddressInfo} */ (server.address()).port);
  console.log(`Puzzle Fill is at ${address}`);
  console.error("Press Ctrl+C to stop.");
  if (!values["no-open"]) openBrowser(address);
  return 0;
}
