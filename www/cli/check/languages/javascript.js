// JavaScript: one long-lived Node process, with a new global object for each puzzle.

import { fileURLToPath } from "node:url";
import { prepare } from "../../../checker/harness/prepare.js";

const HOST = fileURLToPath(new URL("../hosts/host.js", import.meta.url));
const label = process.versions.node;
const toolchain = /** @type {const} */ ({ name: "Node", version: Number.parseInt(label, 10), label });

/** @type {import("./types.js").Language} */
export const javascript = {
  id: "javascript",
  extensions: [".js", ".mjs", ".cjs"],
  signature: "function solution(game_board, table)",
  async build(source) {
    const { problem, remarks } = prepare(source);
    const launch = { command: process.execPath, args: [HOST], ipc: true };
    return { ...(problem ?? { launch, remarks }), toolchain };
  },
};
