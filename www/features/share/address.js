// Links for other people: their address, who can open it, and the HTML that embeds it.

import { writeLink } from "../../base/state/link.js";

const THIS_COMPUTER = /^(localhost\.?|.+\.localhost|127(\.\d+){3}|0\.0\.0\.0|\[::1?\])$/;
const PRIVATE_NUMBERS = /^((10\.\d+|192\.168|169\.254|172\.(1[6-9]|2\d|3[01]))\.\d+\.\d+|\[f[cde]\w\w:.*)$/;
const PRIVATE_NAMES = /^([^.[]+|.+\.(local|internal|lan))$/;

/** On the hosted page, if the build knows of one. @param {import("../../base/state/state.js").State} state */
export function linkTo(state) {
  // The query is never the page's own. It is whatever tracked this visitor here.
  const [here] = location.href.split(/[?#]/);
  return (__PUBLIC_URL__ || here) + writeLink(state);
}

/**
 * How far a link reaches, if not to everyone.
 * @param {string} address
 * @returns {"file" | "computer" | "network" | undefined}
 */
export function limitedReach(address) {
  const { protocol, hostname } = new URL(address);
  // Phones open a saved page as content://, which is a file all the same.
  if (protocol !== "http:" && protocol !== "https:") return "file";
  if (THIS_COMPUTER.test(hostname)) return "computer";
  return PRIVATE_NUMBERS.test(hostname) || PRIVATE_NAMES.test(hostname) ? "network" : undefined;
}

/** @param {string} text */
const inAttribute = (text) => text.replaceAll("&", "&amp;").replaceAll('"', "&quot;");

/**
 * @param {string} link
 * @param {string} title What a screen reader calls the frame.
 */
export function embedSnippet(link, title) {
  const look = 'width="100%" height="560" style="border:0" loading="lazy"';
  return `<iframe src="${inAttribute(link)}" title="${inAttribute(title)}" ${look}></iframe>`;
}
