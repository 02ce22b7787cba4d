// One list of cells, before and after it is shifted, turned or sorted.

import { useText } from "../../../base/state/words.js";
import { at, cellsIn, has, indexOf, letter, same, spanOf } from "../cells.js";
import { Headings } from "../draw/Headings.jsx";
import { Arriving, Arrow, Badge, Band, Cross, Outline, Pivot, Ring, Tile } from "../draw/marks.jsx";
import { Sheet } from "../draw/Sheet.jsx";
import { texts } from "../text/questions.js";

/** @import { Cell } from "../../../core/types.js" */
/** @import { Span } from "../cells.js" */
/** @import { ListQuestion, Shown } from "./types.js" */

/** A shape farther than this from the origin is drawn without the paper in between. */
const FARTHEST = 8;

/**
 * The paper is the same whatever the answer, so its size gives nothing away.
 * @param {ListQuestion} question
 * @param {boolean} solved
 * @returns {Span}
 */
function paperFor({ kind, before, after }, solved) {
  const reach = Math.max(...before.flat().map(Math.abs));
  if (kind === "turn") return { rows: [0, reach], cols: [-reach, reach] };
  return spanOf(reach > FARTHEST ? (solved ? after : before) : [...before, ...after, [0, 0]]);
}

/** @param {Shown<ListQuestion>} props */
export function MovePicture({ question, answer, onAnswer }) {
  const t = useText(texts);
  const { kind, before, after, index, origin, piece = "hole", right } = question;
  const solved = same(answer, right);
  const cells = solved ? after : before;
  const span = paperFor(question, solved);
  const onPaper = (/** @type {Cell} */ cell) => has(cellsIn(span), cell);
  const wrong = answer && !solved ? answer : undefined;
  const describe = (/** @type {Cell} */ cell) => indexOf(cells, cell) >= 0 && letter(indexOf(cells, cell));
  return (
    <>
      <Sheet span={span} label={t.paper} describe={describe} onPick={onAnswer}>
        {solved && before.every(onPaper) && <Outline cells={before} look="gone" />}
        <Arriving
          key={kind === "turn" && solved}
          how={solved && kind === "turn" ? "turn" : undefined}
          about={[0, 0]}
        >
          {cells.map((cell, place) => (
            <Tile key={letter(place)} cell={cell} paint={piece} label={letter(place)} />
          ))}
          {(!solved || kind === "turn") && <Outline cells={cells} />}
          <Ring cell={cells[index]} look={solved ? "good" : "accent"} />
        </Arriving>
        {kind === "turn" && !has(cells, [0, 0]) && <Pivot />}
        {wrong && after.every(onPaper) && <Outline cells={after} look="hole" />}
        {wrong && kind === "shift" && onPaper([0, 0]) && <Arrow from={origin} to={[0, 0]} />}
        {wrong && kind === "shift" && <Band span={spanOf([origin])} />}
        {wrong && kind === "turn" && <Band span={{ rows: [right[0], right[0]], cols: span.cols }} />}
        {wrong && onPaper(wrong) && <Cross cell={wrong} />}
      </Sheet>
      <table class={kind === "shift" ? "learn-table learn-beside" : "learn-table"}>
        <Headings names={[t.cellHeading, "(r,c)", kind === "turn" ? "(c,−r)" : t.shifted]} />
        <tbody>
          {before.map((cell, place) => (
            <tr key={letter(place)} class={place === index ? "learn-lit" : undefined}>
              <th scope="row">{letter(place)}</th>
              <td>{at(cell)}</td>
              <td>{solved || (wrong && place !== index) ? at(after[place]) : "?"}</td>
            </tr>
          ))}
        </tbody>
      </table>
    </>
  );
}

/** @param {Shown<ListQuestion>} props */
export function SortPicture({ question, answer, onAnswer }) {
  const t = useText(texts);
  const { before, after, index, piece = "hole", right } = question;
  const solved = same(answer, right);
  // Once only one cell is left, it has its place too.
  const settled = solved && index === after.length - 2 ? after : after.slice(0, index + Number(solved));
  const span = spanOf(before);
  const wrong = answer && !solved ? answer : undefined;
  const name = (/** @type {Cell} */ cell) => indexOf(before, cell) >= 0 && letter(indexOf(before, cell));
  return (
    <>
      <Sheet span={span} label={t.paper} describe={name} onPick={onAnswer}>
        {before.map((cell, place) => (
          <Tile key={letter(place)} cell={cell} paint={piece} label={letter(place)} />
        ))}
        <Outline cells={before} />
        {settled.map((cell, place) => (
          <Badge key={String(cell)} cell={cell} label={place + 1} />
        ))}
        {wrong && <Band span={{ rows: [right[0], right[0]], cols: span.cols }} />}
        {wrong && <Cross cell={wrong} />}
      </Sheet>
      <table class="learn-table learn-beside">
        <Headings names={[t.place, t.asFound, t.sorted]} />
        <tbody>
          {before.map((cell, place) => (
            <tr key={letter(place)} class={place === index && !solved ? "learn-lit" : undefined}>
              <th scope="row">{place + 1}</th>
              <td>{`${letter(place)} ${at(cell)}`}</td>
              <td>{settled[place] ? `${name(settled[place])} ${at(settled[place])}` : "?"}</td>
            </tr>
          ))}
        </tbody>
      </table>
    </>
  );
}
