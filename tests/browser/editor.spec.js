// Pasting, dropping, picking and drawing a puzzle.

import { readFileSync } from "node:fs";
import { core, loadCore } from "../../www/core/wasm.js";
import { expect, expectAccessible, paste, test } from "./fixtures.js";

const sample = (name) => readFileSync(new URL(`../fixtures/pastes/${name}`, import.meta.url), "utf8");
const button = (scope, name) => scope.getByRole("button", { name, exact: typeof name === "string" });
const answer = (page) => page.getByTestId("editor-answer");
const painter = (page, name) => page.getByRole("group", { name, exact: true });

async function visit(page, lang = "en") {
  await page.goto(`#lang=${lang}`);
  await expect(page.getByTestId("filled")).toBeVisible();
}

/** Expects the page's puzzle to end on this many filled cells. */
async function expectFilled(page, count) {
  await expect(async () => {
    await page.getByRole("slider", { name: "Timeline" }).press("End");
    await expect(page.getByTestId("filled")).toHaveText(`${count}`, { timeout: 500 });
  }).toPass({ timeout: 20_000 });
}

async function openEditor(page) {
  await button(page, /Paste or draw/).click();
  await expect(answer(page)).toBeVisible();
}

async function openBlankEditor(page) {
  await visit(page);
  await openEditor(page);
  for (const name of ["game_board", "table"]) await button(painter(page, name), "Clear").click();
}

/** The middle of a cell among those in view, in page coordinates. */
async function cell(page, name, row, col, side = 6) {
  const paper = painter(page, name).locator(".figure-paper");
  await paper.evaluate((element) => element.scrollIntoView({ block: "center" }));
  const { x, y, width } = await paper.boundingBox();
  return [x + ((col + 0.5) * width) / side, y + ((row + 0.5) * width) / side];
}

async function drag(page, name, from, to) {
  await page.mouse.move(...(await cell(page, name, ...from)));
  await page.mouse.down();
  await page.mouse.move(...(await cell(page, name, ...to)));
  await page.mouse.up();
}

function drop(page, bytes) {
  return page.evaluate(
    (bytes) => {
      const dataTransfer = new DataTransfer();
      dataTransfer.items.add(new File([new Uint8Array(bytes)], "puzzle.txt"));
      document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }));
    },
    [...bytes],
  );
}

test("a paste opens its puzzle at once, and the grids can be swapped", async ({ page }) => {
  await visit(page);
  await paste(page, "[[1,1,0],[1,0,0],[0,1,1]] [[1,0,0],[1,1,1],[1,0,1]] 3");
  await expect(page.getByText("The text expects 3, but the right answer is 0.")).toBeVisible();
  await expect(page.getByRole("dialog")).toHaveCount(0);
  await paste(page, "[[1,1,1],[0,0,0],[1,1,1]] [[0,1,1],[1,1,1],[1,1,1]]");
  await expectFilled(page, 0);
  await paste(page, "[[1,0,0],[0,0,0],[0,0,1]] [[0,1,1],[1,1,1],[1,1,0]]");
  await expectFilled(page, 7);
  await button(page, "Swap board and table").click();
  await expectFilled(page, 2);
});

test("a doubtful pairing is told, and the other one is offered", async ({ page }) => {
  await visit(page);
  const [a, b, c, d] = sample("one-line.txt").match(/\[\[.*?]]/g);
  await paste(page, `solution(${b}, ${a})`);
  await expect(page.getByText("It fits with board and table swapped.")).toBeVisible();
  await button(page, "Swap board and table").click();
  await expectFilled(page, 14);
  await paste(page, [c, a, d, b].join("\n"));
  await button(page, "Pair them the other way").click();
  await button(page, /Puzzle 2 6×6/).click();
  await expectFilled(page, 14);
});

test("a picture is refused by name", async ({ page }) => {
  await visit(page);
  await openEditor(page);
  await drop(page, await page.screenshot({ clip: { x: 0, y: 0, width: 40, height: 40 } }));
  await expect(page.getByRole("alert")).toContainText("This is a picture");
  await expect(page.getByRole("textbox")).toBeEmpty();
});

test("a broken text shows no answer and opens nothing, until it is cleared", async ({ page }) => {
  await visit(page);
  await openEditor(page);
  await page.getByRole("textbox").fill(sample("bad-value.txt"));
  await expect(answer(page)).toHaveCount(0);
  await page.keyboard.press("Escape");
  await button(page, /Paste or draw/).click();
  await expect(button(page, "Open this puzzle")).toBeDisabled();
  await button(page, "Clear the text").click();
  await expect(answer(page)).toHaveText("14");
});

test("a paste just after Esc is taken, and a file picker that is cancelled closes nothing", async ({
  page,
}) => {
  await visit(page);
  await openEditor(page);
  await page.locator("input[type=file]").dispatchEvent("cancel", { bubbles: true });
  await expect(page.getByRole("dialog")).toBeVisible();
  // The browser tells of the closing a frame later. Here that frame never comes.
  await page.evaluate(() => addEventListener("close", (event) => event.stopPropagation(), { capture: true }));
  await page.keyboard.press("Escape");
  await expect(button(page, /Paste or draw/)).toBeFocused();
  await paste(page, sample("python-table-first.txt"));
  await expectFilled(page, 54);
});

test("a refused size leaves its box", async ({ page }) => {
  await visit(page);
  await openEditor(page);
  await page.getByLabel("Size").fill("501");
  await page.keyboard.press("Enter");
  await expect(page.getByRole("alert")).toHaveText("Use a whole number from 3 to 500.");
  await expect(page.getByLabel("Size")).toHaveValue("6");
});

test("several puzzles are offered, and the first live one opens", async ({ page }) => {
  await visit(page);
  await paste(page, `# ${sample("python-call.txt")}${sample("python-table-first.txt")}`);
  await expect(button(page, /Puzzle 2/)).toHaveAttribute("aria-pressed", "true");
  await expectFilled(page, 54);
  await button(page, /Puzzle 1.*commented out/).click();
  await expectFilled(page, 14);
  await paste(page, sample("one-broken-among-good.txt"));
  await expect(page.getByText("A broken puzzle was skipped. Line 2, column 28")).toBeVisible();
  await expectAccessible(page);
});

test("a bad paste keeps the puzzle, points at the fault, and can be mended", async ({ page }) => {
  await visit(page);
  await paste(page, "[[0,1,1],[1,<b,1],[1,1,1]], [[1,0,0],[0,0,0],[0,0,0]]");
  await expect(page.getByRole("alert")).toContainText("Line 1, column 13: Cell (1,1) of game_board is <b");
  await expectAccessible(page);
  await expectFilled(page, 14);
  await button(page, "Edit the text…").click();
  await expect(button(page, "Open this puzzle")).toBeDisabled();
  await button(page, "Go there").click();
  await page.keyboard.type("1");
  await page.keyboard.press("Delete");
  await expect(answer(page)).toHaveText("1");
  await button(page, "Open this puzzle").click();
  await expectFilled(page, 1);
});

test("a fault is told in Korean", async ({ page }) => {
  await visit(page, "ko");
  await paste(page, sample("bad-short-row.txt"));
  await expect(page.getByRole("alert")).toContainText("1번째 줄 19번째 글자: 게임 보드의 2번 행은 2칸");
});

test("a solution gets an offer to check it, with or without a puzzle", async ({ page }) => {
  await visit(page);
  await paste(page, sample("python-whole-file.txt"));
  await expect(page.getByText("Loaded your puzzle.")).toBeVisible();
  await expect(button(page, "Check this solution")).toBeVisible();
  await paste(page, "function solution(game_board, table) { return [[0,1],[1,0]].length + 84021; }");
  await expect(page.getByText("with no puzzle in it")).toBeVisible();
  await button(page, "Check this solution").click();
  await expect(page.getByText("84021;")).toBeVisible();
});

test("files can be dropped or picked, in UTF-16 and CP949", async ({ page }) => {
  await visit(page);
  await drop(page, Buffer.from(`\ufeff${sample("python-table-first.txt")}`, "utf16le"));
  await expectFilled(page, 54);
  await openEditor(page);
  const chooser = page.waitForEvent("filechooser");
  await button(page, "Choose a file…").click();
  const expects99 = Buffer.from("b1e2b4f1b0aa203939", "hex");
  const buffer = Buffer.concat([Buffer.from(sample("rows-packed.txt")), expects99]);
  await (await chooser).setFiles({ name: "puzzle.txt", mimeType: "text/plain", buffer });
  await expect(page.getByRole("dialog")).toContainText("The text expects 99, but the right answer is 14.");
  await drop(page, Buffer.from(sample("node-console-log.txt")));
  await expect(answer(page)).toHaveText("54");
  const huge = { name: "huge.txt", mimeType: "text/plain", buffer: Buffer.alloc(8 * 2 ** 20 + 1) };
  await page.locator("input[type=file]").setInputFiles(huge);
  await expect(page.getByRole("alert")).toContainText("The limit is 8 MB.");
  await expect(answer(page)).toHaveText("54");
});

test("a stroke paints every cell on its way, and is undone as one", async ({ page }) => {
  await openBlankEditor(page);
  await drag(page, "game_board", [0, 0], [0, 5]);
  await drag(page, "table", [0, 1], [5, 1]);
  await expect(answer(page)).toHaveText("6");
  await button(page, "Undo").click();
  await expect(page.getByRole("dialog")).toContainText("table has no piece");
  await page.keyboard.press("Control+y");
  await expect(answer(page)).toHaveText("6");

  await page.mouse.click(...(await cell(page, "game_board", 1, 0)));
  await expect(page.getByRole("dialog")).toContainText("The hole at (0,0) has 7 cells");
  const corner = (canvas) => {
    const copy = new OffscreenCanvas(1, 1).getContext("2d");
    copy.drawImage(canvas, -30, -30);
    return copy.getImageData(0, 0, 1, 1).data.join();
  };
  const board = painter(page, "game_board").locator("canvas");
  const marked = await board.evaluate(corner);
  await page.keyboard.press("Control+z");
  await expect.poll(() => board.evaluate(corner)).not.toBe(marked);
});

test("the keyboard paints, and turning and resizing keep what they should", async ({ page }) => {
  await openBlankEditor(page);
  for (const name of ["game_board", "table"]) {
    const canvas = painter(page, name).getByRole("application");
    for (const key of ["ArrowUp", "Space", "Shift+ArrowRight", "Shift+ArrowDown"]) await canvas.press(key);
  }
  await expect(painter(page, "table")).toContainText("(1,1) piece");
  await expect(answer(page)).toHaveText("3");
  await button(painter(page, "table"), "Turn").click();
  await page.getByLabel("Size").fill("12");
  await page.keyboard.press("Enter");
  await expect(page.getByRole("application", { name: /table, 12 rows/ })).toBeVisible();
  await expect(answer(page)).toHaveText("3");
  // The turn took the piece to columns 4 and 5.
  await page.getByLabel("Size").fill("5");
  await button(page, "Smaller").click();
  await expect(page.getByRole("dialog")).toContainText("table has no piece");
});

test("a zoomed grid scrolls, and paints the cell under the pointer", async ({ page }) => {
  await openBlankEditor(page);
  await page.getByLabel("Size").fill("50");
  await page.keyboard.press("Enter");
  await button(painter(page, "game_board"), "Zoom").click();
  const frame = painter(page, "game_board").locator(".painter-frame");
  // Until the zoomed grid is laid out, there is nothing to scroll.
  await expect(async () => {
    await frame.evaluate((frame) => frame.scrollTo(20 * 28, 30 * 28));
    await expect(frame).toHaveJSProperty("scrollTop", 30 * 28, { timeout: 500 });
  }).toPass({ timeout: 20_000 });
  const board = painter(page, "game_board").getByRole("application");
  await page.mouse.click(...(await cell(page, "game_board", 1, 2, 11)));
  await board.press("Shift+ArrowRight");
  await expect(painter(page, "game_board")).toContainText("(31,23) hole");
});

test("a seed gives its puzzle", async ({ page }) => {
  await visit(page);
  await openEditor(page);
  await page.getByLabel("Size").fill("20");
  await page.getByLabel("Seed").fill("1");
  await page.keyboard.press("Enter");
  await expect(answer(page)).toHaveText("166");
  await button(page, "Random").click();
  await expect(page.getByLabel("Seed")).toHaveValue(/^\d+$/);
  await button(page, "Undo").click();
  await button(page, "Open this puzzle").click();
  await expectFilled(page, 166);
});

async function drawFour(page) {
  await openBlankEditor(page);
  await drag(page, "game_board", [2, 0], [2, 3]);
  await drag(page, "table", [0, 0], [3, 0]);
}

async function reopen(page) {
  await page.reload();
  await openEditor(page);
}

const otherDrawings = (page) => page.getByRole("list", { name: "Your other drawings" }).getByRole("button");

/** The cells that are not blank in the latest stored drawing. */
async function drawnCells(page) {
  const [text] = await page.evaluate(() => JSON.parse(localStorage["puzzle-fill:drawing"]).drawings);
  await loadCore();
  const { gameBoard, table } = core().decodePuzzle(text);
  return gameBoard.flat().filter((value) => !value).length + table.flat().filter(Boolean).length;
}

test("a drawing, opened or not, survives another puzzle and a reload", async ({ page }) => {
  await drawFour(page);
  for (const leave of [() => page.keyboard.press("Escape"), () => button(page, "Open this puzzle").click()]) {
    await leave();
    await paste(page, sample("python-table-first.txt"));
    await expectFilled(page, 54);
    await expect(page).toHaveURL(/AAwADAAMAAw/);
    await reopen(page);
    await expect(answer(page)).toHaveText("4");
  }
  await button(page, "Edit the open puzzle instead").click();
  await expect(answer(page)).toHaveText("54");
  await button(page, "Undo").click();
  await expect(answer(page)).toHaveText("4");
});

test("nothing that takes a drawing's place discards it", async ({ page }) => {
  await drawFour(page);
  await reopen(page);
  await expect(otherDrawings(page)).toHaveCount(0);
  for (const replace of [
    () => button(page, "Edit the open puzzle instead").click(),
    () => paste(page, sample("python-table-first.txt")),
    () => page.getByRole("textbox").fill(sample("python-table-first.txt")),
    () => button(page, "Random").click(),
    () => button(painter(page, "table"), "Clear").click(),
    () =>
      page
        .getByLabel("Size")
        .fill("3")
        .then(() => page.keyboard.press("Enter")),
  ]) {
    await replace();
    await expect(otherDrawings(page)).toHaveCount(1);
    await painter(page, "table").getByRole("application").press("Space");
    await reopen(page);
    await button(page, "Forget the one above").click();
    await otherDrawings(page).dblclick();
    await expect(answer(page)).toHaveText("4");
    await page.keyboard.press("Escape");
    await openEditor(page);
  }
});

test("two tabs that draw on one drawing keep both results", async ({ page, context }) => {
  await drawFour(page);
  const other = await context.newPage();
  await other.goto(page.url());
  await openEditor(other);
  for (const name of ["game_board", "table"]) await other.mouse.click(...(await cell(other, name, 5, 5)));
  await expect(answer(other)).toHaveText("5");
  await expect(otherDrawings(page)).toHaveCount(1);
  await drag(page, "game_board", [5, 0], [5, 1]);
  await drag(page, "table", [5, 2], [5, 3]);
  await reopen(page);
  await expect(answer(page)).toHaveText("6");
  await otherDrawings(page).click();
  await expect(answer(page)).toHaveText("5");
});

test("a click paints one cell, whatever else it sets off", async ({ page }) => {
  await drawFour(page);
  await reopen(page);
  const paper = painter(page, "game_board").locator(".figure-paper");
  let cells = 8;
  async function click(row, col, side, meanwhile) {
    const [x, y] = await cell(page, "game_board", row, col, side);
    const { y: top } = await paper.boundingBox();
    await page.mouse.move(x, y);
    await page.mouse.down();
    await expect.poll(() => drawnCells(page)).toBe(++cells);
    await meanwhile?.(top);
    await page.mouse.move(x + 1, y);
    await page.mouse.up();
    expect(await drawnCells(page)).toBe(cells);
  }
  const staysPut = async (top) => expect((await paper.boundingBox()).y).toBe(top);
  await click(0, 0, 6, staysPut);
  await page.getByLabel("Size").fill("501");
  await click(0, 2, 6, staysPut);
  await page.getByLabel("Size").fill("20");
  await click(4, 4, 6, () => expect(page.getByRole("application", { name: /table, 20 rows/ })).toBeVisible());
  await click(10, 10, 20, () => page.getByRole("textbox").evaluate((box) => box.setAttribute("rows", "5")));
});

test("a drawing stored by any release is found, and a damaged one is ignored", async ({ page }) => {
  const stored = (name) => readFileSync(new URL(`../fixtures/stored/${name}`, import.meta.url), "utf8");
  await visit(page);
  for (const [value, size] of [
    [stored("drawing-v1.json"), 3],
    ['{"version":1,"puzzle":"AAMAAw"}', 6],
    [stored("drawing-v2.json"), 3],
  ]) {
    await page.evaluate((value) => localStorage.setItem("puzzle-fill:drawing", value), value);
    await reopen(page);
    await expect(page.getByLabel("Size")).toHaveValue(`${size}`);
  }
});

test.describe("on a phone", () => {
  test.use({ viewport: { width: 390, height: 740 }, hasTouch: true });

  test("a swipe scrolls and paints nothing, and Undo stays in view", async ({ page }) => {
    await visit(page);
    await openEditor(page);
    const [x, y] = await cell(page, "game_board", 4, 3);
    const touch = await page.context().newCDPSession(page);
    for (const [type, up] of [
      ["touchStart", 0],
      ["touchMove", 6],
      ["touchMove", 60],
      ["touchMove", 150],
    ]) {
      await touch.send("Input.dispatchTouchEvent", { type, touchPoints: [{ x, y: y - up }] });
    }
    await touch.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
    await expect
      .poll(() => page.getByRole("dialog").evaluate((dialog) => dialog.scrollTop))
      .toBeGreaterThan(100);
    await expect(answer(page)).toHaveText("14");
    await expect(button(page, "Undo")).toBeDisabled();
    await expect(button(page, "Undo")).toBeInViewport();
  });

  test("a tap paints, and nothing spills sideways", async ({ page }) => {
    await openBlankEditor(page);
    for (const name of ["game_board", "table"]) await page.touchscreen.tap(...(await cell(page, name, 3, 3)));
    await expect(answer(page)).toHaveText("1");
    expect(await page.getByRole("dialog").evaluate((dialog) => dialog.scrollWidth - dialog.clientWidth)).toBe(
      0,
    );
  });
});

for (const [lang, colorScheme] of [
  ["en", "light"],
  ["ko", "dark"],
]) {
  test(`the editor is accessible in ${lang}, ${colorScheme}`, async ({ page }) => {
    await page.emulateMedia({ colorScheme });
    await visit(page, lang);
    await paste(page, sample("one-broken-among-good.txt"));
    await button(page, /Edit the text|내용 고치기/).click();
    await expect(page.getByRole("dialog").getByRole("list").first()).toBeVisible();
    await expectAccessible(page);
    await page.getByRole("textbox").fill(sample("bad-value.txt"));
    await expect(page.getByRole("alert")).toBeVisible();
    await expectAccessible(page);
  });
}
