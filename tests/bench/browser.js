// Opens the built site in Chromium.

import { chromium } from "@playwright/test";
import { launchOptions } from "../../scripts/setup/browser.js";
import { serve } from "../../www/cli/serve.js";

/** Gives `use` a blank 1366×768 page and the site's address, and cleans up after it. */
export async function withPage(use) {
  const server = await serve(0);
  const browser = await chromium.launch(await launchOptions());
  try {
    const page = await browser.newPage({ viewport: { width: 1366, height: 768 }, locale: "en-US" });
    return await use(page, `http://127.0.0.1:${server.address().port}/`);
  } finally {
    await browser.close();
    server.closeAllConnections();
    server.close();
  }
}
