// Runs the puzzle-fill command, from this clone or from an installed package.

import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { fileURLToPath } from "node:url";

const MAIN = fileURLToPath(new URL("../../www/cli/main.js", import.meta.url));
const environment = (extra) => ({ ...process.env, PORT: undefined, ...extra });

/** An empty folder that is removed when the test ends. */
export function emptyFolder(t) {
  const folder = mkdtempSync(join(tmpdir(), "puzzle fill 퍼즐 "));
  t.after(() => rmSync(folder, { recursive: true, force: true, maxRetries: 5 }));
  return folder;
}

/** Runs the command to its end. */
export function command(args, { main = MAIN, env, ...options } = {}) {
  const { status, stdout, stderr } = spawnSync(process.execPath, [main, ...args], {
    encoding: "utf8",
    env: environment(env),
    timeout: 150_000,
    ...options,
  });
  return { status, stdout, stderr };
}

/** Starts the server, stops it when the test ends, and gives the address that it printed. */
export async function startServer(t, args, { main = MAIN, env } = {}) {
  const stdio = ["ignore", "pipe", "ignore"];
  const child = spawn(process.execPath, [main, ...args], { env: environment(env), stdio });
  const exited = once(child, "exit");
  t.after(() => {
    child.kill();
    return exited;
  });
  for await (const line of createInterface(child.stdout)) return line.match(/http:\S+/)[0];
  throw new Error("The server printed no address");
}
