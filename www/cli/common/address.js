// Where the page is, for the links that the command prints.

import { existsSync, readFileSync } from "node:fs";

export const DEFAULT_PORT = 8421;

/** The build writes PUZZLE_FILL_PUBLIC_URL here, so that an installed package remembers it. */
export const PUBLIC_URL_FILE = new URL("../../../dist/public-url.txt", import.meta.url);

/** @param {number} port */
export function localAddress(port) {
  return `http://127.0.0.1:${port}/`;
}

/** The hosted page's address, or "" if the package was built without one. */
export function publicAddress() {
  return existsSync(PUBLIC_URL_FILE) ? readFileSync(PUBLIC_URL_FILE, "utf8") : "";
}
