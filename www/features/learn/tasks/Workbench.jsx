// Draw a shape, and follow each of its cells through a turn, a shift and a sort.

import { useState } from "preact/hooks";
import { useText } from "../../../base/state/words.js";
import { core } from "../../../core/wasm.js";
import { at, flat, has, indexOf, letter, same } from "../cells.js";
import { Headings } from "../draw/Headings.jsx";
import { Arriving, Badge, Outline, Ring, Tile, UNIT } from "../draw/marks.jsx";
import { Sheet } from "../draw/Sheet.jsx";
import { Task } from "../Task.jsx";
import { texts } from "../text/index.js";
import { Stepper } from "./Stepper.jsx";

/** @import { Cell } from "../../../core/types.js" */

/** @type {import("../cells.js").Span} The right half is for drawing, and a turn swings it into the left. */
const PAPER = { rows: [0, 3], cols: [-3, 3] };
/** @type {Cell[]} */
const START = [
  [0, 0],
  [1, 0],
  [2, 0],
  [2, 1],
];
const MOST_CELLS = 6;
/** A turn takes three steps after the drawing, and four turns come full circle. */
const [DRAWN, TURNED, SHIFTED, SORTED] = [0, 1, 2, 3];
const LAST_STEP = 4 * SORTED;

/**
 * The turn that a step belongs to, with the letter that each cell has had since it was drawn.
 * @param {Cell[]} drawn
 * @param {number} turns The turns that are complete.
 */
function turnAfter(drawn, turns) {
  let [cells, letters] = [drawn, drawn.map((_, index) => letter(index))];
  for (let done = 0; done < turns; done += 1) {
    const { shifted, sorted } = core().followTurn(flat(cells));
    [cells, letters] = [sorted, sorted.map((cell) => letters[indexOf(shifted, cell)])];
  }
  return { cells, letters, ...core().followTurn(flat(cells)) };
}

export function Workbench() {
  const t = useText(texts).workbench;
  const [drawn, setDrawn] = useState(START);
  const [step, setStep] = useState(0);
  const [pointed, setPointed] = useState(/** @type {string | undefined} */ (undefined));
  const [refusal, setRefusal] = useState(/** @type {"left" | "full" | undefined} */ (undefined));
  const turns = Math.max(0, Math.ceil(step / SORTED) - 1);
  const stage = step - turns * SORTED;
  const { cells, letters, joined, turned, origin, shifted, sorted } = turnAfter(drawn, turns);
  const shown = [cells, turned, shifted, shifted][stage];
  const followed = letters.includes(pointed ?? "") ? letters.indexOf(pointed ?? "") : cells.length - 1;

  /** @param {Cell} cell */
  function pick(cell) {
    if (step > 0) return follow(cell);
    const adding = !has(drawn, cell);
    const refused = cell[1] < 0 ? "left" : adding && drawn.length === MOST_CELLS ? "full" : undefined;
    setRefusal(refused);
    if (!refused) setDrawn(adding ? [...drawn, cell] : drawn.filter((other) => !same(other, cell)));
  }

  /** @param {Cell | undefined} cell */
  function follow(cell) {
    if (cell && has(shown, cell)) setPointed(letters[indexOf(shown, cell)]);
  }

  function caption() {
    if (stage === DRAWN) return refusal ? t.refusals[refusal] : joined ? t.drawing : t.apart;
    const [name, from, to] = [letters[followed], cells[followed], turned[followed]];
    if (stage === TURNED) return t.turned(name, from, to);
    if (stage === SHIFTED) return t.shifted(name, origin, shifted[followed]);
    return step === LAST_STEP ? t.fullCircle : t.sorted(turns + 1);
  }

  /** @param {number} next */
  function go(next) {
    setRefusal(undefined);
    setStep(next);
  }

  const tools = (
    <>
      <button type="button" class="button" aria-disabled={step === 0} onClick={() => go(0)}>
        {t.redraw}
      </button>
      <Stepper step={step} last={joined ? LAST_STEP : 0} label={t.moves[step % SORTED]} onStep={go} />
    </>
  );
  return (
    <Task
      ask={step === 0 ? t.askDraw : t.askFollow}
      say={{ text: caption() }}
      solved={step >= SORTED}
      playing
      tools={tools}
    >
      <Sheet
        span={PAPER}
        label={t.name}
        describe={(cell) => letters[indexOf(shown, cell)]}
        onPick={pick}
        onPoint={follow}
      >
        {stage === DRAWN && <rect class="learn-closed" x={-3 * UNIT} width={3 * UNIT} height={4 * UNIT} />}
        {(stage === TURNED || stage === SHIFTED) && (
          <Outline cells={stage === TURNED ? cells : turned} look="gone" />
        )}
        <Arriving
          key={`${turns} ${stage === DRAWN}`}
          how={stage === DRAWN ? undefined : "turn"}
          about={[0, 0]}
        >
          {shown.map((cell, index) => (
            <Tile
              key={stage === DRAWN ? String(cell) : letters[index]}
              cell={cell}
              paint={2}
              label={letters[index]}
            />
          ))}
          {stage !== DRAWN && <Ring cell={shown[followed]} />}
        </Arriving>
        {stage === SORTED &&
          sorted.map((cell, place) => <Badge key={String(cell)} cell={cell} label={place + 1} />)}
      </Sheet>
      <table class="learn-table">
        <Headings names={t.columns} />
        <tbody>
          {cells.map((cell, index) => {
            const lit = stage !== DRAWN && index === followed ? "learn-lit" : undefined;
            const source = indexOf(shifted, sorted[index]);
            return (
              <tr key={letters[index]}>
                <th scope="row" class={lit}>{`${letters[index]} ${at(cell)}`}</th>
                <td class={lit}>{stage >= TURNED ? at(turned[index]) : "·"}</td>
                <td class={lit}>{stage >= SHIFTED ? at(shifted[index]) : "·"}</td>
                <td class={stage === SORTED && source === followed ? "learn-lit" : undefined}>
                  {stage === SORTED ? `${letters[source]} ${at(sorted[index])}` : "·"}
                </td>
              </tr>
            );
          })}
        </tbody>
      </table>
    </Task>
  );
}
