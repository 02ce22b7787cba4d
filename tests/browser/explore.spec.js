import { oracle, randomPuzzle } from "../node/oracle.js";
import { button, caption, filled, menu, open, picture, STRATEGIES, square, timeline } from "./explore.js";
import { expect, expectAccessible, paste, test } from "./fixtures.js";

const asText = ({ gameBoard, table }) => `${JSON.stringify(gameBoard)}\n${JSON.stringify(table)}`;

test("opens paused on example 1, with everything on one screen", async ({ page }) => {
  await open(page);
  await expect(menu(page, "Puzzle")).toHaveValue("example1");
  await expect(filled(page)).toHaveText("0");
  await expect(button(page, "Play")).toBeInViewport({ ratio: 1 });
  expect(await page.evaluate(() => document.documentElement.scrollHeight)).toBe(768);
  await button(page, "Rules").click();
  await expect(page.getByRole("dialog")).toContainText("never flipped");
});

for (const strategy of STRATEGIES) {
  test(`${strategy} plays to 14 with either flood`, async ({ page }) => {
    await open(page);
    await menu(page, "Strategy").selectOption(strategy);
    await menu(page, "Speed").selectOption("64");
    for (const flood of ["dfs", "bfs"]) {
      await menu(page, "Flood fill").selectOption(flood);
      await timeline(page).press("Home");
      await button(page, "Play").click();
      await expect(caption(page)).toContainText("the answer is 14");
      await expect(filled(page)).toHaveText("14");
      await expect(button(page, "Play")).toBeVisible();
    }
  });

  test(`${strategy}: stepping back restores the same picture`, async ({ page }) => {
    await open(page, `lang=en&strategy=${strategy}&at=2.1.1`);
    const [before, words] = [await picture(page), await caption(page).textContent()];
    for (let count = 0; count < 6; count++) await button(page, "Step forward").click();
    expect(await picture(page)).not.toBe(before);
    for (let count = 0; count < 6; count++) await button(page, "Step back").click();
    expect(await picture(page)).toBe(before);
    await expect(caption(page)).toHaveText(words);
  });
}

test("a placement moves, unless the system asks for less motion", async ({ page }) => {
  const framesOfNextStep = () =>
    page.evaluate(async () => {
      const seen = new Set();
      dispatchEvent(new KeyboardEvent("keydown", { key: "ArrowRight" }));
      for (let tick = 0; tick < 8; tick++) {
        await new Promise(requestAnimationFrame);
        seen.add(document.querySelector(".stage canvas").toDataURL());
      }
      return seen.size;
    });
  await open(page, "lang=en&at=2.4.5");
  expect(await framesOfNextStep()).toBeGreaterThan(1);
  await expect(caption(page)).toContainText("Piece 3 goes into hole D");
  await page.emulateMedia({ reducedMotion: "reduce" });
  await button(page, "Step back").click();
  expect(await framesOfNextStep()).toBe(1);
});

test("the keyboard steps by cell, shape and phase", async ({ page }) => {
  await open(page);
  await page.keyboard.press("ArrowRight");
  await expect(timeline(page)).toHaveValue("1");
  await page.keyboard.press("Shift+ArrowRight");
  await expect(caption(page)).toContainText("Sort the list, so that hole A");
  await page.getByRole("radio", { name: "phase" }).check();
  await page.keyboard.press("PageDown");
  await page.keyboard.press("PageDown");
  await expect(caption(page)).toContainText("Sort the list, so that piece 5");
  await page.keyboard.press("PageUp");
  await expect(caption(page)).toContainText("Sort the list, so that hole F");
  await timeline(page).press("End");
  await expect(filled(page)).toHaveText("14");
  await page.keyboard.press("Space");
  await expect(button(page, "Pause")).toBeVisible();
  await expect(caption(page)).toHaveAttribute("aria-live", "off");
  await page.keyboard.press("Space");
  await expect(caption(page)).toHaveAttribute("aria-live", "polite");
});

test("the timeline follows its bands under the pointer", async ({ page }) => {
  await open(page);
  const band = await page.locator(".band").nth(1).boundingBox();
  await page.mouse.click(band.x + 1, band.y + 5);
  await expect(caption(page)).toContainText("Sort the list, so that hole F");
});

test("a drag of the timeline shows whole grids, and letting go shows what the link gives", async ({
  page,
}) => {
  await open(page);
  await menu(page, "Puzzle").selectOption("packed50");
  await expect(menu(page, "Speed")).toHaveValue("whole");
  const { x, y, width } = await timeline(page).boundingBox();
  await page.mouse.move(x + 5, y + 15);
  await page.mouse.down();
  await page.mouse.move(x + width * 0.8, y + 15, { steps: 10 });
  const dragged = await picture(page);
  const said = await caption(page).textContent();
  await page.mouse.up();
  await expect.poll(() => picture(page)).not.toBe(dragged);
  const released = await picture(page);
  const state = await page.locator(".state-variables").textContent();

  await page.reload();
  await expect(page.locator(".state-variables")).toHaveText(state);
  await expect(caption(page)).toHaveText(said);
  expect(await picture(page)).toBe(released);
  await button(page, "Fit").click();
  expect(await picture(page)).toBe(dragged);
});

test("the summary of a large run lists a page of empty holes, and then more", async ({ page }) => {
  await open(page);
  await menu(page, "Puzzle").selectOption("packed50");
  await timeline(page).press("End");
  const holes = page.getByRole("region", { name: "Summary" }).getByRole("listitem");
  await expect(holes).toHaveCount(12);
  await button(page, "Show more").click();
  await expect.poll(() => holes.count()).toBeGreaterThan(12);
  await expect(page.getByRole("region", { name: "The grids as text" })).toContainText("(49,0):");
});

test("a click on a hole goes to where it was found, and then to where it was decided", async ({ page }) => {
  await open(page);
  const holeD = { position: { x: 140, y: 240 } };
  await page.locator(".stage canvas").click(holeD);
  await expect(caption(page)).toContainText("hole D is complete");
  await page.locator(".stage canvas").click(holeD);
  await expect(caption(page)).toContainText("Piece 3 goes into hole D");
});

test("the last frame says why each hole stayed empty", async ({ page }) => {
  await open(page, "lang=en&at=end");
  const summary = page.getByRole("region", { name: "Summary" });
  await expect(summary).toContainText(/Solved in [\d.]+ ms/);
  await expect(summary.getByRole("listitem")).toHaveText([
    /^E.*none is left/,
    /^FNo piece has exactly 1 cell/,
  ]);
  await expect(page.getByRole("region", { name: "The grids as text" })).toContainText("(4,0): # 3 3 3 # E");
  await menu(page, "Puzzle").selectOption("example2");
  await timeline(page).press("End");
  await expect(summary).toContainText("Piece 1 is its mirror image");
});

test("the published presets end on their answers", async ({ page }) => {
  await open(page);
  for (const [preset, answer] of Object.entries({ published12: "54", published18: "73" })) {
    await menu(page, "Puzzle").selectOption(preset);
    await timeline(page).press("End");
    await expect(filled(page)).toHaveText(answer);
  }
});

test("a pasted 50×50 ends on the right answer, and can be zoomed", async ({ page }) => {
  const puzzle = randomPuzzle(7, 50);
  await open(page);
  await paste(page, asText(puzzle));
  await expect(menu(page, "Speed")).toHaveValue("whole");
  await timeline(page).press("End");
  await expect(filled(page)).toHaveText(String(oracle(puzzle.gameBoard, puzzle.table)));
  expect(page.url().length).toBeLessThan(1200);
  const whole = await picture(page);
  await button(page, "Zoom in").click();
  const zoomed = await picture(page);
  await page.locator(".stage canvas").press("d");
  expect(new Set([whole, zoomed, await picture(page)]).size).toBe(3);
  await button(page, "Fit").click();
  expect(await picture(page)).toBe(whole);
});

test("a key pressed while a paste is loading acts on the pasted puzzle", async ({ page }) => {
  const puzzle = randomPuzzle(8, 50);
  await open(page);
  let release;
  const pressed = new Promise((resolve) => {
    release = resolve;
  });
  await page.route("**/*extra*.wasm", (route) => pressed.then(() => route.continue()));
  await paste(page, asText(puzzle));
  await expect(page.getByText("Solving…")).toBeVisible();
  await timeline(page).press("End");
  release();
  await expect(filled(page)).toHaveText(String(oracle(puzzle.gameBoard, puzzle.table)));
});

test("a 500×500 opens under canonical, and refuses a strategy that would take too long", async ({ page }) => {
  await open(page);
  await paste(page, asText({ gameBoard: square(500), table: square(500) }));
  await expect(menu(page, "Strategy")).toHaveValue("canonical");
  await timeline(page).press("End");
  await expect(filled(page)).toHaveText("125000");
  await menu(page, "Strategy").selectOption("rotate-table");
  await expect(page.getByRole("alert")).toContainText("needs more than");
  await expect(menu(page, "Strategy")).toHaveValue("canonical");
  await expect(filled(page)).toHaveText("125000");
});

test("the projector hides the answer and the code", async ({ page }) => {
  await open(page, "lang=en&at=end");
  for (const name of ["Projector", "Hide the answer", "Hide the code"])
    await page.getByRole("switch", { name }).check();
  await expect(filled(page)).toHaveText("?");
  await expect(page.locator("main")).not.toContainText("14");
  await expect(page.locator(".side")).toHaveCount(0);
  await expectAccessible(page);
});

test.describe("on a Korean phone", () => {
  test.use({ locale: "ko-KR", viewport: { width: 390, height: 844 }, hasTouch: true });

  test("the page is in Korean, fits, and answers to touch", async ({ page }) => {
    await open(page, "at=2.4.0");
    await button(page, "다음 단계").tap();
    await expect(caption(page)).toContainText("조각 3은 빈칸 D와 칸 수는 같지만 (2,1)이 삐져나옵니다.");
    for (const part of [page.locator(".stage"), caption(page), button(page, "재생")])
      await expect(part).toBeInViewport({ ratio: 1 });
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(390);
    await expectAccessible(page);
    await button(page, "English").tap();
    await page.goto("./");
    await expect(button(page, "Play")).toBeVisible();
  });
});

for (const look of [
  "lang=en&theme=light",
  "lang=en&theme=dark",
  "lang=ko&theme=light",
  "lang=ko&theme=dark",
]) {
  test(`axe finds nothing with ${look}`, async ({ page }) => {
    for (const place of ["at=2.4.1", "at=end&mistake=flip", "view=embed&at=2.4.1"]) {
      await open(page, `${look}&${place}`);
      await page.waitForLoadState("networkidle");
      await expectAccessible(page);
    }
  });
}
