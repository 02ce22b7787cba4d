// PUZZLE_FILL_PUBLIC_URL: the address of the hosted page, which shared links and embeds point at.

import { mkdirSync, writeFileSync } from "node:fs";
import { PUBLIC_URL_FILE } from "../../www/cli/common/address.js";
import { fail } from "../run.js";

/**
 * The setting as an address that a fragment can be added to, or nothing if it is no such address.
 * @param {string} setting
 */
export function normalizePublicUrl(setting) {
  if (setting.trim() === "") return "";
  if (!/^\s*https?:\/\/[^?#]+$/i.test(setting) || !URL.canParse(setting)) return undefined;
  const url = new URL(setting);
  if (url.username || url.password) return undefined;
  // Without its slash, a folder's address costs a redirect, or breaks the page's relative paths.
  if (!/(\/|\.html?)$/.test(url.pathname)) url.pathname += "/";
  return url.href;
}

/** Checks the setting before the slow part of a build, and hands it to the bundler and the command. */
export function settlePublicUrl() {
  const setting = process.env.PUZZLE_FILL_PUBLIC_URL ?? "";
  const address =
    normalizePublicUrl(setting) ??
    fail(
      "PUZZLE_FILL_PUBLIC_URL must be an http:// or https:// address with no user name, ? or #, " +
        `such as https://example.org/puzzle-fill/. It is "${setting}".`,
    );
  process.env.PUZZLE_FILL_PUBLIC_URL = address;
  mkdirSync(new URL(".", PUBLIC_URL_FILE), { recursive: true });
  writeFileSync(PUBLIC_URL_FILE, address);
}
