// What every browser test gets: the built site on a port of its own, and a console that must stay clean.

import { readFileSync } from "node:fs";
import { test as base, expect } from "@playwright/test";
import { serve } from "../../www/cli/serve.js";
import { Contexts } from "./contexts.js";

export const test = base.extend({
  site: [
    // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern.
    async ({}, use) => {
      const server = await serve(0);
      await use(`http://127.0.0.1:${server.address().port}/`);
      server.closeAllConnections();
      server.close();
    },
    { scope: "worker" },
  ],
  baseURL: ({ site }, use) => use(site),
  contexts: [({ browser, site }, use) => use(new Contexts(browser, site)), { scope: "worker" }],
  context: (
    {
      contexts,
      viewport,
      deviceScaleFactor,
      hasTouch,
      isMobile,
      locale,
      colorScheme,
      reducedMotion,
      permissions,
    },
    use,
  ) =>
    contexts.lend(
      { viewport, deviceScaleFactor, hasTouch, isMobile, locale, colorScheme, reducedMotion, permissions },
      use,
    ),
  /** Console errors, warnings and uncaught exceptions. A test that expects some empties the list. */
  complaints: [
    async ({ page }, use) => {
      const complaints = [];
      page.on("pageerror", (error) => complaints.push(String(error.stack ?? error)));
      page.on("console", (message) => {
        if (["error", "warning"].includes(message.type())) complaints.push(message.text());
      });
      await use(complaints);
      expect(complaints).toEqual([]);
    },
    { auto: true },
  ],
});

export { expect };

/** Pastes text into `target`, or else outside any text field. */
export function paste(page, text, target = page.locator("body")) {
  return target.evaluate((target, text) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData("text/plain", text);
    target.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true, cancelable: true }));
  }, text);
}

const AXE = readFileSync(new URL(import.meta.resolve("axe-core/axe.min.js")), "utf8");

/** Runs axe-core on the page as it stands, and expects it to find nothing. */
export async function expectAccessible(page) {
  if (!(await page.evaluate(() => "axe" in window))) await page.evaluate(AXE);
  // Describing all that passed, and sending it here, would take longer than the rules do.
  const violations = await page.evaluate(async () => {
    const { violations } = await window.axe.run({ resultTypes: ["violations"] });
    return violations.map(({ id, nodes }) => ({ id, where: nodes.map((node) => node.html) }));
  });
  expect(violations).toEqual([]);
}
