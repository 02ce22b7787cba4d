// The core's errors and notices, worded from their facts. No particle follows a value that varies.

import { grouped } from "./names.js";

/** @import { Failure, Place, Remark, Side } from "../../core/types.js" */

const UNREAD = {
  yaml: "한 줄에 한 칸씩 적은 블록 YAML은 읽지 못합니다. 행마다 [1, 0, 1]처럼 적어 주세요.",
  computed: "[1]*3처럼 *로 반복한 리스트는 계산하지 않습니다. [1, 1, 1]처럼 풀어서 적어 주세요.",
  binary: "이미지 등 텍스트가 아닌 파일은 읽지 못합니다. 격자를 텍스트로 붙여 넣거나 직접 그려 주세요.",
};
const DOUBTS = { limits: "제한사항을 벗어납니다", answer: "적혀 있는 정답과 다릅니다" };

/** @param {{ swap: boolean }} notice */
const otherWay = ({ swap }) => (swap ? "게임 보드와 테이블을 맞바꾸면" : "격자를 다르게 짝지으면");

/** @param {Side} side */
const grid = (side) => (side === "board" ? "게임 보드" : "테이블");

/** @param {Place | undefined} place @param {string} sentence */
const at = (place, sentence) =>
  place ? `${place.line}번째 줄 ${place.column}번째 글자: ${sentence}` : sentence;

/** @param {Failure} error */
function cause(error) {
  const name = error.side ? grid(error.side) : "격자";
  switch (error.code) {
    case "ragged-row":
      return `${name}의 ${error.row}번 행은 ${error.found}칸인데, 다른 행은 ${error.expected}칸입니다.`;
    case "bad-cell":
      return `${name}의 (${error.row},${error.col}) 칸 값이 ${error.value}입니다. 칸에는 0이나 1만 쓸 수 있습니다.${/^(true|false)$/i.test(error.value) ? " TRUE는 1로, FALSE는 0으로 바꿔 주세요." : ""}`;
    case "bad-row":
      return `${name}의 ${error.row}번 행이 배열이 아닙니다.`;
    case "empty-grid":
      return `${name}에 칸이 하나도 없습니다.`;
    case "missing-grid":
      return `${name}${error.side === "table" ? "을" : "를"} 찾지 못했습니다. 0과 1로 된 격자 두 개(game_board, table)가 필요합니다.`;
    case "unclosed":
      return "괄호의 짝이 맞지 않습니다. 복사하다가 일부가 잘렸는지 확인하세요.";
    case "ambiguous":
      return "어느 격자끼리 짝인지 알 수 없습니다. game_board, table이라고 이름을 붙이거나 남는 격자를 지워 주세요.";
    case "unread-form":
      return UNREAD[error.form];
    case "bad-link":
      return "링크에 담긴 퍼즐이 손상되었거나 중간에 잘렸습니다.";
    case "too-large":
      if (error.limit === "grid") return `격자는 ${error.most}×${error.most}까지만 열 수 있습니다.`;
      if (error.limit === "text")
        return `내용이 너무 깁니다. ${error.most / 2 ** 20} MB까지만 읽을 수 있습니다.`;
      if (error.limit === "scraps")
        return `3×3 격자도 안 되는 작은 배열과 행이 ${grouped(error.most)}개를 넘습니다. 퍼즐이 있는 부분만 붙여 넣어 주세요.`;
      return `이 풀이에 필요한 ${error.limit === "events" ? "단계가" : "연산이"} ${grouped(error.most)}개를 넘습니다. 가장 가벼운 ‘표준형 키’ 풀이를 골라 보세요.`;
    case "bad-option":
      return `${error.name}에 쓸 수 없는 값입니다: ${error.value}`;
    case "out-of-range":
      return `${error.name} 값은 0 이상 ${error.most} 이하의 정수여야 합니다.`;
  }
}

/** @param {any} error anything that was thrown */
export function failure(error) {
  const sentence = error?.code && cause(error);
  return sentence ? at(error.place, sentence) : String(error?.message ?? error);
}

/** @param {Remark} notice @returns {string} */
function remark(notice) {
  switch (notice.code) {
    case "not-square":
      return `${grid(notice.side)} 크기가 ${notice.rows}×${notice.cols}입니다. 제한사항에서는 격자가 정사각형입니다.`;
    case "sizes-differ":
      return "게임 보드와 테이블의 크기가 다릅니다. 제한사항에서는 두 크기가 같습니다.";
    case "side-out-of-range":
      return `${grid(notice.side)} 크기가 ${notice.rows}×${notice.cols}입니다. 제한사항에서는 한 변이 3칸 이상 50칸 이하입니다.`;
    case "shape-too-large":
      return `(${notice.at})에 있는 ${notice.side === "board" ? "빈칸" : "조각"}은 ${notice.size}칸입니다. 제한사항에서는 최대 6칸입니다.`;
    case "no-shape":
      return `${grid(notice.side)}에 ${notice.side === "board" ? "빈칸" : "조각"}이 없습니다. 제한사항에서는 하나 이상 있어야 합니다.`;
    case "broken-puzzle":
      return `읽을 수 없는 퍼즐 하나를 건너뛰었습니다. ${failure(notice.error)}`;
    case "unused-grid":
      return "이 격자는 짝이 없어 건너뛰었습니다.";
    case "doubtful-pairing":
      return `지금처럼 읽으면 ${DOUBTS[notice.doubt]}. ${otherWay(notice)} 맞습니다.`;
    case "guessed-pairing":
      return `어느 격자가 게임 보드인지 분명하지 않아 추측해서 읽었습니다. ${otherWay(notice)} 답이 달라집니다.`;
    case "grids-split":
      return `격자 사이에 구분이 없어 ${notice.size}×${notice.size} 크기로 나누어 읽었습니다.`;
  }
}

/** @param {Remark & { place?: Place }} notice */
export const notice = (notice) => at(notice.place, remark(notice));
