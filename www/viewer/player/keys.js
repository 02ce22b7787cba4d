// The player's keys, which work wherever the focus is, unless that control needs them.

import { useLayoutEffect, useRef } from "preact/hooks";
import { getState, useAppState } from "../../base/state/state.js";
import { SPEEDS } from "./timing.js";

/** @import { Player } from "./player.js" */

/** @param {KeyboardEvent} event */
function belongsToFocus({ target, key }) {
  if (!(target instanceof Element)) return false;
  if (
    target.closest(
      "dialog, textarea, [contenteditable], input:not([type=range], [type=radio], [type=checkbox])",
    )
  )
    return true;
  // A clicker must work whatever was touched last.
  if (key === "PageUp" || key === "PageDown") return false;
  if (target.closest("select")) return true;
  if (key === " ") return Boolean(target.closest("button, summary, [type=radio], [type=checkbox]"));
  return Boolean(target.closest("[type=radio]")) && key.startsWith("Arrow");
}

/** @param {Player} player @param {KeyboardEvent} event */
function actionFor(player, { key, shiftKey }) {
  /** @param {number} change */
  const changeSpeed = (change) =>
    player.setSpeed(SPEEDS[SPEEDS.indexOf(player.speed) + change] ?? player.speed);
  const size = shiftKey ? "shape" : undefined;
  return {
    " ": player.toggle,
    ArrowRight: () => player.move(1, size),
    ArrowLeft: () => player.move(-1, size),
    PageDown: () => player.move(1),
    PageUp: () => player.move(-1),
    Home: () => player.seek(player.first),
    End: () => player.seek(player.last),
    "[": () => changeSpeed(-1),
    "]": () => changeSpeed(1),
  }[key];
}

/** @param {Player} player @param {() => void} [onHelp] */
export function usePlayerKeys(player, onHelp) {
  const latest = useRef(player);
  latest.current = player;
  // A key that is pressed while a puzzle is on its way was meant for that puzzle.
  const held = useRef(/** @type {KeyboardEvent[]} */ ([]));
  const { busy } = useAppState("busy");
  useLayoutEffect(() => {
    if (!busy) for (const event of held.current.splice(0)) actionFor(player, event)?.();
  }, [busy]);
  useLayoutEffect(() => {
    /** @param {KeyboardEvent} event */
    function onKey(event) {
      if (event.defaultPrevented || event.ctrlKey || event.metaKey || event.altKey || belongsToFocus(event))
        return;
      const action = event.key === "?" ? onHelp : actionFor(latest.current, event);
      if (!action) return;
      event.preventDefault();
      if (getState().busy) held.current.push(event);
      else action();
    }
    addEventListener("keydown", onKey);
    return () => removeEventListener("keydown", onKey);
  }, []);
}
