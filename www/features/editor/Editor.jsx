// The "Paste or draw" dialog. A text is read into the drawing, and the drawing is what opens.

import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import { NOTHING } from "../../base/state/reading.js";
import { getState, useAppState } from "../../base/state/state.js";
import { useWords } from "../../base/state/words.js";
import { Dialog } from "../../base/ui/Dialog.jsx";
import { solve } from "../../core/solve.js";
import { core } from "../../core/wasm.js";
import { useDraft } from "./draft.js";
import { show } from "./intake.js";
import { PasteBox } from "./PasteBox.jsx";
import { Sheet } from "./Sheet.jsx";
import { Tools } from "./Tools.jsx";
import { useEditorText } from "./text/index.js";
import "./editor.css";

/** @import { Puzzle } from "../../core/types.js" */
/** @import { Reading } from "../../base/state/reading.js" */

/** A text that is still being mended waits here while the dialog is closed. */
let unfinished = NOTHING;

/** @param {Puzzle} puzzle */
function examine({ gameBoard, table }) {
  const oversized = core().oversizedCells(gameBoard, table);
  const boardCells = gameBoard.length * gameBoard[0].length;
  return {
    answer: solve(gameBoard, table),
    notices: core().notices(gameBoard, table),
    oversized: { board: oversized.subarray(0, boardCells), table: oversized.subarray(boardCells) },
  };
}

/** @param {import("./draft.js").Draft} draft */
function useUndoKeys(draft) {
  useLayoutEffect(() => {
    /** @param {KeyboardEvent} event */
    function listener(event) {
      const inField = event.target instanceof Element && event.target.matches("textarea, input");
      // With a Korean input method on, the key is ㅋ or ㅛ, so only its position tells.
      const key = /^[a-z]$/i.test(event.key) ? event.key.toUpperCase() : event.code.replace("Key", "");
      if (inField || !(event.ctrlKey || event.metaKey) || !["Y", "Z"].includes(key)) return;
      event.preventDefault();
      if (key === "Y" || event.shiftKey) draft.redo();
      else draft.undo();
    }
    addEventListener("keydown", listener);
    return () => removeEventListener("keydown", listener);
  }, []);
}

/** @param {{ text?: string, onClose: () => void }} props */
export default function Editor({ text: given, onClose }) {
  const words = useWords();
  const text = useEditorText();
  // A crash of the core can cut a render short. The restart brings a new trace, and so another render.
  useAppState("trace");
  const draft = useDraft();
  const { puzzle } = draft;
  const [reading, setReading] = useState(unfinished);
  /** The drawing as it was when the text was last read. Any other has been edited since. */
  const [drawnWhenRead, setDrawnWhenRead] = useState(/** @type {Puzzle | undefined} */ (undefined));
  const [first] = useState(puzzle);
  const { answer, notices, oversized } = useMemo(() => examine(puzzle), [puzzle]);
  const showsText = drawnWhenRead === puzzle;
  useUndoKeys(draft);

  /** @param {Reading} reading @param {boolean} [typed] */
  function onRead(reading, typed) {
    const found = reading.puzzles[reading.chosen];
    unfinished = reading.error ? reading : NOTHING;
    setReading(reading);
    setDrawnWhenRead(found ?? puzzle);
    if (found) draft.change(() => found, typed && "typing");
  }

  function open() {
    draft.finish();
    unfinished = NOTHING;
    show(puzzle, showsText && reading.puzzles.length ? reading : null);
  }

  const remarks = notices.map(words.notice);
  if (puzzle.expected !== undefined && puzzle.expected !== answer) {
    remarks.unshift(words.expectedDiffers(puzzle.expected, answer));
  }
  return (
    <Dialog title={text.title} onClose={onClose} wide class="editor">
      <PasteBox reading={showsText ? reading : { ...reading, chosen: -1 }} given={given} onRead={onRead} />
      <Tools draft={draft} />
      {draft.resumed && puzzle === first && (
        <p class="editor-resumed">
          {text.resumed}{" "}
          <button type="button" class="link" onClick={() => draft.change(() => getState().puzzle)}>
            {text.useCurrent}
          </button>
        </p>
      )}
      <div class="sheets">
        <Sheet side="board" draft={draft} oversized={oversized.board} />
        <Sheet side="table" draft={draft} oversized={oversized.table} />
      </div>
      <p id="editor-keys" class="muted">
        {text.howToPaint}
      </p>
      <div class="editor-foot">
        <div role="status">
          <span class="editor-answer">
            {text.answer} <strong data-testid="editor-answer">{answer}</strong>
          </span>{" "}
          <span class="editor-remarks">{remarks.join(" ")}</span>
        </div>
        <button
          type="button"
          class="button primary"
          disabled={showsText && Boolean(reading.error)}
          onClick={open}
        >
          {text.open}
        </button>
      </div>
    </Dialog>
  );
}
