// Input past a limit is refused in words, and the page keeps what the user had.

import { button, caption, choose, filled, inOptions, menu, open, square, timeline } from "./explore.js";
import { expect, paste, test } from "./fixtures.js";

const TOO_LONG = 8 * 2 ** 20 + 1;
const TEXT_LIMIT = "The limit is 8 MB.";
const GRID_LIMIT = "at most 500×500";
const alert = (page) => page.getByRole("alert");

/** Each is made in the page, since megabytes are slow to send there. */
const EXCESSES = {
  "501 rows": { says: GRID_LIMIT, parts: ["[[1]], [", ["[0],", 501], "]"] },
  "501 columns": { says: GRID_LIMIT, parts: ["[[", ["0,", 501], "]], [[1]]"] },
  "1500×1500 cells": { says: GRID_LIMIT, parts: ["[[1]], [", [`[${"0,".repeat(1500)}],`, 1500], "]"] },
  "a byte too many": { says: TEXT_LIMIT, parts: [["0", TOO_LONG]] },
  "too many bytes in fewer letters": { says: TEXT_LIMIT, parts: [["가", 3_000_000]] },
};

/** Hands a text to the page as a paste, a dropped text, a dropped file or a picked file. */
function give(page, way, parts, target = "body") {
  return page.evaluate(
    ([way, parts, target]) => {
      const text = parts.map((part) => (Array.isArray(part) ? part[0].repeat(part[1]) : part)).join("");
      const data = new DataTransfer();
      if (way.endsWith("file")) data.items.add(new File([text], "puzzle.txt"));
      else data.setData("text/plain", text);
      if (way === "picked file") {
        const picker = Object.assign(document.querySelector("input[type=file]"), { files: data.files });
        return picker.dispatchEvent(new Event("change"));
      }
      const options = { clipboardData: data, dataTransfer: data, bubbles: true, cancelable: true };
      const event = way === "paste" ? new ClipboardEvent("paste", options) : new DragEvent("drop", options);
      document.querySelector(target).dispatchEvent(event);
    },
    [way, parts, target],
  );
}

async function openMidway(page) {
  await open(page);
  await menu(page, "Puzzle").selectOption("published12");
  await timeline(page).fill("500");
}

async function expectStillMidway(page) {
  await expect(menu(page, "Puzzle")).toHaveValue("published12");
  await expect(timeline(page)).toHaveValue("500");
}

for (const way of ["paste", "dropped text", "dropped file"]) {
  test(`the page refuses a ${way} past each limit, and keeps its place`, async ({ page }) => {
    await openMidway(page);
    for (const [name, { says, parts }] of Object.entries(EXCESSES)) {
      await give(page, way, parts);
      await expect(alert(page), name).toContainText(says);
      await expectStillMidway(page);
      await button(page, "Dismiss").click();
    }
  });
}

for (const way of ["paste", "dropped file", "picked file"]) {
  test(`the editor refuses a ${way} past each limit, and keeps its drawing`, async ({ page }) => {
    await openMidway(page);
    await button(page, "Paste or draw…").click();
    for (const [name, { says, parts }] of Object.entries(EXCESSES)) {
      await page.getByRole("dialog").getByRole("textbox").first().fill(" ");
      await expect(alert(page)).toHaveCount(0);
      await give(page, way, parts);
      await expect(alert(page), name).toContainText(says);
      await page.getByRole("dialog").getByRole("textbox").first().fill("");
      await expect(page.getByTestId("editor-answer")).toHaveText("54");
    }
    await page.keyboard.press("Escape");
    await expectStillMidway(page);
  });
}

test("a text too long to lay out never reaches the editor's box", async ({ page }) => {
  await open(page);
  await button(page, "Paste or draw…").click();
  const box = page.getByRole("dialog").getByRole("textbox").first();
  await box.fill("[[0]] [[1]]");
  await give(page, "paste", EXCESSES["1500×1500 cells"].parts, "textarea");
  await expect(alert(page)).toContainText(GRID_LIMIT);
  await expect(box).toHaveValue("[[0]] [[1]]");
});

test("a text of exactly 8 MB, with a grid of exactly 500 rows, opens", async ({ page }) => {
  await open(page);
  const puzzle = JSON.stringify([Array(500).fill([0]), [Array(500).fill(1)]]);
  await give(page, "paste", [puzzle, [" ", TOO_LONG - 1 - puzzle.length]]);
  await expect(menu(page, "Puzzle")).toHaveValue("");
  await timeline(page).press("End");
  await expect(filled(page)).toHaveText("500");
});

test("a run past the budget is refused, and the run before it stays", async ({ page }) => {
  await open(page, "lang=en&strategy=canonical");
  await paste(page, JSON.stringify([square(40, 0), square(40, 1)]));
  await expect(menu(page, "Puzzle")).toHaveValue("");
  await timeline(page).fill("500");
  await expect(caption(page)).toHaveAttribute("data-kind");
  const words = await caption(page).textContent();
  await choose(page, "Mistake", "late-visited");
  await expect(alert(page)).toContainText("This run needs more than", { timeout: 120_000 });
  await inOptions(page, (panel) => expect(menu(panel, "Mistake")).toHaveValue(""));
  await expect(caption(page)).toHaveText(words);
  await timeline(page).press("End");
  await expect(filled(page)).toHaveText("1600");
});

test("a puzzle past the budget of a comparison still opens, and says how", async ({ page }) => {
  await page.goto("./#lang=en&view=mistakes&mistake=late-visited");
  await expect(timeline(page)).toBeVisible();
  await paste(page, JSON.stringify([square(40, 0), square(40, 1)]));
  await expect(page.getByText("takes too many steps")).toBeVisible({ timeout: 120_000 });
  await button(page, "Explore").click();
  await timeline(page).press("End");
  await expect(filled(page)).toHaveText("1600");
});
