// Dragging by mouse, pen or finger, onto a cell of a figure.

import { useEffect, useRef, useState } from "preact/hooks";

/** @import { Cell } from "../../../core/types.js" */

/** A press that moves fewer pixels than this is a tap. */
const SLACK = 6;

/**
 * @param {{ current: HTMLElement | null }} target Holds the figure that takes drops.
 * @param {{ onOver: (cell: Cell | undefined) => void, onDrop: (cell: Cell) => void }} handlers
 */
export function useDrag(target, handlers) {
  const [pointer, setPointer] = useState(/** @type {{ x: number, y: number } | undefined} */ (undefined));
  // A drag outlives the render that started it.
  const latest = useRef(handlers);
  latest.current = handlers;
  const listening = useRef(new AbortController());
  useEffect(() => () => listening.current.abort(), []);

  /** @param {PointerEvent} event */
  function cellUnder({ clientX, clientY }) {
    const element = document.elementFromPoint(clientX, clientY);
    const cell = target.current?.contains(element) ? element?.getAttribute("data-cell") : undefined;
    return /** @type {Cell | undefined} */ (cell?.split(",").map(Number));
  }

  /**
   * @param {PointerEvent} press
   * @param {() => void} onLift Called once the press has become a drag.
   */
  function start(press, onLift) {
    if (press.button !== 0) return;
    listening.current.abort();
    listening.current = new AbortController();
    const { signal } = listening.current;
    let lifted = false;

    /** @param {PointerEvent} event */
    function move(event) {
      if (!lifted && Math.hypot(event.clientX - press.clientX, event.clientY - press.clientY) < SLACK) return;
      if (!lifted) onLift();
      lifted = true;
      setPointer({ x: event.clientX, y: event.clientY });
      latest.current.onOver(cellUnder(event));
    }

    /** @param {PointerEvent} event */
    function end(event) {
      listening.current.abort();
      setPointer(undefined);
      const cell = lifted && event.type === "pointerup" && cellUnder(event);
      latest.current.onOver(undefined);
      if (cell) latest.current.onDrop(cell);
    }

    addEventListener("pointermove", move, { signal });
    addEventListener("pointerup", end, { signal });
    addEventListener("pointercancel", end, { signal });
  }

  return { pointer, start };
}
