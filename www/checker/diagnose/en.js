// Readings and findings in English.

import { listOf, nameOf } from "./names.js";

/** @import { GridReading, Identity, Reading, Relation, Side } from "../../core/types.js" */

const TURNED = ["", "turned once", "turned twice", "turned three times"];
const PLACES = { grid: "", origin: "", "first-cell": "as offsets from its first cell", loose: "not shifted" };
const GRIDS = { board: "the board", table: "the table" };

/** @param {{ side: Side, index: number }} shape */
const named = (shape) => `${shape.side === "board" ? "hole" : "piece"} ${nameOf(shape)}`;
/** @param {number} count @param {string} thing */
const counted = (count, thing) => `${count} ${thing}${count === 1 ? "" : "s"}`;
/** @param {unknown[]} parts */
const joined = (parts) => parts.filter(Boolean).join(", ");

/** @param {Identity} is */
function identity(is) {
  if (is.missing.length > 0) return `part of ${named(is)}`;
  const name = is.mirrored ? `the mirror image of ${named(is)}` : named(is);
  const flaws = [
    is.twice.length > 0 && `${listOf(is.twice)} twice`,
    is.extra.length > 0 && `${listOf(is.extra)} too many`,
  ].filter(Boolean);
  const whole = flaws.length > 0 ? `${name} with ${flaws.join(" and ")}` : name;
  return joined([whole, !is.mirrored && TURNED[is.turns], PLACES[is.place]]);
}

/** @param {GridReading} grid */
function grid({ side, turns, role, cells }) {
  const count = counted(cells.length, "cell");
  if (role === "input" && side)
    return joined([GRIDS[side], TURNED[turns], cells.length && `${count} changed`]);
  return `${count} ${role === "marks" ? "marked" : "labelled"}${side ? ` on ${GRIDS[side]}` : ""}`;
}

/** What a value is. Empty when its text says it all. @param {Reading} value */
function reading(value) {
  if (value.kind === "shape") return value.is ? identity(value.is) : counted(value.cells.length, "cell");
  if (value.kind === "grid") return grid(value);
  if (value.kind !== "group") return "";
  const allShapes = value.items.every((item) => item.reading.kind === "shape");
  return counted(value.items.length + value.more, allShapes ? "shape" : "item");
}

/** @param {Relation} relation */
const relation = ({ kind, turns }) =>
  ({
    same: "the same cells",
    order: "the same cells in another order",
    shifted: "the same shape in another place",
    turned: `the same shape, ${TURNED[turns]}`,
    mirrored: "a mirror image",
    different: "a different shape",
  })[kind];

export default { reading, relation };
