/** @param {string} noun @param {number[]} numbers */
const numbered = (noun, numbers) => `${noun}${numbers.length === 1 ? "" : "s"} ${numbers.join(", ")}`;

export default {
  title: "Check my code",
  lead: "The judge only says “failed”. Here you get the smallest puzzle that your solution gets wrong.",
  languages: "Language",
  tabs: { python: "Python", javascript: "JavaScript", other: "Java, C++ and others" },

  editor: (/** @type {string} */ language) => `Your ${language} solution`,
  empty: (/** @type {string} */ signature) =>
    `Paste your whole solution here, just as you submit it.\n\n${signature}`,
  keys: "Ctrl+Enter runs. Esc, then Tab, leaves the editor.",
  sample: "Try a wrong sample",
  earlier: "Earlier draft",
  replaced: "This replaced your draft, which is kept.",
  undo: "Undo",
  notSaved: "This browser isn’t saving your draft, so a reload will lose it.",
  looksLike: {
    python: "This looks like Python.",
    javascript: "This looks like JavaScript.",
    other: "This looks like a language that can’t run in this page.",
  },
  moveTo: (/** @type {string} */ tab) => `Go to ${tab}`,
  pastedOther:
    "The code that you pasted can’t run in this page. These steps check it on the judge’s own page.",
  needsServer: "Python needs the served page, because it is too large for this single file.",
  needsServerHow: "Run npm start in the project’s folder, or check your code on the judge’s own page.",
  useJudge: "Use the judge’s page",

  run: "Check",
  runAgain: "Run again",
  retry: "Try again",
  cancel: "Cancel",
  limits: "Time limits",
  puzzleSeconds: "Seconds for one puzzle",
  totalSeconds: "Seconds in all",
  badLimit: (/** @type {number} */ least, /** @type {number} */ most) =>
    `Enter a number from ${least} to ${most}.`,

  result: "Result",
  howTitle: "What happens when you press Check",
  how: [
    "Your solution runs on hundreds of puzzles: turns, mirror images, repeats, edges and crowded 50×50 grids.",
    "A puzzle that it fails is shrunk until nothing smaller fails.",
    "You see that puzzle and the likely cause, and can step through it.",
  ],
  privacy: "Your code runs in this browser and is sent nowhere.",
  pythonSize: (/** @type {string} */ megabytes) =>
    `The first check downloads Python (up to ${megabytes} MB).`,
  progress: "Progress",
  downloading: "Downloading Python…",
  megabytes: (/** @type {string} */ loaded, /** @type {string} */ total) => `${loaded} of ${total} MB`,
  starting: (/** @type {string} */ language) => `Starting ${language}…`,
  checking: "Checking…",
  stale: "The code has changed since this result.",
  headings: {
    passed: "No failing puzzle found",
    partly: "No failure found so far",
    wrong: "Wrong answer",
    crashed: "Runtime error",
    timeout: "Out of time",
    cancelled: "Cancelled",
  },
  fixed: "The puzzle that failed last time now gets the right answer.",
  skipped: (/** @type {number[]} */ lines) =>
    `Test code at ${numbered("line", lines)} was left out. Remove it before you submit.`,

  expected: "Right answer",
  got: "Your answer",
  noAnswer: "none",
  suspect: "Likely cause",
  suspects: "Possible causes",
  traits: "What the failures share",
  stepThrough: "Step through",
  stepBeside: "Step through beside this mistake",
  copyCase: "Copy as test case",
  forJudge: "Copy for the judge’s form:",
  copyField: (/** @type {string} */ field) => `Copy ${field}`,
  printed: "What your code printed",
  goToLine: (/** @type {number} */ line) => `Go to line ${line}`,
  stoppedAt: "It was running this line when time ran out.",

  /** Each has a heading, and advice that may name the detail. */
  problems: {
    cancelled: ["Cancelled", "No puzzle was tried, so there is no verdict."],
    "no-code": ["There is no code yet", "Paste your solution into the editor, or try the sample."],
    "syntax-error": ["Syntax error", "The code couldn’t be read, so no puzzle was tried."],
    "load-error": ["Error outside solution", "The code failed before solution was called."],
    "missing-solution": [
      "No solution function",
      "The code needs a function named solution that takes game_board and table, outside any class or function.",
    ],
    "not-an-integer": [
      "The answer is not an integer",
      "The judge takes only a plain integer. Check that every path returns one. This is what solution returned:",
    ],
    "missing-import": [
      "A module is missing here",
      "That says nothing against your solution. Do without the module below, or check on the judge’s own page.",
    ],
    "download-failed": [
      "Python couldn’t be downloaded",
      "Check your connection and try again. Your code is kept.",
    ],
    "no-sandbox": [
      "This browser couldn’t run the code",
      "Try again, or use a recent Chrome, Edge or Firefox. Your code is kept.",
    ],
    unexpected: ["The check broke down", "The fault is in this page, not in your code, which is kept."],
  },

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
