// Turns a file's bytes into text, in the encodings that Korean Windows saves.

const MOST_BYTES = 8 * 1024 * 1024;

/**
 * Throws `too-large` for a file that is too long to read. Call it before reading, to save the wait.
 * @param {number} size in bytes
 */
export function checkSize(size) {
  if (size <= MOST_BYTES) return;
  const error = new Error(`too large: the limit is ${MOST_BYTES / 2 ** 20} MB of text`);
  throw Object.assign(error, { code: "too-large", limit: "text", most: MOST_BYTES });
}

/**
 * Reads UTF-8, UTF-16 with a byte-order mark, or CP949.
 * @param {Uint8Array} bytes
 */
export function decodeText(bytes) {
  checkSize(bytes.length);
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return new TextDecoder("utf-16le").decode(bytes);
  if (bytes[0] === 0xfe && bytes[1] === 0xff) return new TextDecoder("utf-16be").decode(bytes);
  try {
    return new TextDecoder("utf-8", { fatal: true }).decode(bytes);
  } catch {
    // The Encoding Standard's name for CP949.
    return new TextDecoder("euc-kr").decode(bytes);
  }
}
