// Open Graph tags, for the card that KakaoTalk, Slack and blogs show in place of a link.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { ROOT } from "../run.js";

/**
 * index.html has the tags that never change. A picture's address must be absolute, so it needs the public one.
 * @returns {import("vite").Plugin}
 */
export function socialPlugin() {
  const url = process.env.PUZZLE_FILL_PUBLIC_URL;
  const tags = url
    ? { "og:url": url, "og:image": new URL("card.png", url).href }
    : { "og:image": "card.png" };
  return {
    name: "social",
    transformIndexHtml: () =>
      Object.entries(tags).map(([property, content]) => ({
        tag: "meta",
        attrs: { property, content },
        injectTo: "head",
      })),
    generateBundle() {
      this.emitFile({
        type: "asset",
        fileName: "card.png",
        source: readFileSync(join(ROOT, "docs/screenshot.png")),
      });
    },
  };
}
