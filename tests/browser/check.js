// Drives the Check my code view.

import { toSource } from "../../www/listings/splice.js";
import { listing } from "../node/listings.js";
import { expect, paste } from "./fixtures.js";

export const RIGHT = {
  Python: toSource(listing("canonical", "py")),
  JavaScript: toSource(listing("canonical", "js")),
};

export const button = (page, name) => page.getByRole("button", { name, exact: true });
export const editor = (page) => page.getByRole("textbox", { name: /^(Your code|내 코드)$/ });
export const result = (page) => page.getByRole("region", { name: /^(Result|결과)$/ });

export async function openCheck(page, tab, address = "./") {
  page.setDefaultTimeout(30_000);
  await page.goto(`${address}#v=1&view=check`);
  await page.getByRole("tab", { name: tab, exact: true }).click();
}

export async function write(page, source) {
  await editor(page).click();
  await page.keyboard.press("ControlOrMeta+a");
  // Nobody types a kit, and the browser would take seconds over it.
  await (source.length > 10_000 ? paste(page, source, editor(page)) : page.keyboard.insertText(source));
}

export const start = (page) => page.getByRole("button", { name: /^(Check|Run again)$/ }).click();

/** Waits for the hunt to end. `heading` is the headline, or the id of a verdict. */
export async function expectVerdict(page, heading) {
  await page.getByTestId("verdict").waitFor({ timeout: 120_000 });
  await expect(page.getByRole("button", { name: /^(Cancel|취소)$/ })).toHaveCount(0, { timeout: 120_000 });
  const verdict = expect(page.getByTestId("verdict"), await result(page).textContent());
  if (["wrong", "crashed", "timeout"].includes(heading))
    await verdict.toHaveAttribute("data-verdict", heading);
  else await verdict.toHaveText(heading);
}

export async function check(page, source, heading) {
  await write(page, source);
  await start(page);
  await expect(result(page)).not.toContainText("has changed since");
  await expectVerdict(page, heading);
}

/** The editor marks the one line that holds `text` or, without one, no line. */
export async function expectMarked(page, text) {
  const marked = page.locator(".error-line");
  await (text ? expect(marked).toContainText(text) : expect(marked).toHaveCount(0));
}

export async function setLimits(page, puzzleSeconds, totalSeconds) {
  await button(page, "Time limits").click();
  await page.getByLabel("Seconds for one puzzle").fill(String(puzzleSeconds));
  await page.getByLabel("Seconds in all").fill(String(totalSeconds));
}

/** Presses a copy button, and gives what it copied. */
export async function copied(page, copyButton) {
  await page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
  await page.evaluate(() => navigator.clipboard.writeText(""));
  await copyButton.click();
  const read = () => page.evaluate(() => navigator.clipboard.readText());
  await expect.poll(read).not.toBe("");
  return read();
}

/** The puzzle in the result, as its three copy buttons give it. */
export async function shownPuzzle(page) {
  async function field(name) {
    await button(page, "For the judge’s form").click();
    return JSON.parse(await copied(page, button(page, `Copy ${name}`)));
  }
  return {
    gameBoard: await field("game_board"),
    table: await field("table"),
    expected: await field("Return"),
  };
}
