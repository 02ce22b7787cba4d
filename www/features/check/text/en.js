/** @param {string} noun @param {number[]} numbers */
const numbered = (noun, numbers) => `${noun}${numbers.length === 1 ? "" : "s"} ${numbers.join(", ")}`;

export default {
  title: "Check my code",
  languages: "Language",
  empty: (/** @type {string} */ signature) =>
    `Paste your whole solution here, just as you submit it.\n\n${signature}`,
  sample: "Try a wrong sample",
  earlier: "Earlier draft",
  replaced: "This replaced your draft, which is kept.",
  undo: "Undo",
  notSaved: "This browser isn’t saving your draft, so a reload will lose it.",
  looksLike: (/** @type {string} */ language) => `This looks like ${language}.`,
  moveTo: (/** @type {string} */ tab) => `Go to ${tab}`,
  pastedOther:
    "That language can’t run in this page. The steps in the Java tab check it on the judge’s own page.",
  limits: "Time limits",
  puzzleSeconds: "Seconds for one puzzle",
  totalSeconds: "Seconds in all",
  badLimit: (/** @type {number} */ least, /** @type {number} */ most) =>
    `Enter a number from ${least} to ${most}.`,

  judge: {
    introTitle: "Nothing to install",
    intro:
      "The judge’s own page runs your code on our test cases. Paste its output in step 3, and the failing puzzle and the likely cause appear here.",
    open: "Open the test cases on Programmers",
    openHow: "With your code in its editor, press “테스트 케이스 추가하기” (add test cases).",
    link: "Open the problem in a new tab",
    add: (/** @type {number} */ count) => `Add these ${count} cases`,
    addHow: "Copy each field into the box of the same name. Together they expose twelve common mistakes.",
    case: (/** @type {number} */ number) => `Case ${number}`,
    copy: (/** @type {string} */ field, /** @type {number} */ number) => `Copy ${field} of case ${number}`,
    run: "Run, and paste the output here",
    runHow: "Press “코드 실행” (run code), then copy everything under “실행 결과” (results).",
    output: "The judge’s output",
    copyAs: (/** @type {string} */ language) => `Copy as ${language}`,
    clear: "Clear",
    notShown: "The last paste is too long to show in this box. The result is about that paste.",
    cut: (/** @type {number} */ count) => `Only the first ${count} tests were read.`,
    unread: "No test could be read",
    unreadHow: "Copy from “테스트 1” to the end, with each “입력값” (input) line.",
    wrong: (/** @type {number} */ wrong, /** @type {number} */ answered) =>
      `Wrong answers: ${wrong} of ${answered}. The smallest such puzzle comes first.`,
    test: (/** @type {number} */ number) => `Test ${number}`,
    failing: "Failing tests",
    passed: (/** @type {number} */ count) =>
      `Right answers: ${count} of ${count}. That is no proof: the command below tries hundreds of puzzles.`,
    unanswered: "A test has no answer",
    unansweredHow: "The code may have crashed or run out of time there, or the paste was cut short.",
    noAnswers: (/** @type {number[]} */ numbers) =>
      `No answer in the output for ${numbered("test", numbers)}.`,
    missing: (/** @type {number[]} */ numbers) =>
      `No answer yet for ${numbered("case", numbers)} of step 2. Telling mistakes apart takes nearly all of them.`,
    outside: (/** @type {number[]} */ numbers) =>
      `Left out for being outside the judge’s limits: ${numbered("test", numbers)}.`,
    command: "Or run the full check on your computer",
    commandHow:
      "For .java, .cpp, .py and .js files. It needs Node, Rust and your own compiler, and runs the code with your own rights. In a clone of this project:",
    copyCommand: "Copy the commands",
  },
};
