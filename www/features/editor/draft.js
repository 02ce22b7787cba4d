// The editor's drawing and its undo history. They outlive the dialog, and the drawing outlives the
// page too.

import { useState } from "preact/hooks";
import { useRenderAgain } from "../../base/state/render-again.js";
import { getState } from "../../base/state/state.js";
import { storage } from "../../base/state/storage.js";
import { core } from "../../core/wasm.js";

/** @import { Puzzle } from "../../core/types.js" */

const KEY = "drawing";
const UNDO_DEPTH = 200;

/** @type {Puzzle[]} */
let history = [];
let position = -1;
/** What made the latest entry. One stroke, or one spell of typing, is undone as a whole. @type {unknown} */
let gesture;

/** @param {Puzzle} puzzle */
const encode = ({ gameBoard, table }) => core().encodePuzzle(gameBoard, table);

/** @param {Puzzle} puzzle */
function push(puzzle) {
  history = [...history.slice(0, position + 1), puzzle].slice(-UNDO_DEPTH);
  position = history.length - 1;
}

/** @returns {Puzzle | undefined} */
function readStored() {
  const stored = storage.get(KEY);
  try {
    return stored?.version === 1 ? core().decodePuzzle(String(stored.puzzle)) : undefined;
  } catch {
    return undefined;
  }
}

/** Starts from the last drawing if there is one, and from the page's puzzle otherwise. */
function resume() {
  const [stored, open] = [readStored(), encode(getState().puzzle)];
  const start = stored ?? getState().puzzle;
  if (position < 0 || encode(history[position]) !== encode(start)) push(start);
  gesture = undefined;
  const resumed = encode(start) !== open;
  // A puzzle that came from elsewhere is no drawing until it is changed.
  return { resumed, undrawn: stored && !resumed ? undefined : open };
}

export function useDraft() {
  const [{ resumed, undrawn }] = useState(resume);
  const renderAgain = useRenderAgain();

  function save() {
    const puzzle = encode(history[position]);
    storage.set(KEY, puzzle === undrawn ? null : { version: 1, puzzle });
    renderAgain();
  }

  /** @param {number} by */
  function move(by) {
    if (!history[position + by]) return;
    position += by;
    gesture = undefined;
    save();
  }

  return {
    puzzle: history[position],
    resumed,
    canUndo: position > 0,
    canRedo: position < history.length - 1,
    undo: () => move(-1),
    redo: () => move(1),
    /**
     * @param {(puzzle: Puzzle) => Puzzle} edit
     * @param {unknown} [partOf] Edits in a row with the same value here are one step to undo.
     */
    change(edit, partOf) {
      const next = edit(history[position]);
      if (next === history[position]) return;
      if (partOf && partOf === gesture) position--;
      push(next);
      gesture = partOf;
      save();
    },
  };
}

/** @typedef {ReturnType<typeof useDraft>} Draft */
