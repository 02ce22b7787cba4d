// A temporary folder and the processes that run in it. Closing it leaves nothing of either.

import { spawn, spawnSync } from "node:child_process";
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";

export const WINDOWS = process.platform === "win32";
const TOOL_OUTPUT_CAP = 200_000;
const TOOL_MS = 120_000;

/** @typedef {import("node:child_process").ChildProcess} ChildProcess */

/** Ends a process and all that it started. @param {ChildProcess} child */
export function killTree(child) {
  if (!child.pid) return;
  if (WINDOWS) {
    if (child.exitCode === null) spawnSync("taskkill", ["/pid", String(child.pid), "/t", "/f"]);
    return;
  }
  try {
    process.kill(-child.pid, "SIGKILL");
  } catch {
    // The whole group has ended already.
  }
}

/**
 * MinGW fails in a folder whose path is not ASCII, as TEMP is under a Korean user name.
 * @param {string[]} places The usual one first.
 */
export function makeFolder(places) {
  for (const place of places.filter((path) => /^[ -~]+$/.test(path))) {
    try {
      return mkdtempSync(join(place, "puzzle-fill-"));
    } catch {
      // Not ours to write in.
    }
  }
  return mkdtempSync(join(places[0], "puzzle-fill-"));
}

const { ProgramData = "", PUBLIC = "" } = process.env;
/** Windows holds a program's files for a moment after it ends. */
const REMOVAL = { recursive: true, force: true, maxRetries: 10 };

export class Workspace {
  folder = makeFolder(WINDOWS ? [tmpdir(), ProgramData, PUBLIC] : [tmpdir()]);
  /** Each living process, with a promise of its end. @type {Map<ChildProcess, Promise<void>>} */
  #running = new Map();

  /** @param {AbortSignal} [signal] Stops whatever is running. */
  constructor(signal) {
    this.signal = signal;
    signal?.addEventListener("abort", this.#killAll);
    process.on("exit", this.#remove);
  }

  #killAll = () => {
    for (const child of this.#running.keys()) killTree(child);
  };

  #remove = () => {
    this.#killAll();
    rmSync(this.folder, REMOVAL);
  };

  /** @param {string} name @param {string | Uint8Array} content */
  write(name, content) {
    const path = join(this.folder, name);
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, content);
  }

  /**
   * @param {string} command
   * @param {string[]} args
   * @param {import("node:child_process").SpawnOptions} [options]
   */
  start(command, args, options = {}) {
    this.signal?.throwIfAborted();
    const { folder } = this;
    const child = spawn(command, args, {
      cwd: folder,
      // Its own process group, so that one signal reaches its children too.
      detached: !WINDOWS,
      windowsHide: true,
      ...options,
      // A compiler that is cut short leaves its scratch files here, where they get removed.
      env: { ...process.env, TMPDIR: folder, TMP: folder, TEMP: folder, ...options.env },
    });
    // A process that dies before reading is reported by its exit.
    child.stdin?.on("error", () => {});
    /** @type {Promise<void>} */
    const ended = new Promise((resolve) => {
      const end = () => {
        if (this.#running.delete(child)) killTree(child);
        resolve();
      };
      child.on("exit", end).on("error", end);
    });
    this.#running.set(child, ended);
    return child;
  }

  /**
   * Runs a tool, such as a compiler, to its end.
   * @param {string} command
   * @param {string[]} args
   * @param {import("node:child_process").SpawnOptions} [options]
   */
  async tool(command, args, options) {
    const child = this.start(command, args, { stdio: ["ignore", "pipe", "pipe"], ...options });
    let output = "";
    for (const stream of [child.stdout, child.stderr]) {
      stream?.setEncoding("utf8").on("data", (text) => {
        if (output.length < TOOL_OUTPUT_CAP) output += text;
      });
    }
    const timer = setTimeout(() => {
      output += `\n${command} did not finish within ${TOOL_MS / 1000} s`;
      killTree(child);
    }, TOOL_MS);
    const status = await new Promise((resolve) => child.on("close", resolve).on("error", resolve));
    clearTimeout(timer);
    this.signal?.throwIfAborted();
    return { ok: status === 0, output: output.replaceAll("\r\n", "\n") };
  }

  /** A folder that stays behind is worth a word, but changes no verdict. */
  async close() {
    this.#killAll();
    await Promise.all(this.#running.values());
    process.off("exit", this.#remove);
    await rm(this.folder, REMOVAL).catch(() => console.error(`Could not remove ${this.folder}.`));
  }
}
