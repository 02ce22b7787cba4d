// What the hunt found, in Korean. No particle follows a number directly, so none has to vary.

/** @import { Batch, Cell, Fact, Remark, Report, Trait } from "./types.js" */

/** @param {Cell} cell */
const at = ([row, col]) => `(${row},${col})`;
/** @param {number} amount */
const count = (amount) => `${amount.toLocaleString("ko")}개`;
/** @param {number} ms */
const time = (ms) => (ms < 1000 ? `${Math.ceil(ms)}밀리초` : `${Number((ms / 1000).toFixed(1))}초`);

const JUDGE_FORMS = {
  module: "import와 export를 지우고 require를 쓰세요.",
  unnamed: "solution이라는 이름의 함수를 맨 바깥에 선언하세요.",
  "new-syntax": "Python 3.14에서 생긴 문법을 예전 방식으로 바꾸세요.",
  package: "package 줄을 지우세요.",
  "class-name": "solution을 맨 바깥의 Solution 클래스에 넣고, 다른 클래스의 public은 지우세요.",
  private: "solution을 public으로 바꾸세요.",
  main: "main 함수를 지우세요.",
};
const TURNS = [
  "회전하지 않아도",
  "시계 방향으로 한 번 회전하면",
  "두 번 회전하면",
  "시계 방향으로 세 번 회전하면",
];
const ON_SIDE = { board: "빈칸", table: "조각", either: "모양" };
const EDGES = { top: "위쪽", right: "오른쪽", bottom: "아래쪽", left: "왼쪽" };

/** @type {Record<Batch, string>} */
const batches = {
  first: "지난번에 틀린 퍼즐",
  examples: "공식 예제",
  small: "3×3 퍼즐",
  growth: "50×50까지의 보통 퍼즐",
  turns: "모든 모양의 회전",
  mirrors: "뒤집은 모양",
  "near-misses": "비슷하지만 다른 모양",
  repeats: "중복되거나 모자란 조각",
  positions: "가장자리나 서로 가까이 놓인 모양",
  "two-digits": "두 자리 좌표",
  random: "무작위 퍼즐",
  large: "큰 퍼즐",
  stress: "빽빽한 50×50 퍼즐",
};

/** @type {Record<import("../../core/types.js").Mistake, string>} */
const looks = {
  "direction-path": "모양을 DFS가 이동한 방향만으로 구별할",
  flip: "회전만 해야 하는 조각을 뒤집어서도 대 볼",
  "partial-fit": "빈칸의 일부만 채우는 조각도 놓을",
  "late-visited": "방문 처리가 늦어서 2×2 덩어리의 한 칸을 두 번 담을",
  unsorted: "좌표 목록을 정렬하지 않고 찾은 순서대로 비교할",
  "no-realign": "회전한 뒤에 원점으로 다시 옮기지(정규화하지) 않을",
  "reuse-piece": "이미 놓은 조각을 또 쓸",
  "set-not-count": "같은 모양이 여러 개인데 한 번만 셀",
  "square-padding": "모양을 정사각형 배열에 넣어 회전하고 0만 있는 줄을 그대로 둘",
  "box-neighbour": "모양을 직사각형으로 잘라 내면서 옆 모양의 칸까지 가져올",
  "sort-ties": "칸을 행 + 열 값으로만 정렬할",
  "joined-key": "행과 열을 문자열로 이어 붙여 (1,10)과 (11,0)을 같은 칸으로 볼",
};

const PLAIN_TRAITS = {
  "any-turn": "회전해야 맞는 조각",
  mirror: "뒤집어야만 빈칸에 맞는 조각",
  "same-size": "칸 수는 같고 모양은 다른 빈칸과 조각",
  "same-box": "가로세로 길이는 같고 모양은 다른 빈칸과 조각",
  "sizes-differ": "칸 수가 다른 빈칸과 조각",
  repeats: "두 번 이상 나오는 모양",
  shortage: "빈칸보다 조각이 적은 모양",
  surplus: "빈칸보다 조각이 많은 모양",
  "opposite-edges": "양쪽 가장자리에서 마주 보는 칸",
  "corner-touch": "대각선으로 맞닿은 두 모양",
  "box-neighbour": "다른 모양을 감싸는 직사각형 안에 들어온 모양",
  "lone-cell": "한 칸짜리 모양",
  block: "2×2 덩어리가 있는 모양",
  branch: "갈래가 나뉘는 모양",
  oblong: "가로와 세로의 길이가 다른 모양",
};

/** @param {Trait} found */
function trait(found) {
  switch (found.kind) {
    case "turns":
      return `${TURNS[found.turns]} 맞는 조각`;
    case "edge":
      return `${EDGES[found.edge]} 가장자리에 닿은 ${ON_SIDE[found.side ?? "either"]}`;
    case "side":
      return `${found.least}×${found.least} 이상의 크기`;
    case "holes":
      return `${count(found.least)} 이상의 빈칸`;
    case "pieces":
      return `${count(found.least)} 이상의 조각`;
    case "cells":
      return `${found.least}칸 이상인 모양`;
    default:
      return PLAIN_TRAITS[found.kind];
  }
}

/** @param {Fact} found */
function fact(found) {
  switch (found.kind) {
    case "fits":
      return `${at(found.piece)}의 조각은 ${TURNS[found.turns]} ${at(found.hole)}의 ${found.size}칸짜리 빈칸에 맞습니다.`;
    case "mirror-only":
      return `${at(found.piece)}의 조각은 ${at(found.hole)}의 빈칸을 뒤집은 모양이라서, 어떻게 회전해도 맞지 않습니다.`;
    case "other-shape":
      return `${at(found.hole)}의 빈칸과 ${at(found.piece)}의 조각은 둘 다 ${found.size}칸이지만 모양이 다릅니다.`;
    case "no-piece-left":
      return `${at(found.hole)}의 빈칸은 맞는 조각을 이미 다 써서 채울 수 없습니다.`;
    case "no-piece-of-size":
      return `${at(found.hole)}의 빈칸은 ${found.size}칸짜리 조각이 없어서 채울 수 없습니다.`;
    case "crowd":
      return `빈칸은 ${count(found.holes)}, 조각은 ${count(found.pieces)}이고, 채울 수 있는 빈칸은 ${count(found.fitting)}입니다.`;
    case "short":
      return `내 답이 정답보다 ${found.by}만큼 작습니다.`;
    case "over":
      return `내 답이 정답보다 ${found.by}만큼 큽니다.`;
  }
}

/** @param {Remark} remark @param {number} limitMs */
function notice(remark, limitMs) {
  switch (remark.code) {
    case "slow":
      return `이 환경에서는 실행이 느립니다. 모양이 ${count(remark.shapes)}인 ${remark.size}×${remark.size} 퍼즐에서 ${time(limitMs)}를 넘겼습니다. 실패로 치지는 않습니다.`;
    case "unreached":
      return `퍼즐 ${count(remark.cases)}는 실행하지 못했습니다: ${remark.batches.map((batch) => batches[batch]).join(", ")}.`;
    case "leftover-code":
      return `${remark.lines.slice(0, 10).join(", ")}번째 줄의 테스트 코드는 빼고 실행했습니다. 프로그래머스에서는 이 줄도 실행되니 제출 전에 지우세요.`;
    case "annotation":
      return `${remark.line}번째 줄의 타입 힌트에 아직 import하거나 정의하지 않은 이름(${remark.name})이 있습니다. Python 3.14에서는 넘어가지만 그 전 버전에서는 NameError가 나고, 프로그래머스는 3.13 이상을 쓴다고 알려져 있습니다. import를 추가하거나 힌트를 지우세요.`;
    case "judge-form":
      return `${remark.line ? `${remark.line}번째 줄: ` : ""}제출 전에 ${JUDGE_FORMS[remark.form]} 여기서는 실행되지만 프로그래머스에서는 에러가 날 수 있습니다.`;
    case "no-full-size":
      return "최대 크기(50×50) 퍼즐을 끝까지 실행해 보지 못해서, 프로그래머스에서는 시간 초과가 날 수도 있습니다. 검사 전체 시간을 늘려 보세요.";
    case "near-limit":
      return `${remark.size}×${remark.size} 퍼즐에서 ${time(remark.ms)}가 걸려, 제한 시간 ${time(limitMs)}에 아슬아슬합니다. ${remark.slowdown > 1 ? `이 기기의 Python은 프로그래머스보다 ${remark.slowdown}배쯤 느린 것으로 보입니다. ` : ""}실패로 치지는 않았습니다.`;
    case "whole-float":
      return "solution이 14.0 같은 float 값을 반환해서 정수로 보고 채점했습니다. 프로그래머스도 받아 준다고 알려져 있지만, 정수로 반환하는 편이 안전합니다.";
    case "not-smallest":
      return "퍼즐을 끝까지 줄이지 못했습니다. 더 작은 반례가 있을 수 있습니다.";
    case "flaky":
      return "같은 퍼즐인데 실행할 때마다 결과가 다릅니다. 난수, set의 순서, 초기화하지 않은 변수를 살펴보세요.";
  }
}

/** @param {Report} report */
function verdict({ verdict, cases, counterexample, outcome, remarks, slowestMs, limitMs, cancelled }) {
  if (!counterexample) {
    if (cases === 0) return "퍼즐을 하나도 실행하지 못하고 멈췄습니다.";
    const start = cancelled ? "검사를 취소했습니다. 그때까지 실행한 " : "";
    const gap = remarks.some(({ code }) => code === "no-full-size")
      ? "지만, 최대 크기(50×50)는 실행해 보지 못했"
      : "";
    return `${start}퍼즐 ${count(cases)}에서 반례를 찾지 못했${gap}습니다. 가장 긴 실행 시간은 ${time(slowestMs)}였습니다. 그래도 맞는 풀이라는 보장은 없습니다.`;
  }
  const { table, expected, got } = counterexample;
  const puzzle = `이 ${table.length}×${table.length} 퍼즐에서`;
  if (verdict === "wrong")
    return `${puzzle} 틀립니다. 정답은 ${expected}인데, 내 답은 ${outcome?.kind === "odd" ? outcome.detail : got}입니다.`;
  const ending = verdict === "crashed" ? "런타임 에러가 납니다" : `제한 시간 ${time(limitMs)}를 넘깁니다`;
  return `${puzzle} ${ending}. 정답은 ${expected}입니다.`;
}

/** @param {Report} report */
function timeout({ cause, growth, counterexample, limitMs }) {
  if (cause === "endless")
    return "이렇게 작은 퍼즐은 금방 끝나야 하니, 무한 루프로 보입니다. 반복문의 종료 조건과 방문 처리를 확인하세요.";
  const side = counterexample?.table.length ?? 0;
  const times = growth
    .filter(({ size }) => size < side)
    .map(({ size, ms }) => `${size}×${size}에서 ${time(ms)}`);
  const grew = `크기에 따라 시간이 ${[...times, `${side}×${side}에서 ${time(limitMs)} 이상`].join(", ")}으로 늘었습니다.`;
  return cause === "slow"
    ? `풀이 방법이 느린 것으로 보입니다. ${grew} 보드의 모든 위치에 대 보지 말고, 빈칸과 조각의 모양끼리 비교해 보세요.`
    : `${times.length > 0 ? `${grew} ` : ""}갑자기 오래 걸리니, 특정 퍼즐에서만 생기는 무한 루프나 느린 부분을 찾아보세요.`;
}

/** @type {typeof import("./en.js").default} */
export default {
  suspect: (id) => `${looks[id]} 때 나오는 답과 같습니다.`,
  timeout,
  verdict,
  fact,
  notice,
  noSuspect: "흔한 실수 중에는 내 코드와 똑같은 답을 내는 것이 없어서, 원인을 짐작하기 어렵습니다.",
  traits: (found) =>
    found.length === 0
      ? ""
      : `틀린 퍼즐의 공통점은 ${found.map(trait).join(", ")}입니다. 맞힌 퍼즐은 대부분 그렇지 않습니다.`,
  progress({ phase, batch, cases, total, size }) {
    if (phase === "searching") return `${batches[batch]} 검사 중 (${cases}/${total})`;
    return phase !== "explaining" ? `반례를 찾았습니다. 줄이는 중: 지금 ${size}×${size}` : "원인을 찾는 중";
  },
};
