// The rules, learnt by filling example 1 by hand. The core rules on every try.

import { useMemo, useRef, useState } from "preact/hooks";
import { PRESETS } from "../../../base/state/presets.js";
import { useText } from "../../../base/state/words.js";
import { pieceName } from "../../../base/text/names.js";
import { core } from "../../../core/wasm.js";
import { cellsIn, flat, gridSpan, has, listed } from "../cells.js";
import { Board, shapeAt, Table } from "../draw/Grids.jsx";
import { Arriving, Cross, Glyph, middleOf, Outline, Shape } from "../draw/marks.jsx";
import { Task } from "../Task.jsx";
import { texts } from "../text/index.js";
import { useDrag } from "./useDrag.js";

/** @import { Cell, Laying } from "../../../core/types.js" */
/** @import { Laid } from "../draw/Grids.jsx" */
/** @typedef {{ piece: number, turns: number }} Held */

const { gameBoard, table } = PRESETS.example1();

export function Fill() {
  const t = useText(texts).fill;
  const { holes, pieces, families } = useMemo(() => core().survey(gameBoard, table), []);
  const [laid, setLaid] = useState(/** @type {Laid[]} */ ([]));
  const [held, setHeld] = useState(/** @type {Held | undefined} */ (undefined));
  const [over, setOver] = useState(/** @type {Cell | undefined} */ (undefined));
  const [tried, setTried] = useState(/** @type {Laying | "nothing held" | undefined} */ (undefined));
  const boardBox = useRef(/** @type {HTMLDivElement | null} */ (null));
  const drag = useDrag(boardBox, { onOver: setOver, onDrop: place });

  const covered = laid.flatMap(({ cells }) => cells);
  const most = families.reduce((sum, family) => sum + family.filled, 0);
  const solved = covered.length === most;
  const form = held && pieces[held.piece].forms[held.turns % 4];
  const layAt = (/** @type {Cell} */ cell) =>
    form && core().layPiece(gameBoard, flat(covered), flat(form), ...cell);

  /** @param {Cell} cell */
  function pieceAt(cell) {
    const piece = shapeAt(pieces, cell);
    return piece < 0 || laid.some((other) => other.piece === piece) ? undefined : piece;
  }

  /** @param {Held | undefined} next */
  function hold(next) {
    setHeld(next);
    setTried(undefined);
  }
  const turn = () => held && hold({ ...held, turns: held.turns + 1 });

  /** @param {Cell} cell */
  function pick(cell) {
    const piece = pieceAt(cell);
    if (piece !== undefined && piece === held?.piece) turn();
    else if (piece !== undefined) hold({ piece, turns: 0 });
  }

  /** @param {Cell} cell */
  function grip(cell) {
    const piece = pieceAt(cell);
    if (piece === undefined) return undefined;
    return (/** @type {PointerEvent} */ event) =>
      drag.start(event, () => hold(piece === held?.piece ? held : { piece, turns: 0 }));
  }

  /** @param {Cell} cell */
  function place(cell) {
    const laying = layAt(cell);
    setTried(laying ?? "nothing held");
    setOver(undefined);
    if (!held || laying?.ruling !== "fits") return;
    setLaid([...laid, { piece: held.piece, cells: laying.cells }]);
    setHeld(undefined);
  }

  /** @returns {import("../Feedback.jsx").Say | undefined} */
  function say() {
    if (solved) return { tone: "right", plain: true, text: t.solved(most) };
    if (tried === "nothing held") return { text: t.pickFirst };
    if (!tried) return held && { text: t.holding(held.piece, held.turns % 4) };
    const tone = tried.ruling === "fits" ? "right" : "wrong";
    return { tone, plain: true, text: t.rulings[tried.ruling](listed(tried.faults)) };
  }

  const refused = typeof tried === "object" && tried.ruling !== "fits" ? tried : undefined;
  const preview = over && layAt(over);
  const onBoard = (/** @type {Cell[]} */ cells) =>
    cells.filter((cell) => has(cellsIn(gridSpan(gameBoard.length)), cell));
  return (
    <Task ask={t.ask(most)} say={say()} solved={solved}>
      <div class="learn-fill-board" ref={boardBox}>
        <Board board={gameBoard} holes={holes} laid={laid} onPick={place} onPoint={setOver}>
          {held && refused && <Shape cells={refused.cells} paint={held.piece} />}
          {refused?.faults.map((cell) => (
            <Cross key={String(cell)} cell={cell} />
          ))}
          {preview && <Outline cells={onBoard(preview.cells)} look="hole" />}
        </Board>
      </div>
      <div class="learn-hand">
        <p class="learn-score">
          {t.filled} <b data-testid="learn-filled">{covered.length}</b> / {most}
        </p>
        <button
          type="button"
          class="button learn-grip"
          aria-disabled={!held}
          onClick={turn}
          onPointerDown={(event) => held && drag.start(event, () => hold(held))}
        >
          {held && form ? (
            <HeldPiece held={held} form={form} />
          ) : (
            <span class="learn-glyph learn-empty-hand" />
          )}
          <span>
            <span aria-hidden="true">↻ </span>
            {t.turn}
          </span>
          {form && <span class="visually-hidden">{listed(form)}</span>}
        </button>
      </div>
      <Table size={table.length} pieces={pieces} laid={laid} chosen={held?.piece} onPick={pick} grip={grip} />
      {drag.pointer && held && form && (
        <div class="learn-dragged" style={{ left: `${drag.pointer.x}px`, top: `${drag.pointer.y}px` }}>
          <Glyph cells={form} paint={held.piece} />
        </div>
      )}
    </Task>
  );
}

/** @param {{ held: Held, form: Cell[] }} props */
function HeldPiece({ held: { piece, turns }, form }) {
  return (
    <Glyph cells={form} paint={piece}>
      <Arriving key={`${piece} ${turns}`} how={turns > 0 ? "turn" : "drop"} about={middleOf(form)}>
        <Shape cells={form} paint={piece} name={pieceName(piece)} />
      </Arriving>
    </Glyph>
  );
}
