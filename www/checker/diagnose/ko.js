// Readings and findings in Korean. No particle follows a name or a number directly, so none has to vary.

import { listOf, nameOf } from "./names.js";

/** @import { GridReading, Identity, Reading, Relation, Side } from "../../core/types.js" */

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
  return `${side ? `${GRIDS[side]}에서 ` : ""}${count}${role === "marks" ? " 표시" : "에 번호 붙임"}`;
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

/** @type {typeof import("./en.js").default} */
export default { reading, relation };
