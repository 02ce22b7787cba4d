// The words of a watched run. Those about shapes and findings are in checker/diagnose.

const en = {
  moment: "This step",
  variables: "Your variables",
  printed: "What your code printed",
  line: (/** @type {number} */ line) => `Line ${line}`,
  /** @type {(nth: number, count: number, line: number) => string} */
  nthCall: (nth, count, line) => `call ${nth} of ${count}, from line ${line}`,
  given: (/** @type {string} */ name) => `It was given ${name}`,
  left: (/** @type {string} */ name) => `It changed ${name}`,
  returned: "It returned",
  yielded: "It yielded",
  threw: "An exception ended this call.",
  overlaid: "One over the other",
  outcome: (/** @type {boolean} */ result) => `The comparison is ${result}.`,
  endings: {
    budget: "The recording is full, so it ends here. A smaller puzzle shows a whole run.",
    crashed: "The run ended here with an error.",
    timeout: "Time ran out here.",
  },
  stride: "Step size",
  strides: { line: "Step by line", call: "Step by call", comparison: "Step by comparison" },

  finding: "What went wrong",
  showLine: "Show the line",
  jump: (/** @type {number} */ line) => `Jump to the problem, line ${line}`,
  showFix: "Show a fix",
  applyFix: "Apply and run again",
  fixesAll: "With this edit, every puzzle that we tried gets the right answer.",
  fixesSome: "This edit mends this puzzle, but another fault remains. Run again to find it.",
};

/** @type {typeof en} */
const ko = {
  moment: "현재 단계",
  variables: "내 변수",
  printed: "내 코드가 출력한 내용",
  line: (line) => `${line}번째 줄`,
  nthCall: (nth, count, line) => `${line}번째 줄에서 호출 (${nth}/${count})`,
  given: (name) => `받은 값 ${name}`,
  left: (name) => `바뀐 값 ${name}`,
  returned: "반환한 값",
  yielded: "yield한 값",
  threw: "예외가 발생해 호출이 끝났습니다.",
  overlaid: "겹쳐 보기",
  outcome: (result) => `비교 결과는 ${result ? "참" : "거짓"}입니다.`,
  endings: {
    budget: "실행이 길어 여기까지만 기록했습니다. 더 작은 퍼즐이면 끝까지 볼 수 있습니다.",
    crashed: "여기서 에러가 나 실행이 끝났습니다.",
    timeout: "여기서 시간이 초과되었습니다.",
  },
  stride: "이동 단위",
  strides: { line: "한 줄씩", call: "호출마다", comparison: "비교마다" },

  finding: "틀린 이유",
  showLine: "어느 줄인지 보기",
  jump: (line) => `틀린 곳으로 가기(${line}번째 줄)`,
  showFix: "고치는 방법 보기",
  applyFix: "고쳐서 다시 실행",
  fixesAll: "이렇게 고치면 검사한 퍼즐을 모두 맞힙니다.",
  fixesSome: "이렇게 고치면 이 반례는 맞히지만, 다른 실수가 남아 있습니다. 다시 실행해서 찾아보세요.",
};

export const TEXT = { en, ko };
