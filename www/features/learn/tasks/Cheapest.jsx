// The four strategies on one puzzle: guess which works least, then see what each counted.

import { useState } from "preact/hooks";
import { useText, useWords } from "../../../base/state/words.js";
import { grouped } from "../../../base/text/names.js";
import { Choice } from "../questions/Choice.jsx";
import { freshSeed } from "../runs.js";
import { Task } from "../Task.jsx";
import { texts } from "../text/index.js";
import { costsAt, WORKS } from "./costs.js";

const SIZE = 50;

export function Cheapest() {
  const t = useText(texts).cost;
  const { strategies } = useWords();
  const [{ puzzle, runs }] = useState(() => costsAt(SIZE, freshSeed()));
  const [guess, setGuess] = useState(/** @type {(typeof runs)[0] | undefined} */ (undefined));
  const totals = runs.map(({ total }) => total);
  const [least, most] = [Math.min(...totals), Math.max(...totals)];
  const solved = guess?.total === least;
  const text = guess && (solved ? t.right(guess.answer) : t.wrong((guess.total / least).toFixed(1)));
  return (
    <Task
      ask={t.ask(SIZE)}
      say={text ? { tone: solved ? "right" : "wrong", text } : undefined}
      solved={solved}
    >
      <div class="learn-thumbnails">
        <Thumbnail name="game_board" grid={puzzle.gameBoard} fill="var(--wall)" />
        <Thumbnail name="table" grid={puzzle.table} fill="var(--piece-1)" />
      </div>
      <div class="learn-costs">
        {runs.map((run) => (
          <Choice
            key={run.strategy}
            chosen={run === guess}
            right={solved}
            onClick={() => solved || setGuess(run)}
          >
            <span class="learn-cost-name">
              <b>{strategies[run.strategy]}</b> <span class="mono">{guess ? grouped(run.total) : "?"}</span>
            </span>
            <span class="learn-bar" aria-hidden="true">
              {WORKS.map((work) => (
                <span
                  key={work}
                  class={`learn-work-${work}`}
                  style={{ width: `${guess ? (100 * run.operations[work]) / most : 0}%` }}
                />
              ))}
            </span>
            <span class="learn-cost-note">
              {guess
                ? WORKS.map((work) => (
                    <span key={work}>
                      <i class={`learn-work-${work}`} /> {t.works[work]} {grouped(run.operations[work])}{" "}
                    </span>
                  ))
                : t.methods[run.strategy]}
            </span>
          </Choice>
        ))}
      </div>
    </Task>
  );
}

/** @param {{ name: string, grid: import("../../../core/types.js").Grid, fill: string }} props */
function Thumbnail({ name, grid, fill }) {
  const squares = grid.flatMap((values, row) =>
    values.map((value, col) => (value ? `M${col} ${row}h1v1h-1z` : "")),
  );
  return (
    <figure>
      <figcaption class="learn-sheet-name">{name}</figcaption>
      <svg viewBox={`0 0 ${grid.length} ${grid.length}`} aria-hidden="true">
        <path d={squares.join("")} style={{ fill }} />
      </svg>
    </figure>
  );
}
