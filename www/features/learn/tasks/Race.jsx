// BFS against DFS, on one hole that the learner can reshape.

import { useMemo, useState } from "preact/hooks";
import { useText } from "../../../base/state/words.js";
import { gridSpan, same } from "../cells.js";
import { Arrow, Tile, Walls } from "../draw/marks.jsx";
import { Sheet } from "../draw/Sheet.jsx";
import { eventsOf, readRun } from "../runs.js";
import { Task } from "../Task.jsx";
import { texts } from "../text/index.js";
import { texts as questionTexts } from "../text/questions.js";
import { Options } from "./Options.jsx";

/** @import { Cell, Grid } from "../../../core/types.js" */

const START = ["00001", "01000", "00010", "01011", "00011"].map((row) => [...row].map(Number));

/**
 * The cells of the first hole in the order visited, each with the cell that found it.
 * @param {Grid} gameBoard
 * @param {string} traversal
 */
function visits(gameBoard, traversal) {
  const reaching = traversal === "bfs" ? "queued" : "visited";
  const events = readRun({ gameBoard, table: [[0]] }, { traversal }, eventsOf);
  return events.flatMap((event) => (event.kind === reaching && event.shape === 0 ? event : []));
}

export function Race() {
  const t = useText(texts).race;
  const names = useText(questionTexts).cell;
  const [board, setBoard] = useState(START);
  const [answer, setAnswer] = useState(/** @type {"cells" | "order" | undefined} */ (undefined));
  const runs = useMemo(() => ["bfs", "dfs"].map((traversal) => visits(board, traversal)), [board]);
  const solved = answer === "order";

  /** @param {Cell} cell */
  function toggle(cell) {
    setBoard(
      board.map((values, row) => values.map((value, col) => (same(cell, [row, col]) ? 1 - value : value))),
    );
  }

  return (
    <Task
      ask={t.ask}
      say={answer && { tone: solved ? "right" : "wrong", text: solved ? t.right : t.wrong(runs[0].length) }}
      solved={solved}
      tools={<Options labels={t.choices} chosen={answer} right="order" onChoose={setAnswer} />}
    >
      {runs.map((run, index) => {
        /** @param {Cell} cell */
        function describe(cell) {
          const place = run.findIndex(({ at }) => same(at, cell)) + 1;
          if (place > 0) return t.nth(place);
          return board[cell[0]][cell[1]] ? names.wall : names.empty;
        }
        return (
          <Sheet
            key={t.names[index]}
            span={gridSpan(5)}
            label={t.names[index]}
            describe={describe}
            onPick={toggle}
          >
            <Walls board={board} />
            <g key={`${board} ${answer === undefined}`}>
              {run.map(({ at }, place) => (
                <g key={String(at)} class="learn-in-turn" style={{ "--place": place }}>
                  <Tile cell={at} paint="visited" label={place + 1} />
                </g>
              ))}
              {run.map(({ at, from }, place) => (
                <g key={String(at)} class="learn-in-turn" style={{ "--place": place }}>
                  <Arrow from={from} to={at} />
                </g>
              ))}
            </g>
          </Sheet>
        );
      })}
    </Task>
  );
}
