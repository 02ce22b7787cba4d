// Two lists side by side, with a sign between each pair of entries.

import { clamp, mix, write } from "../pen.js";

/** @import { Palette } from "../../../base/ui/palette.js" */
/** @import { Box, Pen } from "../scene.js" */

/**
 * @typedef {object} Column
 * @property {string} title
 * @property {string} [colour]
 * @property {string[]} entries
 * @property {number} [count] The list's whole length, if `entries` is only part of it.
 * @property {number[]} [cameFrom] For each entry, its place before sorting.
 */

/**
 * @typedef {object} Lists
 * @property {Column[]} columns One or two.
 * @property {(index: number) => string} [sign]
 * @property {number} [marked] The first entry that differs.
 * @property {number} [keep] An entry to keep in view, if none is marked.
 * @property {string} [footer]
 */

/** @type {(pen: Pen, box: Box, lists: Lists, share: number, palette: Palette, type: number) => void} */
export function drawLists(pen, box, { columns, sign, marked, keep, footer }, share, palette, type) {
  const longest = Math.max(...columns.map((column) => column.entries.length));
  const extra = footer ? 2 : 1;
  const step = clamp(box.height / (Math.min(longest, 6) + extra), 12, type * 1.6);
  const size = Math.min(type, step * 0.84);
  const room = Math.max(1, Math.floor(box.height / step + 0.01) - extra);
  const shown = longest > room ? Math.max(1, room - 1) : room;
  const first = clamp((marked ?? keep ?? 0) - shown + 1, 0, Math.max(0, longest - shown));
  const middle = box.x + box.width / 2;
  const reach = Math.min(box.width * 0.27, size * 4.2);
  /** @param {number} index */
  const yOf = (index) => box.y + (index - first + 1.5) * step;
  /** @param {number} index */
  const inkOf = (index) =>
    index === marked ? palette.bad : index > (marked ?? Infinity) ? palette.muted : palette.ink;

  if (marked !== undefined) {
    pen.fillStyle = palette.badFill;
    pen.fillRect(middle - reach * 1.8, yOf(marked) - step / 2, reach * 3.6, step);
  }
  for (const [place, { title, colour, entries, count = entries.length, cameFrom }] of columns.entries()) {
    const x = middle + (columns.length === 1 ? 0 : place ? reach : -reach);
    const most = columns.length === 1 ? box.width : reach * 1.65;
    write(pen, title, x, box.y + step / 2, {
      size,
      colour: colour ?? palette.muted,
      bold: true,
      most: most * 1.1,
    });
    const visible = entries.slice(first, first + shown);
    for (const [offset, entry] of visible.entries()) {
      const index = first + offset;
      const y = yOf(mix(clamp(cameFrom?.[index] ?? index, first, first + shown), index, share));
      write(pen, entry, x, y, { size, colour: inkOf(index), mono: true, bold: index === marked, most });
      if (place === 1 && sign)
        write(pen, sign(index), middle, yOf(index), { size, colour: inkOf(index), mono: true });
    }
    if (count > visible.length)
      write(pen, `… ${count}`, x, yOf(first + visible.length), {
        size: size * 0.9,
        colour: palette.muted,
        mono: true,
      });
  }
  if (footer)
    write(pen, footer, middle, yOf(first + Math.min(longest, room)), {
      size: size * 0.95,
      colour: palette.muted,
      mono: true,
      most: box.width,
    });
}
