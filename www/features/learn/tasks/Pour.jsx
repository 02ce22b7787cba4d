// Turning a grid with no formula: out row by row into a queue, and back in column by column.

import { useState } from "preact/hooks";
import { useText } from "../../../base/state/words.js";
import { core } from "../../../core/wasm.js";
import { cellsIn, gridSpan, has, indexOf, letter, plus, range } from "../cells.js";
import { Band, Cross, Squares, Tile, UNIT } from "../draw/marks.jsx";
import { Choice } from "../questions/Choice.jsx";
import { eventsOf, fromFreshPuzzle, readRun } from "../runs.js";
import { Task } from "../Task.jsx";
import { texts } from "../text/index.js";
import { Stepper } from "./Stepper.jsx";

/** @import { Cell } from "../../../core/types.js" */

const SIZE = 3;
const CELLS = cellsIn(gridSpan(SIZE));
/** The table, its copy and the queue share one drawing, so that cells can fly between them. */
const [COPY_LEFT, QUEUE_ROW] = [6, 4];

function setUp() {
  return fromFreshPuzzle(SIZE, (puzzle) => ({
    table: puzzle.table,
    pours: readRun(puzzle, { strategy: "rotate-table" }, eventsOf).flatMap((event) =>
      (event.kind === "poured-out" || event.kind === "poured-in") && event.turns === 1 ? event : [],
    ),
  }));
}

export function Pour() {
  const t = useText(texts).pour;
  const [{ table, pours }] = useState(setUp);
  const [step, setStep] = useState(0);
  const [guess, setGuess] = useState(/** @type {number | undefined} */ (undefined));
  const firstIn = pours[SIZE];
  const right = firstIn.kind === "poured-in" ? firstIn.col : 0;
  const asking = step === SIZE && guess !== right;
  const wrong = asking ? guess : undefined;
  const solved = step === pours.length;
  const [rowsOut, rowsIn] = [Math.min(step, SIZE), Math.max(0, step - SIZE)];

  /** @type {(cell: Cell, index: number) => Cell} */
  function placeOf(cell, index) {
    if (cell[0] >= rowsOut) return cell;
    if (cell[0] >= rowsIn) return [QUEUE_ROW, index - rowsIn * SIZE];
    const [row, col] = core().afterGridTurn(SIZE, SIZE, ...cell);
    return [row, COPY_LEFT + col];
  }

  /** @param {number} col */
  function answer(col) {
    setGuess(col);
    if (col === right) setStep(step + 1);
  }

  /** @returns {import("../Feedback.jsx").Say | undefined} */
  function say() {
    const pour = pours[step - 1];
    if (wrong !== undefined) return { tone: "wrong", text: t.wrong };
    if (solved) return { tone: "right", plain: true, text: t.solved };
    if (!pour) return undefined;
    if (pour.kind === "poured-out") return { text: t.out(pour.row) };
    return { tone: step === SIZE + 1 ? "right" : undefined, text: t.in(pour.col) };
  }

  const tools = asking ? (
    range([0, SIZE - 1]).map((col) => (
      <Choice key={col} chosen={col === guess} right={false} onClick={() => answer(col)}>
        {t.column(col)}
      </Choice>
    ))
  ) : (
    <Stepper step={step} last={pours.length} onStep={setStep} />
  );
  return (
    <Task ask={asking ? t.askColumn : t.ask} say={say()} solved={solved} playing tools={tools}>
      <Pouring table={table} places={CELLS.map(placeOf)}>
        {wrong !== undefined && (
          <>
            <Band span={{ rows: [0, 0], cols: [0, SIZE - 1] }} />
            <Band span={{ rows: [0, SIZE - 1], cols: [COPY_LEFT + right, COPY_LEFT + right] }} />
            <Cross cell={[0, COPY_LEFT + wrong]} />
          </>
        )}
      </Pouring>
    </Task>
  );
}

const COPY = CELLS.map((cell) => plus(cell, [0, COPY_LEFT]));
const QUEUE = cellsIn({ rows: [QUEUE_ROW, QUEUE_ROW], cols: [0, CELLS.length - 1] });

/**
 * @param {object} props
 * @param {number[][]} props.table
 * @param {Cell[]} props.places Where each cell of the table is now.
 * @param {import("preact").ComponentChildren} props.children
 */
function Pouring({ table, places, children }) {
  const t = useText(texts).pour;
  const read = (/** @type {Cell[]} */ slots) =>
    slots.map((slot) => (has(places, slot) ? letter(indexOf(places, slot)) : "_")).join(" ");
  const readGrid = (/** @type {Cell[]} */ slots) =>
    range([0, SIZE - 1])
      .map((row) => read(slots.filter((slot) => slot[0] === row)))
      .join(" / ");
  const tiles = (/** @type {Cell[]} */ at) =>
    CELLS.map(([row, col], index) => (
      <Tile key={letter(index)} cell={at[index]} paint={table[row][col] ? 1 : "cell"} label={letter(index)} />
    ));
  return (
    <svg
      class="learn-pour"
      viewBox={`-4 -40 ${9 * UNIT + 8} ${5 * UNIT + 44}`}
      role="img"
      aria-label={`table: ${readGrid(CELLS)}. ${t.queue}: ${read(QUEUE)}. ${t.copy}: ${readGrid(COPY)}.`}
    >
      <g class="learn-heading">
        <text y={-28}>table</text>
        <text x={COPY_LEFT * UNIT} y={-28}>
          {t.copy}
        </text>
        <text y={QUEUE_ROW * UNIT - 12}>{t.queue}</text>
      </g>
      <text class="learn-axis learn-large" x={4.5 * UNIT} y={1.5 * UNIT}>
        ↻
      </text>
      {[...CELLS.slice(0, SIZE), ...COPY.slice(0, SIZE)].map(([, col]) => (
        <text key={col} class="learn-axis" x={(col + 0.5) * UNIT} y={-9}>
          {col % COPY_LEFT}
        </text>
      ))}
      <Squares cells={[...CELLS, ...COPY, ...QUEUE]} />
      <g class="learn-faint">{tiles(CELLS)}</g>
      {tiles(places)}
      {children}
    </svg>
  );
}
