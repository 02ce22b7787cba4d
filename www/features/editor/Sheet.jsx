// One grid to paint on, by mouse, touch or keyboard.

import { useId, useLayoutEffect, useRef, useState } from "preact/hooks";
import { usePalette } from "../../base/ui/appearance.js";
import { useSize } from "../../viewer/stage/canvas.js";
import { drawSheet, extentOf, RULER } from "./draw.js";
import { cleared, painted, SIDES, turned, withGrid } from "./edits.js";
import { useEditorText } from "./text/index.js";

/** @import { Cell, Grid, Side } from "../../core/types.js" */

/** A cell that a finger can hit, in CSS pixels. */
const ZOOMED_CELL = 28;
/** @type {Record<string, Cell>} */
const ARROWS = { ArrowUp: [-1, 0], ArrowDown: [1, 0], ArrowLeft: [0, -1], ArrowRight: [0, 1] };

/** @param {Grid} grid @param {Cell} cell @returns {Cell} */
const within = (grid, [row, col]) => [
  Math.max(0, Math.min(row, grid.length - 1)),
  Math.max(0, Math.min(col, grid[0].length - 1)),
];

/** @param {{ side: Side, draft: import("./draft.js").Draft, oversized: Uint8Array }} props */
export function Sheet({ side, draft, oversized }) {
  const text = useEditorText();
  const palette = usePalette();
  const id = useId();
  const frame = useRef(/** @type {HTMLDivElement | null} */ (null));
  const canvas = useRef(/** @type {HTMLCanvasElement | null} */ (null));
  const stroke = useRef(/** @type {{ last: Cell, value: number } | null} */ (null));
  const [position, setPosition] = useState(/** @type {Cell} */ ([0, 0]));
  const [keyboard, setKeyboard] = useState(false);
  const [wantsZoom, setWantsZoom] = useState(false);

  const space = useSize(frame);
  const { field } = SIDES[side];
  const grid = draft.puzzle[field];
  const cursor = within(grid, position);
  const room = Math.max(1, space.width - RULER - 2) / Math.max(grid.length, grid[0].length);
  const zoomed = wantsZoom && room < ZOOMED_CELL;
  const size = zoomed ? ZOOMED_CELL : room < 4 ? room : Math.floor(room);

  const [height, width] = extentOf(grid, size);

  function draw() {
    if (!canvas.current || !frame.current) return;
    drawSheet(canvas.current, frame.current, {
      grid,
      side,
      size,
      oversized,
      palette,
      cursor: keyboard ? cursor : null,
    });
  }
  useLayoutEffect(draw, [grid, size, space, oversized, palette, keyboard, position]);

  /** @param {(grid: Grid) => Grid} change @param {unknown} [gesture] */
  function edit(change, gesture) {
    draft.change((puzzle) => {
      const next = change(puzzle[field]);
      return next === puzzle[field] ? puzzle : withGrid(puzzle, side, next);
    }, gesture);
  }

  /** @param {PointerEvent} event @returns {Cell} */
  const cellAt = ({ offsetX, offsetY }) => [
    Math.floor((offsetY + (frame.current?.scrollTop ?? 0) - RULER) / size),
    Math.floor((offsetX + (frame.current?.scrollLeft ?? 0) - RULER) / size),
  ];

  /** The first cell flips, and the rest of the stroke follows it. @param {PointerEvent} event */
  function startStroke(event) {
    const cell = cellAt(event);
    const value = grid[cell[0]]?.[cell[1]];
    const onRuler = Math.min(event.offsetX, event.offsetY) < RULER;
    if (onRuler || event.button !== 0 || !event.isPrimary || value === undefined) return;
    canvas.current?.setPointerCapture(event.pointerId);
    stroke.current = { last: cell, value: 1 - value };
    setKeyboard(false);
    continueStroke(event);
  }

  /** @param {PointerEvent} event */
  function continueStroke(event) {
    const current = stroke.current;
    // On a zoomed grid a finger may be about to scroll, so it paints only when it lifts.
    const mayScroll = zoomed && event.pointerType === "touch" && event.type !== "pointerup";
    if (!current || !event.isPrimary || mayScroll) return;
    const cell = cellAt(event);
    edit((grid) => painted(grid, current.last, cell, current.value), current);
    current.last = cell;
    setPosition(cell);
  }

  /** @param {KeyboardEvent} event */
  function onKeyDown(event) {
    const [row, col] = cursor;
    const step = ARROWS[event.key];
    if (event.key === " " || event.key === "Enter") {
      edit((grid) => painted(grid, cursor, cursor, 1 - grid[row][col]));
    } else if (step) {
      const next = within(grid, [row + step[0], col + step[1]]);
      if (event.shiftKey) edit((grid) => painted(grid, next, next, grid[row][col]));
      setPosition(next);
      const centre = (/** @type {number} */ index) =>
        RULER + index * size - (frame.current?.clientWidth ?? 0) / 2;
      frame.current?.scrollTo(centre(next[1]), centre(next[0]));
    } else return;
    event.preventDefault();
    setKeyboard(true);
  }

  const name = text.sides[side];
  const isShape = grid[cursor[0]][cursor[1]] !== SIDES[side].blank;
  return (
    <fieldset class="sheet" aria-labelledby={id}>
      <div class="row sheet-head">
        <strong id={id}>{name}</strong>
        {room < ZOOMED_CELL && (
          <button type="button" class="button" aria-pressed={zoomed} onClick={() => setWantsZoom(!zoomed)}>
            {text.zoom}
          </button>
        )}
        <button type="button" class="button" onClick={() => edit(turned)}>
          {text.turn}
        </button>
        <button type="button" class="button" onClick={() => edit((grid) => cleared(grid, side))}>
          {text.clear}
        </button>
      </div>
      <div ref={frame} class={`sheet-frame ${zoomed ? "zoomed" : ""}`} onScroll={draw}>
        <div style={{ width: `${width}px`, height: `${height}px` }}>
          {/* biome-ignore lint/a11y/noInteractiveElementToNoninteractiveRole: the role lets arrow keys through a screen reader. */}
          <canvas
            ref={canvas}
            role="application"
            tabIndex={0}
            aria-label={text.sheet(name, grid.length, grid[0].length)}
            aria-describedby="editor-keys"
            onPointerDown={startStroke}
            onPointerMove={continueStroke}
            onPointerUp={continueStroke}
            onLostPointerCapture={() => {
              stroke.current = null;
            }}
            onKeyDown={onKeyDown}
            onFocus={(event) => setKeyboard(event.currentTarget.matches(":focus-visible"))}
            onBlur={() => setKeyboard(false)}
          />
        </div>
      </div>
      <p class="visually-hidden" aria-live="polite">
        {keyboard && `(${cursor}) ${text.cells[side][Number(isShape)]}`}
      </p>
    </fieldset>
  );
}
