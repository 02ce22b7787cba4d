// Reads the text that a command is given, and says why it cannot.

import { createReadStream } from "node:fs";
import { checkSize, decodeText } from "../../core/decode.js";

/** @type {Record<string, string>} */
export const READ_FAILURES = {
  ENOENT: "there is no such file",
  EISDIR: "it is a folder, not a file",
  EACCES: "permission denied",
};

/**
 * Counts as it reads, since a pipe has no size to ask for and may never end.
 * @param {string} file `-` is standard input.
 */
export async function readText(file) {
  const chunks = [];
  let size = 0;
  for await (const chunk of file === "-" ? process.stdin : createReadStream(file)) {
    size += chunk.length;
    checkSize(size);
    chunks.push(chunk);
  }
  return decodeText(Buffer.concat(chunks));
}
