import { readFileSync } from "node:fs";
import { button, caption, filled, menu, open, picture, stepBy, timeline } from "./explore.js";
import { expect, test } from "./fixtures.js";

const frozen = (name) =>
  JSON.parse(readFileSync(new URL(`../fixtures/stored/${name}`, import.meta.url), "utf8"));

// The links are frozen, and their captions are free to be reworded.
const KINDS = ["compared", "probed", "finished", "looked-up", "board-turned"];

for (const [index, { link, says, filled: count }] of frozen("links-v1.json").entries()) {
  test(`a version 1 link opens whole: ${says}`, async ({ page }) => {
    await page.emulateMedia({ reducedMotion: "reduce" });
    await open(page, link);
    await expect(caption(page)).toHaveAttribute("data-kind", KINDS[index]);
    for (const name of says.match(/(piece|hole|조각|빈칸) [A-Z\d]+\b|\(.+?\)/gi) ?? [])
      await expect(caption(page)).toContainText(name);
    await expect(filled(page)).toHaveText(String(count));
    await expect(page).toHaveURL((url) => url.hash === `#${link}`);
  });
}

test("version 1 preferences are kept", async ({ page }) => {
  await page.addInitScript(
    (value) => localStorage.setItem("puzzle-fill:preferences", JSON.stringify(value)),
    frozen("preferences-v1.json"),
  );
  await open(page, "");
  await expect(page.locator("html")).toHaveAttribute("lang", "ko");
  await expect(page.locator("html")).toHaveAttribute("data-theme", "dark");
});

test("reload, Back and Forward return to the same moment", async ({ page }) => {
  await open(page);
  await timeline(page).fill("100");
  const [first, words] = [await picture(page), await caption(page).textContent()];
  await menu(page, "Strategy").selectOption("canonical");
  await menu(page, "Puzzle").selectOption("published12");
  await timeline(page).press("End");
  await page.reload();
  await expect(filled(page)).toHaveText("54");
  await page.goBack();
  await expect(menu(page, "Puzzle")).toHaveValue("example1");
  await page.goBack();
  await expect(caption(page)).toHaveText(words);
  expect(await picture(page)).toBe(first);
  await page.goForward();
  await expect(menu(page, "Strategy")).toHaveValue("canonical");
});

test("a damaged link, or a newer one, says so", async ({ page }) => {
  const [{ link }] = frozen("links-v1.json");
  const complaints = [
    [link.slice(0, -3), "damaged or cut short"],
    [link.replace(/&p=.*/, ""), "damaged or cut short"],
    [link.replace("v=1", "v=2"), "newer version"],
    [link.replace("v=1", "v=x"), "damaged or cut short"],
    [link.replace("rotate-piece", "<b>"), "Part of this link"],
    [link.replace(/at=[\d.]+/, "at=9.9.9"), "Part of this link"],
  ];
  for (const [fragment, says] of complaints) {
    await page.goto("about:blank");
    await open(page, fragment);
    await expect(page.getByRole("alert")).toContainText(says);
  }
});

test("a whole link opens, whatever a blog or a chat did to it", async ({ page }) => {
  const [, { link, filled: count }] = frozen("links-v1.json");
  const forms = [
    ...[")", ".", ").", "%20", "입니다", "입니다.", "%20please", ">"].map((tail) => link + tail),
    link.replaceAll("&", "&amp;"),
    link.replaceAll("&", "&amp;amp;"),
    encodeURIComponent(link),
    encodeURIComponent(encodeURIComponent(`${link}입니다`)),
  ];
  for (const fragment of forms) {
    await page.goto("about:blank");
    await open(page, fragment);
    await expect(filled(page), fragment).toHaveText(String(count));
    await expect(page).toHaveURL((url) => url.hash === `#${link}`);
  }
});

test("an embed has no menus, and loops over its range", async ({ page }) => {
  await open(page, "lang=en&view=embed&from=2.4.5&to=2.4.6");
  await expect(page.getByRole("navigation")).toHaveCount(0);
  await expect(menu(page, "Strategy")).toHaveCount(0);
  await page.waitForFunction(() => document.querySelector("[data-testid=filled]").textContent === "14");
  await page.waitForFunction(() => document.querySelector("[data-testid=filled]").textContent === "10");
  await timeline(page).press("End");
  await expect(caption(page)).toContainText("Piece 3 goes into hole D");
});

test("a comparison reopens both runs at their steps, even while the mistaken one waits", async ({ page }) => {
  await page.goto("./#lang=en&view=mistakes&mistake=direction-path&at=0.1.5");
  await expect(caption(page)).toHaveCount(2);
  await stepBy(page, "cell");
  await button(page, "Step forward").click();
  await expect(page).toHaveURL(/at=0\.1\.5&wait=1/);
  const captions = await caption(page).allTextContents();
  await page.reload();
  await expect(caption(page)).toHaveText(captions);
});
