// The canvas that shows a trace at one step.

import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { useWords } from "../../base/state/words.js";
import { usePalette } from "../../base/ui/appearance.js";
import { useSize } from "./canvas.js";
import { drawStage } from "./draw.js";
import { frameAt } from "./frames.js";
import { cellAt, isZoomed, panned, trackPointers, viewAfterKey, zoomed } from "./gestures.js";
import { layOut } from "./layout.js";
import { afterEachFrame, createPainter } from "./painter.js";
import { FOLLOWING, WHOLE } from "./scene.js";
import { ZoomButtons } from "./ZoomButtons.jsx";

/** @import { Cell, Frame, Side } from "../../core/types.js" */
/** @import { Drawn } from "./draw.js" */
/** @import { View } from "./scene.js" */

/** @typedef {{ side: Side, cell: Cell } | null} Pointed */

/**
 * @typedef {object} Props
 * @property {import("../../core/trace.js").Trace} trace
 * @property {Frame} frame
 * @property {{ trace: object, step: number, start: number, duration: number } | null} [motion] Animates into the frame, if it is for its step.
 * @property {boolean} [fast] Steps are passing too quickly to follow, so whole grids are shown.
 * @property {Pointed} [pointed]
 * @property {(pointed: Pointed) => void} [onPoint]
 * @property {(side: Side, position: number) => void} [onPick] A click on a cell, by its index in the layer.
 * @property {boolean} [hideAnswer]
 * @property {import("preact").ComponentChildren} [children] Shown in place of the lens.
 */

/** Grids up to this size are readable whole and quick to paint. They get no zoom buttons until the user zooms. */
const SMALL = 12;

/**
 * Listens for the gestures that change the view.
 * @param {{ current: HTMLCanvasElement | null }} canvas
 * @param {{ current: { drawn?: Drawn, view: View, onPick: Props["onPick"] } }} latest
 * @param {(view: View) => void} setView
 */
function useGestures(canvas, latest, setView) {
  /** @param {(drawn: Drawn, view: View) => View | undefined} next */
  function change(next) {
    const { drawn, view } = latest.current;
    const changed = drawn && next(drawn, view);
    if (changed) setView(changed);
    return Boolean(changed);
  }
  const pointers = useMemo(
    () =>
      trackPointers({
        click(point) {
          const { drawn, onPick } = latest.current;
          const hit = drawn && cellAt(drawn, point);
          if (hit) onPick?.(hit.side, hit.cell[0] * drawn.frame[hit.side].cols + hit.cell[1]);
        },
        drag: (start, by) =>
          change((drawn) => {
            const side = cellAt(drawn, start)?.side;
            return side && isZoomed(drawn) ? panned(drawn, [side], by) : undefined;
          }),
        pinch: (factor, point) => change((drawn, view) => zoomed(drawn, view, factor, point)),
      }),
    [],
  );
  useLayoutEffect(() => {
    /** @param {WheelEvent} event */
    function onWheel(event) {
      const point = [event.offsetX, event.offsetY];
      // Where the page can scroll, a plain wheel is for scrolling.
      const scrolls = document.documentElement.scrollHeight > innerHeight + 1 || window.top !== window;
      if (scrolls && !event.ctrlKey) return;
      const factor = 2 ** (-Math.sign(event.deltaY) * Math.min(0.35, Math.abs(event.deltaY) / 60));
      if (change((drawn, view) => (cellAt(drawn, point) ? zoomed(drawn, view, factor, point) : undefined)))
        event.preventDefault();
    }
    canvas.current?.addEventListener("wheel", onWheel, { passive: false });
  }, []);
  return { pointers, change };
}

/** @param {Props} props */
export function Stage({ trace, frame, motion, fast, pointed, onPoint, onPick, hideAnswer, children }) {
  const text = useWords();
  const palette = usePalette();
  const canvas = useRef(/** @type {HTMLCanvasElement | null} */ (null));
  const size = useSize(canvas);
  // A new trace starts with a fresh view.
  const [chosen, choose] = useState({ trace, view: FOLLOWING });
  const view = chosen.trace === trace ? chosen.view : FOLLOWING;
  const latest = useRef({ drawn: /** @type {Drawn | undefined} */ (undefined), view, onPick, trace });
  Object.assign(latest.current, { view, onPick, trace });
  const { pointers, change } = useGestures(canvas, latest, (view) =>
    choose({ trace: latest.current.trace, view }),
  );

  const large = Math.max(frame.board.rows, frame.board.cols, frame.table.rows, frame.table.cols) > SMALL;
  const painter = useMemo(() => createPainter(canvas), []);

  useLayoutEffect(() => {
    if (size.width < 1 || size.height < 1) return;
    const moving = motion?.trace === trace && motion.step === frame.step && frame.step > 0 ? motion : null;
    const progressNow = () =>
      moving ? Math.min(1, (performance.now() - moving.start) / moving.duration) : 1;
    const previous = progressNow() < 1 ? frameAt(trace, frame.step - 1) : frame;
    const shown = fast && view.follow ? WHOLE : view;
    const scene = { run: trace, frame, ...size, palette, text, view: shown, pointed, hideAnswer };

    /** Returns whether the picture is still moving. */
    function paint() {
      const progress = progressNow();
      /** @param {import("./scene.js").Pen} pen */
      const draw = (pen) => {
        latest.current.drawn = drawStage(pen, {
          ...scene,
          progress,
          previous: progress < 1 ? previous : frame,
        });
      };
      (large ? painter.soon : painter.now)({ size, draw });
      return progress < 1;
    }
    if (!paint()) return;
    const stop = afterEachFrame(() => paint() || stop());
    return stop;
  }, [frame, motion, size, palette, text, view, fast, pointed, hideAnswer]);

  /** @param {PointerEvent} event */
  function onPointerMove(event) {
    pointers.move(event);
    const { drawn } = latest.current;
    const hit =
      drawn && event.pointerType === "mouse" && !event.buttons
        ? cellAt(drawn, [event.offsetX, event.offsetY])
        : null;
    if (JSON.stringify(hit) !== JSON.stringify(pointed ?? null)) onPoint?.(hit);
  }

  const zoomButtons = useMemo(() => <ZoomButtons following={view.follow} change={change} />, [view.follow]);
  const lens = children ? layOut({ ...size, frame, previous: frame, progress: 1 }).lens : null;
  return (
    <div class={`stage ${large || view.cell ? "zoomable" : ""}`}>
      <canvas
        ref={canvas}
        role="img"
        aria-label={text.picture}
        tabIndex={0}
        onPointerDown={(event) => {
          event.currentTarget.setPointerCapture(event.pointerId);
          pointers.down(event);
        }}
        onPointerMove={onPointerMove}
        onPointerUp={pointers.up}
        onPointerCancel={pointers.up}
        onPointerLeave={() => pointed && onPoint?.(null)}
        onKeyDown={(event) =>
          !event.ctrlKey && !event.metaKey && change((drawn, view) => viewAfterKey(drawn, view, event))
        }
      />
      {lens && (
        <div
          class="over-lens"
          style={`left:${lens.x}px;top:${lens.y}px;width:${lens.width}px;height:${lens.height}px`}
        >
          {children}
        </div>
      )}
      {zoomButtons}
    </div>
  );
}
