import { ordinal } from "../../../base/text/korean.js";
import { arrow, cellName as at, holeName, markName, pieceName, signed } from "../../../base/text/names.js";
import { firstDifference, minus } from "../parts/cells.js";
import { ko } from "../text/ko.js";
import { floodFault, sortFault } from "./verdict.js";

/** @import { Cell } from "../../../core/types.js" */
/** @import * as Q from "./types.js" */

/** @param {Cell} step */
const way = (step) => ({ "↑": "위쪽", "→": "오른쪽", "↓": "아래쪽", "←": "왼쪽" })[arrow(step)];

/** @param {Q.FloodQuestion} q @param {Cell} cell */
function floodWrong(q, cell) {
  const { current = cell } = q;
  const reasons = {
    outside: "범위 밖입니다. 배열을 읽기 전에 범위 체크부터 하세요.",
    blank:
      q.side === "board"
        ? "벽(1)입니다. 빈칸을 찾을 때는 0만 따라갑니다."
        : "0입니다. 조각을 찾을 때는 1만 따라갑니다.",
    marked: "이미 방문 처리한 칸입니다. 건너뛰지 않으면 같은 곳을 끝없이 맴돕니다.",
    far: ko`${at(current)}{과/와} 붙어 있지 않습니다. 상하좌우 네 칸만 봅니다.`,
    later: `갈 수는 있지만, ${way(minus(cell, current))}보다 ${way(minus(q.right, current))}을 먼저 봅니다.`,
    behind: "아직 차례가 아닙니다. 큐에서는 먼저 넣은 칸이 먼저 나옵니다.",
    taken: "이미 큐에서 꺼낸 칸입니다.",
    unqueued: "큐에 없습니다.",
  };
  return ko`${at(cell)}{은/는} ${reasons[floodFault(q, cell)]}`;
}

/** @param {Q.FloodQuestion} q */
const looking = ({ current, right, order }) =>
  `${at(current ?? right)}에서 ${order.map(arrow).join(" ")} 순서로 봅니다.`;

/** @type {typeof import("./en.js").default} */
export default {
  queue: (q, cell) => ({
    ask: `${looking(q)} 다음에 큐에 넣을 칸은 어디일까요?`,
    right: ko`${at(q.right)}{을/를} 방문 처리하고 큐 맨 뒤에 넣습니다.`,
    wrong: floodWrong(q, cell),
  }),
  take: (q, cell) => ({
    ask: "다음에 큐에서 꺼낼 칸은 어디일까요?",
    right: ko`${at(q.right)}{을/를} 먼저 넣었으니 먼저 나옵니다.`,
    wrong: floodWrong(q, cell),
  }),
  enter: (q, cell) => ({
    ask: `${q.steppedBack ? "막혀서 되돌아왔습니다. " : ""}${looking(q)} 다음에 들어갈 칸은 어디일까요?`,
    right: `갈 수 있는 첫 칸이 ${at(q.right)}이므로 바로 들어갑니다.`,
    wrong: floodWrong(q, cell),
  }),
  shift({ before, marks, index, origin, fromFirst, right }) {
    const least = `행의 최솟값은 ${signed(origin[0])}, 열의 최솟값은 ${signed(origin[1])}이므로`;
    const since = fromFirst ? `첫 칸이 ${at(origin)}이므로` : least;
    return {
      ask: ko`${fromFirst ? "첫 칸이 (0,0)에 오도록" : "모양이 0행과 0열에 닿도록"} 평행이동하면 ${markName(marks[index])} ${at(before[index])}{은/는} 어디로 갈까요?`,
      right: `${since} ${at(before[index])} − ${at(origin)} = ${at(right)}입니다.`,
      wrong: ko`${since} 모든 좌표에서 ${at(origin)}{을/를} 빼면 됩니다.`,
    };
  },
  sort: (q, cell) => ({
    ask: `행이 작은 순, 행이 같으면 열이 작은 순으로 정렬합니다. ${ordinal(q.index + 1)} 칸은 어디일까요?`,
    right: ko`${at(q.right)}{이/가} ${ordinal(q.index + 1)}입니다.`,
    wrong: {
      stranger: ko`${at(cell)}{은/는} 이 모양에 없는 칸입니다.`,
      settled: ko`${at(cell)}{은/는} 이미 순서가 정해졌습니다.`,
      row: `행부터 비교하세요. ${signed(q.right[0])}행에 아직 칸이 남아 있습니다.`,
      col: `행은 맞았습니다. 그런데 ${at(cell)}보다 열이 작은 칸이 있습니다.`,
    }[sortFault(q, cell)],
  }),
  turn: ({ before, marks, index, right }) => ({
    ask: ko`(0,0)을 중심으로 시계 방향으로 90도 회전하면 ${markName(marks[index])} ${at(before[index])}{은/는} 어디로 갈까요?`,
    right: ko`(r,c) → (c,−r)이므로 ${at(before[index])}{은/는} ${at(right)}{으로/로} 갑니다.`,
    wrong: ko`(r,c) → (c,−r)입니다. 열 번호 ${right[0]}{은/는} 그대로 행이 되고, 행 번호 ${before[index][0]}{은/는} 부호가 바뀌어 열이 됩니다.`,
  }),
  fit({ hole, piece, miss }) {
    const ask = ko`조각 ${pieceName(piece)}{을/를} 이 방향 그대로 빈칸 ${holeName(hole)}에 놓을 수 있을까요?`;
    const fault = miss?.side === "board" ? "채워지지 않습니다" : "빈칸 밖으로 삐져나옵니다";
    const reason = miss ? ko`${at(miss.at)}{이/가} ${fault}.` : "좌표가 모두 같으니 빈칸에 꼭 맞습니다.";
    return { ask, right: reason, wrong: reason };
  },
  grid: ({ rows, cols, cell, right }) => ({
    ask: ko`${rows}×${cols} 배열을 통째로 시계 방향으로 90도 회전하면 ${at(cell)}{은/는} 어디로 갈까요?`,
    right: ko`(r,c) → (c, h−1−r)에서 높이 h = ${rows}이므로 ${at(cell)}{은/는} ${at(right)}{으로/로} 갑니다.`,
    wrong: `${cell[0]}행은 ${rows} − 1 − ${cell[0]} = ${right[1]}열로 가고, 열 번호는 그대로 행 번호가 됩니다.`,
  }),
  least({ forms, right }, turns) {
    const place = Math.max(0, firstDifference(forms[turns], forms[right]));
    return {
      ask: "네 좌표 목록 중 사전순으로 가장 앞서는 것은 무엇일까요? 위에서부터 비교해 보세요.",
      right: "이것을 키로 씁니다. 처음에 어느 방향으로 놓여 있었든 이 네 가지가 나오니 키도 같습니다.",
      wrong: ko`${ordinal(place + 1)} 좌표를 보세요. ${at(forms[turns][place])}보다 ${at(forms[right][place])}{이/가} 앞섭니다.`,
    };
  },
  bin: ({ hole = 0, bins, right }) => ({
    ask: ko`조각을 키별로 통에 담았습니다. 빈칸 ${holeName(hole)}{을/를} 채우려면 어느 통을 봐야 할까요?`,
    right: `키가 같습니다. ${bins[right].count ? "여기서 조각을 하나 꺼내 씁니다." : "하지만 남은 조각이 없어서 채우지 못합니다."}`,
    wrong: "이 빈칸은 어떻게 회전해도 그 모양이 되지 않습니다. ‘키’라고 적힌 모양이 그려진 통을 찾으세요.",
  }),
};
