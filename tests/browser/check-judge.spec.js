// Check my code, for languages that run on the judge's own page. These tests play the judge.

import { readFileSync } from "node:fs";
import { oracle } from "../node/oracle.js";
import { button, copied, expectVerdict, openCheck, result } from "./check.js";
import { expect, paste, test } from "./fixtures.js";

const read = (path) => readFileSync(new URL(path, import.meta.url), "utf8");
const lateVisited = new Function(
  "console",
  `${read("../../www/features/check/samples/wrong.js.txt")}; return solution`,
)({
  log() {},
});
const box = (page) => page.getByRole("textbox", { name: "The judge’s output" });

async function copyCases(page) {
  const count = Number(/\d+/.exec(await page.getByRole("heading", { name: /^Add these/ }).textContent()));
  const cases = [];
  for (let number = 1; number <= count; number++) {
    const field = async (name) =>
      JSON.parse(
        await copied(
          page,
          page.getByRole("button", { name: new RegExp(`^Copy ${name}.* of case ${number}$`) }),
        ),
      );
    cases.push({
      gameBoard: await field("game_board"),
      table: await field("table"),
      expected: await field("Return"),
    });
  }
  return cases;
}

/** What the judge prints. Its own two examples come first, so ours start at 3. */
function judgeOutput(cases, solution) {
  const tests = cases.map(({ gameBoard, table, expected }, index) => {
    const input = JSON.stringify([gameBoard, table]).slice(1, -1).replaceAll(",", ", ");
    const got = solution(gameBoard, table, index);
    let outcome = `실행한 결괏값 ${got}이 기댓값 ${expected}과 다릅니다.`;
    if (got === expected) outcome = "테스트를 통과하였습니다.";
    if (got === undefined) outcome = "signal: segmentation fault (core dumped)";
    return `테스트 ${index + 3}\n입력값 〉\t${input}\n기댓값 〉\t${expected}\n실행 결과 〉\t${outcome}\n`;
  });
  return tests.join("");
}

test("the cases go out field by field, and the pasted output is diagnosed", async ({ page }) => {
  await openCheck(page, "C++");
  const cases = await copyCases(page);
  for (const { gameBoard, table, expected } of cases) expect(expected).toBe(oracle(gameBoard, table));

  await box(page).fill(judgeOutput(cases, lateVisited));
  await expectVerdict(page, "Wrong answer");
  await expect(page.getByTestId("suspect")).toHaveAttribute("data-mistake", "late-visited");
  const java = await copied(page, button(page, "Copy as Java"));
  const values = java.match(/(?<== )[^;]*/g).map((value) => value.replaceAll("{", "[").replaceAll("}", "]"));
  const [gameBoard, table, expected] = new Function(`return [${values}]`)();
  const puzzle = { gameBoard, table, expected };
  expect(cases).toContainEqual(puzzle);
  await expect(page.getByTestId("got")).toHaveText(String(lateVisited(puzzle.gameBoard, puzzle.table)));
  await button(page, "Step through").click();
  await page.getByRole("slider", { name: "Timeline" }).press("End");
  await expect(page.getByTestId("filled")).toHaveText(String(puzzle.expected));
  await page.goBack();
  await expectVerdict(page, "Wrong answer");

  await box(page).fill(judgeOutput(cases, oracle));
  await expectVerdict(page, "No failing puzzle found");
  await expect(result(page)).toContainText("no proof");

  await box(page).fill(judgeOutput(cases.slice(1), oracle));
  await expectVerdict(page, "No failure found so far");
  await expect(result(page)).toContainText("No answer yet for case 1 of step 2.");

  await box(page).fill(
    judgeOutput(cases, (board, table, index) => (index === 1 ? undefined : oracle(board, table))),
  );
  await expectVerdict(page, "A test has no answer");
  await expect(result(page)).toContainText("No answer in the output for test 4.");
});

test("an answer that no mistake explains names none, and unreadable text says what to copy", async ({
  page,
}) => {
  await openCheck(page, "C++");
  await box(page).fill(read("../fixtures/pastes/site-run-output.txt").replace("결괏값 10", "결괏값 999"));
  await expect(page.getByTestId("got")).toHaveText("999");
  await expect(page.getByTestId("suspect")).toHaveCount(0);
  await box(page).fill("테스트 1 〉 실패 (0.02ms, 4.2MB)");
  await expectVerdict(page, "No test could be read");
});

test("Java pasted into Explore leads to the judge's steps and the command", async ({ page }) => {
  await page.goto("./");
  await expect(page.getByTestId("caption")).toBeVisible();
  await paste(page, read("../../www/listings/canonical/solution.java"));
  await page.getByRole("main").getByRole("button", { name: "Check this solution" }).click();
  await expect(page.getByText("can’t run in this page")).toBeVisible();
  expect(await copied(page, button(page, "Copy the commands"))).toContain("node www/cli/main.js check");
});

const FAILED = judgeOutput(
  [
    {
      gameBoard: [
        [0, 1, 1],
        [1, 1, 1],
        [1, 1, 1],
      ],
      table: [
        [1, 0, 0],
        [0, 0, 0],
        [0, 0, 0],
      ],
      expected: 1,
    },
  ],
  () => 0,
);

/** Tells whether the page let the text into the box. It is made in the page, since megabytes are slow to send. */
function pasteRepeated(page, text, times) {
  return box(page).evaluate(
    (target, [text, times]) => {
      const clipboardData = new DataTransfer();
      clipboardData.setData("text/plain", text.repeat(times));
      return target.dispatchEvent(
        new ClipboardEvent("paste", { clipboardData, bubbles: true, cancelable: true }),
      );
    },
    [text, times],
  );
}

test("a very long paste stays out of the box, and is refused past the text limit", async ({ page }) => {
  await openCheck(page, "C++");
  await box(page).fill("mine");
  expect(await pasteRepeated(page, FAILED, 1)).toBe(true);
  expect(await pasteRepeated(page, "0", 8 * 2 ** 20 + 1)).toBe(false);
  await expect(result(page)).toContainText("The limit is 8 MB.");
  expect(await pasteRepeated(page, FAILED, 20_000)).toBe(false);
  await expect(result(page)).toContainText("Only the first 50 tests were read.");
  await expect(page.getByText("too long to show")).toBeVisible();
  await expect(box(page)).toHaveValue("mine");
  await button(page, "Clear").click();
  await expect(result(page)).toContainText("Nothing to install");
});

test("after a wasm trap, the output is kept and can be read again", async ({ page }) => {
  await openCheck(page, "C++");
  // The parser calls this to copy Korean text in, so the trap unwinds through wasm as a real one does.
  await box(page).evaluate(() => {
    const { encodeInto } = TextEncoder.prototype;
    TextEncoder.prototype.encodeInto = () => {
      TextEncoder.prototype.encodeInto = encodeInto;
      throw new WebAssembly.RuntimeError("unreachable");
    };
  });
  await box(page).fill(FAILED);
  await expectVerdict(page, "The check broke down");
  await expect(page.getByText("unreachable")).toHaveCount(0);
  await button(page, "Try again").click();
  await expectVerdict(page, "Wrong answer");
});
