// The two grids as text, for a screen reader.

import { BLANK, NAMED, UNSEEN, USED } from "../stage/marks.js";
import { SIDES, subjectOf } from "../stage/scene.js";
import { useWords } from "../text/index.js";
import { holeName, pieceName } from "../text/names.js";

/** @import { Frame, Side } from "../core/types.js" */

/** Of a larger grid, this many rows and columns around the current shape are given. */
const MOST = 50;

/** @param {Frame} frame @param {Side} side */
function rowsOf(frame, side) {
  const { rows, cols, marks, owners, partners } = frame[side];
  /** @param {number} index */
  function sign(index) {
    const [mark, owner] = [marks[index] & ~NAMED, owners[index]];
    if (mark === UNSEEN) return "?";
    if (side === "table") return mark === BLANK || mark === USED ? "." : pieceName(owner);
    if (mark === BLANK) return "#";
    return mark === USED ? pieceName(partners[owner]) : holeName(owner);
  }
  const [down, across] = [rows, cols].map((count, axis) => {
    const start = Math.max(0, Math.min(count - MOST, (subjectOf(frame, side)?.first[axis] ?? 0) - MOST / 2));
    return Array.from({ length: Math.min(count, MOST) }, (_, offset) => start + offset);
  });
  return down.map((row) => `(${row},${across[0]}): ${across.map((col) => sign(row * cols + col)).join(" ")}`);
}

/** @param {{ frame: Frame }} props */
export function GridText({ frame }) {
  const text = useWords();
  return (
    <section class="visually-hidden" aria-label={text.gridsAsText}>
      <p>{text.gridKey}</p>
      {SIDES.map((side) => (
        <pre key={side}>{[side === "board" ? "game_board" : "table", ...rowsOf(frame, side)].join("\n")}</pre>
      ))}
    </section>
  );
}
