import { defineConfig } from "@playwright/test";
import { launchOptions } from "../../scripts/setup/browser.js";

/** The pages of a context share a process, for the reason in contexts.js. Nothing here needs a GPU. */
const SHARED = ["--process-per-site", "--disable-gpu"];
const { executablePath, args } = await launchOptions();

export default defineConfig({
  testMatch: "*.spec.js",
  outputDir: "../../test-results",
  reporter: "list",
  // Much of a test is waiting, so two cores get three. The default is one.
  workers: "150%",
  fullyParallel: true,
  timeout: 180_000,
  expect: { timeout: 20_000 },
  forbidOnly: Boolean(process.env.CI),
  // The random walk depends on timing. A test that passes only on a retry is listed as flaky.
  retries: process.env.CI ? 1 : 0,
  use: {
    launchOptions: { executablePath, args: [...args, ...SHARED] },
    viewport: { width: 1366, height: 768 },
    locale: "en-US",
  },
});
