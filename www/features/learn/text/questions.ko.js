import { ordinal } from "../../../base/text/korean.js";
import { arrow, holeName, pieceName } from "../../../base/text/names.js";
import { plain, say } from "../../../base/text/sentence.js";
import { at, firstDifference, letter, minus, signed } from "../cells.js";
import { floodFault, sortFault } from "../questions/verdict.js";

/** @import { Cell } from "../../../core/types.js" */
/** @import * as Q from "../questions/types.js" */

/**
 * A template tag that chooses the particle after each value.
 * @type {(strings: TemplateStringsArray, ...values: (string | number)[]) => string}
 */
export const ko = (strings, ...values) => plain(say(strings, ...values));

/** @param {number} index */
const nth = (index) => ordinal(index + 1);

/** @type {(step: Cell) => string} */
const direction = (step) => ({ "↑": "위", "→": "오른쪽", "↓": "아래", "←": "왼쪽" })[arrow(step)];

/** @type {(q: Q.FloodQuestion, cell: Cell) => string} */
function floodWrong(q, cell) {
  const way = (/** @type {Cell} */ to) => direction(minus(to, q.current ?? to));
  const reasons = {
    outside: "격자 밖입니다. 칸을 읽기 전에 범위부터 확인하세요.",
    blank:
      q.side === "board"
        ? "벽(1)입니다. 빈칸은 0으로 이루어집니다."
        : "조각이 없는 칸(0)입니다. 조각은 1로 이루어집니다.",
    marked: "이미 방문 표시가 있습니다. 표시된 칸을 건너뛰어야 같은 곳을 맴돌지 않습니다.",
    far: ko`${at(q.current ?? cell)}{과/와} 변이 닿지 않습니다. 이웃 네 칸만 살핍니다.`,
    later: ko`갈 수 있는 칸이지만, 순서상 ${way(q.right)}{이/가} ${way(cell)}보다 먼저입니다.`,
    behind: "더 기다려야 합니다. 큐에서는 먼저 들어간 칸이 먼저 나옵니다.",
    taken: "이미 방문해서 큐에 없습니다.",
    unqueued: "큐에 들어 있지 않습니다.",
  };
  return ko`${at(cell)}{은/는} ${reasons[floodFault(q, cell)]}`;
}

/** @type {(q: Q.FitQuestion) => string} */
function fitReason({ matched, miss, holeCells, pieceCells }) {
  if (!miss) return "모든 항목이 같으므로 조각이 빈칸을 정확히 덮습니다.";
  const out = ko`조각의 ${at(miss)}{이/가} 빈칸 밖으로 삐져나옵니다.`;
  if (matched === undefined) return out;
  return `${nth(matched)} 항목이 다릅니다: ${at(holeCells[matched])} ≠ ${at(pieceCells[matched])}. ${out}`;
}

/** @type {(q: Q.ListQuestion) => string} */
const subtracted = ({ fromFirst, origin }) =>
  fromFirst
    ? `첫 칸이 ${at(origin)}이므로`
    : `가장 작은 행은 ${signed(origin[0])}, 가장 작은 열은 ${signed(origin[1])}이므로`;

/** @type {typeof import("./questions.en.js").default} */
export default {
  cell: {
    wall: "벽",
    empty: "비어 있음",
    waiting: "방문 표시를 하고 기다리는 중",
    visited: "방문함",
    hole: "앞서 찾은 빈칸",
    current: "현재 칸",
    shape: "모양의 일부",
  },
  direction,
  order: "이웃 순서",
  queue: "큐 (왼쪽이 앞)",
  stack: "스택 (오른쪽이 위)",
  collected: "모은 칸",
  nothing: "없음",
  paper: "모양",
  cellHeading: "칸",
  shifted: "평행이동",
  place: "순서",
  asFound: "찾은 순서",
  sorted: "정렬",
  comparison: "비교",
  turnedCopy: "시계 방향으로 돌린 결과",
  key: "키",
  fits: "맞는다",
  fitsNot: "맞지 않는다",
  chooseCell: "그림에서 칸을 골라 답하세요.",
  predict: "예측",
  skip: "건너뛰기",
  goOn: "계속",
  verdict: { right: "정답입니다.", wrong: "아쉽네요." },
  hole: (id) => `빈칸 ${holeName(id)}`,
  piece: (id) => `조각 ${pieceName(id)}`,
  turns: (turns) => `${turns}번 회전`,
  inBin: (count) => `조각 ${count}개`,
  questions: {
    queue: {
      ask: (q) => `BFS가 ${at(q.current ?? q.right)}에 있습니다. 다음으로 큐에 들어갈 칸은 어디일까요?`,
      right: (q) => `${at(q.right)}에 방문 표시를 하고 큐의 맨 뒤에 넣습니다.`,
      wrong: floodWrong,
    },
    take: {
      ask: () => "다음으로 큐에서 나올 칸은 어디일까요?",
      right: (q) => ko`${at(q.right)}{이/가} 먼저 들어갔으니 먼저 나옵니다.`,
      wrong: floodWrong,
    },
    enter: {
      ask: (q) =>
        `${q.steppedBack ? ko`길이 막혀 ${at(q.current ?? q.right)}{으로/로} 되돌아왔습니다` : `DFS가 ${at(q.current ?? q.right)}에 있습니다`}. 다음으로 들어갈 칸은 어디일까요?`,
      right: (q) => ko`${at(q.right)}{이/가} 갈 수 있는 첫 이웃이므로 곧장 들어갑니다.`,
      wrong: floodWrong,
    },
    shift: {
      ask: (q) =>
        ko`${q.fromFirst ? "첫 칸 a가 (0,0)에" : "맨 위가 0행에, 맨 왼쪽이 0열에"} 오도록 평행이동합니다. ${letter(q.index)} 칸 ${at(q.before[q.index])}{은/는} 어디로 갈까요?`,
      right: (q) => `${subtracted(q)} ${at(q.before[q.index])} − ${at(q.origin)} = ${at(q.right)}입니다.`,
      wrong: (q) => ko`${subtracted(q)} 모든 칸에서 ${at(q.origin)}{을/를} 빼세요.`,
    },
    sort: {
      ask: (q) => `행 순서로, 행이 같으면 열 순서로 정렬합니다. ${nth(q.index)}에 올 칸은 어디일까요?`,
      right: (q) => ko`${at(q.right)}{이/가} ${nth(q.index)}입니다.`,
      wrong: (q, cell) =>
        ({
          stranger: ko`${at(cell)}{은/는} 이 모양의 칸이 아닙니다.`,
          settled: ko`${at(cell)}{은/는} 이미 자리를 잡았습니다.`,
          row: `행이 먼저입니다. ${signed(q.right[0])}행에 아직 칸이 남아 있습니다.`,
          col: `행은 맞지만, ${at(cell)}보다 열이 작은 칸이 먼저입니다.`,
        })[sortFault(q, cell)],
    },
    turn: {
      ask: (q) =>
        ko`(0,0)을 축으로 시계 방향으로 한 번 돌립니다. 평행이동하기 전에 ${letter(q.index)} 칸 ${at(q.before[q.index])}{은/는} 어디에 있을까요?`,
      right: (q) => ko`(r,c) → (c,−r)이므로 ${at(q.before[q.index])}{은/는} ${at(q.right)}{으로/로} 갑니다.`,
      wrong: (q) =>
        ko`(r,c) → (c,−r)에서 원래 열 ${signed(q.right[0])}{이/가} 새 행이 되고, 원래 행 ${signed(q.before[q.index][0])}{은/는} 부호가 바뀌어 새 열이 됩니다.`,
    },
    fit: {
      ask: (q) => ko`조각 ${pieceName(q.piece)}{은/는} 지금 방향 그대로 빈칸 ${holeName(q.hole)}에 맞을까요?`,
      right: fitReason,
      wrong: fitReason,
    },
    grid: {
      ask: (q) =>
        ko`${q.rows}×${q.cols} 격자 전체를 시계 방향으로 돌립니다. ${at(q.cell)}{은/는} 어디로 갈까요?`,
      right: (q) =>
        ko`(r,c) → (c, N−1−r)에서 N = ${q.rows}이므로 ${at(q.cell)}{은/는} ${at(q.right)}{으로/로} 갑니다.`,
      wrong: (q) =>
        `${q.cell[0]}행은 ${q.rows} − 1 − ${q.cell[0]} = ${q.right[1]}열이 되고, 원래 열이 새 행이 됩니다.`,
    },
    least: {
      ask: () => "네 목록 중 가장 작은 것은 무엇일까요? 사전처럼 앞 항목부터 비교하세요.",
      right: () => "이것이 키입니다. 처음에 어느 방향으로 놓였든 네 목록은 같으므로 키도 같습니다.",
      wrong: ({ forms, right }, turns) => {
        const place = firstDifference(forms[turns], forms[right]);
        return ko`${nth(place)} 항목에서 다른 목록의 ${at(forms[right][place])}{이/가} ${at(forms[turns][place])}보다 앞섭니다.`;
      },
    },
    bin: {
      ask: (q) =>
        ko`통마다 키가 그려져 있습니다. 빈칸 ${holeName(q.hole)}{을/를} 채우려면 어느 통을 열어야 할까요?`,
      right: (q) =>
        `키가 같습니다. ${q.bins[q.right].count ? "이 통에서 조각을 하나 꺼내 씁니다." : "하지만 통이 비어서 이 빈칸은 채우지 못합니다."}`,
      wrong: () =>
        "빈칸을 어떻게 돌려도 그 모양은 나오지 않습니다. ‘키’라고 표시된 모양이 그려진 통을 찾으세요.",
    },
  },
};
