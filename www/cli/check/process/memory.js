// Watches a process's memory from outside, since no one way to limit it works on every system.

import { execFile } from "node:child_process";
import { readFile } from "node:fs/promises";
import { promisify } from "node:util";
import { WINDOWS } from "./workspace.js";

const LIMIT_KB = 1024 * 1024;
const LINUX = process.platform === "linux";
export const OUT_OF_MEMORY =
  "Out of memory: it took about 1 GB. Look for a queue or list that never stops growing.";

/** @param {number} pid */
async function kilobytesUsed(pid) {
  if (LINUX) return Number(/VmRSS:\s*(\d+)/.exec(await readFile(`/proc/${pid}/status`, "utf8"))?.[1]);
  const ask = promisify(execFile);
  if (!WINDOWS) return Number((await ask("ps", ["-o", "rss=", "-p", String(pid)])).stdout);
  const { stdout } = await ask("tasklist", ["/fi", `pid eq ${pid}`, "/fo", "csv", "/nh"]);
  return Number(stdout.split('","')[4]?.replace(/\D/g, ""));
}

/**
 * Returns a function that stops watching.
 * @param {number} pid
 * @param {() => void} onExcess
 */
export function watchMemory(pid, onExcess) {
  const look = async () => {
    if ((await kilobytesUsed(pid).catch(() => 0)) > LIMIT_KB) onExcess();
  };
  const timer = setInterval(look, LINUX ? 50 : 400);
  return () => clearInterval(timer);
}
