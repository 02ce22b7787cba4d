import { defineConfig } from "@playwright/test";
import { launchOptions } from "../../scripts/setup/browser.js";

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
  use: { launchOptions: await launchOptions(), viewport: { width: 1366, height: 768 }, locale: "en-US" },
});
