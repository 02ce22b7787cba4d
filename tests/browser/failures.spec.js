import { button, caption, filled, menu, open, showCode, stepBy, timeline } from "./explore.js";
import { expect, test } from "./fixtures.js";

const file = (path) => new URL(`../../${path}`, import.meta.url).href;

test("the single file works from file://, and asks for nothing else", async ({ page }) => {
  const requests = [];
  page.on("request", (request) => !/^(data|blob):/.test(request.url()) && requests.push(request.url()));
  await page.goto(file("dist/puzzle-fill.html"));
  await timeline(page).press("End");
  await expect(filled(page)).toHaveText("14");
  await page.locator(".toolbar > button").click();
  await expect(page.locator(".side")).toContainText("def solution");
  expect(requests).toEqual([file("dist/puzzle-fill.html")]);
});

test("the site works under a sub-path", async ({ page, site }) => {
  await page.route("**/*", async (route) => {
    const path = new URL(route.request().url()).pathname;
    if (!path.startsWith("/a/b/")) return route.abort();
    await route.fulfill({ response: await route.fetch({ url: site + path.slice("/a/b/".length) }) });
  });
  await page.goto("a/b/#lang=en&at=end");
  await expect(filled(page)).toHaveText("14");
  await showCode(page);
  await expect(page.locator(".side")).toContainText("def solution");
});

test("the unbuilt page says what to do", async ({ page, complaints }) => {
  await page.goto(file("index.html"));
  await expect(page.getByText("The page has not started")).toContainText("npm start");
  complaints.length = 0;
});

test("if the wasm cannot load, the page says so and can try again", async ({ page, complaints }) => {
  await page.route("**/*.wasm", (route) => route.abort());
  await page.goto("./#lang=en");
  await expect(page.getByRole("alert")).toContainText("could not be loaded");
  await page.unroute("**/*.wasm");
  await button(page, "Try again").click();
  await expect(caption(page)).toBeVisible();
  complaints.length = 0;
});

test("after a failed on-demand load, the page recovers with its puzzle", async ({ page, complaints }) => {
  await open(page);
  await menu(page, "Puzzle").selectOption("published12");
  await page.route("**/Learn-*.js", (route) => route.abort());
  await button(page, "Learn").click();
  await expect(page.getByRole("alert")).toContainText("could not be loaded");
  await page.unroute("**/Learn-*.js");
  await button(page, "Try again").click();
  await expect(page.getByRole("heading", { level: 2 }).first()).toBeVisible();
  await button(page, "Explore").click();
  await expect(menu(page, "Puzzle")).toHaveValue("published12");
  complaints.length = 0;
});

test("after a wasm trap, the page restarts the core and keeps its place", async ({ page }) => {
  // A frame is handed over through Reflect.set, so this throws from deep inside a wasm call, as a panic does.
  await page.addInitScript(() => {
    const { set } = Reflect;
    Reflect.set = (target, name, value) => {
      if (name !== "marks" || !window.trapOnce) return set(target, name, value);
      window.trapOnce = false;
      throw new WebAssembly.RuntimeError("unreachable");
    };
  });
  await open(page);
  await menu(page, "Puzzle").selectOption("published12");
  await stepBy(page, "cell");
  await timeline(page).fill("500");
  await page.evaluate(() => {
    window.trapOnce = true;
  });
  await button(page, "Step forward").click();
  await expect(page.getByRole("alert")).toContainText("restarted");
  await expect(timeline(page)).toHaveValue("501");
  await timeline(page).press("End");
  await expect(filled(page)).toHaveText("54");
});

test("the page works where storage is blocked", async ({ page }) => {
  await page.addInitScript(() => {
    Object.defineProperty(window, "localStorage", {
      get() {
        throw new DOMException("blocked", "SecurityError");
      },
    });
  });
  await open(page);
  await button(page, "한국어").click();
  await expect(button(page, "재생")).toBeVisible();
});
