// The player's keys, which work wherever the focus is, unless that control needs them.

import { useLayoutEffect, useRef } from "preact/hooks";
import { SPEEDS } from "../../base/state/choices.js";
import { getState, setOptions, setState, useAppState } from "../../base/state/state.js";

/** @import { Player } from "./player.js" */

const TYPED_IN =
  "dialog, textarea, [contenteditable], input:not([type=range], [type=radio], [type=checkbox])";

/**
 * A control that was last used by a pointer keeps the focus, but the keys that follow are not meant for it.
 * Tab gives the keys back to whatever it reaches.
 */
let byPointer = false;
addEventListener("pointerdown", () => (byPointer = true), true);
addEventListener("keydown", ({ key }) => (byPointer &&= key !== "Tab"), true);

/** @param {KeyboardEvent} event */
function belongsToFocus({ target, key }) {
  if (!(target instanceof Element)) return false;
  if (target.closest(TYPED_IN)) return true;
  // A clicker must work whatever was touched last.
  if (byPointer || key === "PageUp" || key === "PageDown") return false;
  // Up and Down are enough to choose from a menu.
  if (target.closest("select")) return !key.startsWith("Arrow");
  if (key === " ") return Boolean(target.closest("button, summary, [type=radio], [type=checkbox]"));
  return Boolean(target.closest("[type=radio]")) && key.startsWith("Arrow");
}

/** @param {number} change */
function changeSpeed(change) {
  const speed = SPEEDS[SPEEDS.indexOf(getState().options.speed) + change];
  if (speed) setOptions({ speed });
}

/** @param {Player} player @param {KeyboardEvent} event */
function actionFor(player, { key, shiftKey }) {
  return {
    " ": player.toggle,
    ArrowRight: () => player.move(1, shiftKey),
    ArrowLeft: () => player.move(-1, shiftKey),
    PageDown: () => player.move(1),
    PageUp: () => player.move(-1),
    Home: () => player.seek(player.first),
    End: () => player.seek(player.last),
    "[": () => changeSpeed(-1),
    "]": () => changeSpeed(1),
    "?": () => setState({ dialog: { name: "keys" } }),
  }[key];
}

/** @param {Player} player */
export function usePlayerKeys(player) {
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
      const action = actionFor(latest.current, event);
      if (!action) return;
      event.preventDefault();
      // Some browsers press a focused button when Space is let go, whatever became of its going down.
      if (event.key === " ") addEventListener("keyup", (up) => up.preventDefault(), { once: true });
      if (getState().busy) held.current.push(event);
      else action();
    }
    addEventListener("keydown", onKey);
    return () => removeEventListener("keydown", onKey);
  }, []);
}
