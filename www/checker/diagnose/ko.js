// Readings and findings in Korean. No particle follows a name or a number directly, so none has to vary.

import { listOf, nameOf } from "./names.js";

/** @import { GridReading, Identity, ProofRole, Reading, Relation, Side, Stage, Symptom } from "../../core/types.js" */

const TURNED = ["", "한 번 회전", "두 번 회전", "세 번 회전"];
const PLACES = { grid: "", origin: "", "first-cell": "첫 칸 기준 상대 좌표", loose: "정규화 전" };
const GRIDS = { board: "보드", table: "테이블" };

/** @param {{ side: Side, index: number }} shape */
const named = (shape) => (shape.side === "board" ? `${nameOf(shape)} 빈칸` : `${nameOf(shape)}번 조각`);
/** @param {unknown[]} parts */
const joined = (parts) => parts.filter(Boolean).join(", ");

/** @param {Identity} is */
function identity(is) {
  if (is.missing.length > 0) return `${named(is)}의 일부`;
  return joined([
    is.mirrored ? `${named(is)}을 뒤집은 모양` : named(is),
    is.twice.length > 0 && `${listOf(is.twice)} 칸 중복`,
    is.extra.length > 0 && `${listOf(is.extra)} 칸이 섞임`,
    !is.mirrored && TURNED[is.turns],
    PLACES[is.place],
  ]);
}

/** @param {GridReading} grid */
function grid({ side, turns, role, cells }) {
  const count = `${cells.length}칸`;
  if (role === "input" && side) return joined([GRIDS[side], TURNED[turns], cells.length && `${count} 바뀜`]);
  return `${side ? `${GRIDS[side]}에서 ` : ""}${count}${role === "marks" ? " 표시" : "에 라벨 붙임"}`;
}

/** @param {Reading} value */
function reading(value) {
  if (value.kind === "shape") return value.is ? identity(value.is) : `${value.cells.length}칸`;
  if (value.kind === "grid") return grid(value);
  if (value.kind !== "group") return "";
  const allShapes = value.items.every((item) => item.reading.kind === "shape");
  return `${allShapes ? "모양" : "항목"} ${value.items.length + value.more}개`;
}

/** @param {Relation} relation */
const relation = ({ kind, turns }) =>
  ({
    same: "칸이 모두 같음",
    order: "칸은 같고 순서가 다름",
    shifted: "모양은 같고 위치가 다름",
    turned: `${TURNED[turns]}한 모양`,
    mirrored: "뒤집은 모양",
    different: "다른 모양",
  })[kind];

/** @param {Symptom} symptom @returns {Record<Symptom["kind"], [title: string, detail: string]>} */
function symptoms({ turns, got, expected, ...about }) {
  const [shape, hole, piece, cells] = [
    named(about.shape),
    named(about.hole),
    named(about.piece),
    listOf(about.cells),
  ];
  const fits = `${piece}은 ${turns > 0 ? `${TURNED[turns]}하면` : "그대로"} ${hole}에 맞`;
  const answer = `정답은 ${expected}인데, 내 답은 ${got}입니다`;
  return {
    "cell-twice": [
      "같은 칸을 두 번 담았습니다.",
      `${shape}에 ${cells} 칸이 두 번 들어가서 실제보다 커 보입니다.`,
    ],
    "cells-missing": ["모양의 일부를 빠뜨렸습니다.", `${shape}에서 ${cells} 칸이 빠졌습니다.`],
    "cells-extra": ["다른 칸이 모양에 섞였습니다.", `${cells} 칸은 ${shape}의 칸이 아닙니다.`],
    unsorted: ["칸은 맞는데 순서가 다릅니다.", "좌표 목록은 같은 기준으로 정렬해야 같다고 나옵니다."],
    unshifted: [
      "모양은 맞는데 위치가 다릅니다.",
      "두 모양을 같은 기준점으로 옮겨야(정규화) 같다고 나옵니다. 회전한 뒤에도 마찬가지입니다.",
    ],
    misshapen: ["모양이 도중에 달라집니다.", `${shape}을 옮겨 담은 결과가 원래 모양과 다릅니다.`],
    mirrors: [
      "회전하지 않고 뒤집었습니다.",
      `${shape}을 뒤집었습니다. 조각은 회전만 할 수 있고, 뒤집을 수는 없습니다.`,
    ],
    "wrong-turn": [
      "회전한 결과가 틀렸습니다.",
      `${shape}을 한 번 더 회전한 모양이 나와야 하는데 다른 모양이 나왔습니다.`,
    ],
    "turn-not-tried": [
      "맞는 방향으로는 대 보지 않습니다.",
      `${fits}는데, 그 방향은 한 번도 비교하지 않습니다.`,
    ],
    "equal-unequal": [
      "같은 모양을 다르다고 판단합니다.",
      "칸은 모두 같습니다. 자료형이 다르거나, 내용이 아니라 객체 자체를 비교하고 있습니다.",
    ],
    "unequal-equal": [
      "다른 모양을 같다고 판단합니다.",
      `지금 비교하는 값으로는 ${piece}과 ${hole}을 구별할 수 없습니다.`,
    ],
    "kept-once": [
      "같은 모양 둘 중 하나만 남습니다.",
      `set이나 키에는 같은 모양이 한 번만 들어갑니다. ${answer}.`,
    ],
    "fit-missed": ["맞는 조각을 놓지 않습니다.", `${fits}는데 세지 않습니다.`],
    "fits-missed": ["맞는 조각을 다 세지 못합니다.", `맞는 조각이 여러 개입니다. ${answer}.`],
    "mirror-counted": [
      "뒤집어야 맞는 조각까지 셉니다.",
      `${piece}은 뒤집어야만 ${hole}에 맞습니다. ${answer}.`,
    ],
    "misfit-counted": [
      "맞지 않는 조각까지 셉니다.",
      `${piece}은 어떻게 회전해도 ${hole}에 맞지 않습니다. ${answer}.`,
    ],
    "piece-twice": [
      "한 조각을 두 번 씁니다.",
      `${piece}이 맞는 빈칸이 그 모양의 조각보다 많습니다. ${answer}.`,
    ],
    "hole-twice": [
      "한 빈칸을 두 번 채웁니다.",
      `${hole}에 맞는 조각이 그 모양의 빈칸보다 많습니다. ${answer}.`,
    ],
    miscounted: ["합계가 틀렸습니다.", `${fits}습니다. ${answer}.`],
    crashes: ["런타임 에러가 납니다.", "원인이 된 줄은 에러가 난 줄과 다를 수 있습니다."],
    endless: ["실행이 끝나지 않습니다.", "반복이나 재귀가 멈추지 않습니다."],
    "no-number": ["정수를 반환하지 않습니다.", `이 퍼즐의 정답은 ${expected}입니다.`],
  };
}

/** @param {{ symptom: Symptom }} finding */
function finding({ symptom }) {
  const [title, detail] = symptoms(symptom)[symptom.kind];
  return { title, detail };
}

/** @param {Stage} id */
const stage = (id) =>
  ({ find: "모양 찾기", align: "정규화", turn: "회전", compare: "비교", stock: "사용 처리", sum: "합계" })[
    id
  ];

/** @param {ProofRole} role */
const picture = (role) =>
  ({
    given: "받은 모양",
    got: "내 코드의 결과",
    wanted: "나와야 할 모양",
    hole: "빈칸",
    piece: "조각",
    left: "비교한 모양",
    right: "비교 대상",
  })[role];

/** @type {typeof import("./en.js").default} */
export default { reading, relation, finding, stage, picture };
