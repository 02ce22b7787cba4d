// A card for each mistake. Every answer on a card comes from running that mistake in the core.

import { useMemo } from "preact/hooks";
import { MISTAKES } from "../../base/state/choices.js";
import { PRESETS } from "../../base/state/presets.js";
import { openPuzzle, setState } from "../../base/state/state.js";
import { useWords } from "../../base/state/words.js";
import { solve } from "../../core/solve.js";
import { Trace } from "../../core/trace.js";
import { Preview } from "../../viewer/stage/Preview.jsx";
import { Cause, Diff } from "./Explanation.jsx";
import { EXAMPLES } from "./examples.js";
import { TwoShapes } from "./TwoShapes.jsx";
import { useMistakesText } from "./text/index.js";

/** @import { Mistake, Puzzle } from "../../core/types.js" */

/**
 * @param {Puzzle} puzzle
 * @param {Mistake} mistake
 */
function answers({ gameBoard, table }, mistake) {
  const trace = new Trace(gameBoard, table, { mistake });
  trace.free();
  return { right: solve(gameBoard, table), got: trace.answer };
}

/** The smallest puzzle, both answers to it, and what the official examples make of the mistake. @param {{ mistake: Mistake }} props */
function Evidence({ mistake }) {
  const text = useMistakesText();
  const [{ right, got }, ...official] = useMemo(
    () =>
      [EXAMPLES[mistake], PRESETS.example1(), PRESETS.example2()].map((puzzle) => answers(puzzle, mistake)),
    [mistake],
  );
  const caught = official.findIndex(({ right, got }) => right !== got);
  return (
    <div class="mistake-evidence">
      <Preview puzzle={EXAMPLES[mistake]} size={96} />
      <dl class="mistake-answers">
        <dt>{text.rightAnswer}</dt>
        <dd class="right">{right}</dd>
        <dt>{text.wrongAnswer}</dt>
        <dd class="wrong">{got}</dd>
      </dl>
      <p class={`mistake-verdict ${caught === -1 ? "sneaky" : ""}`}>
        {caught === -1
          ? text.examplesMiss
          : text.exampleCatches(caught + 1, official[caught].right, official[caught].got)}
      </p>
    </div>
  );
}

/** @param {{ mistake: Mistake }} props */
function Card({ mistake }) {
  const text = useMistakesText();
  const id = `mistake-${mistake}`;
  const leads = mistake === "direction-path";
  return (
    <article
      id={id}
      class={`card mistake-card ${leads ? "leading" : ""}`}
      tabIndex={-1}
      aria-labelledby={`${id}-name`}
    >
      <header>
        <h3 id={`${id}-name`}>{useWords().mistakes[mistake]}</h3>
        <code class="muted">{mistake}</code>
      </header>
      {leads && <TwoShapes />}
      <Evidence mistake={mistake} />
      <Cause mistake={mistake} />
      <Diff mistake={mistake} />
      <div class="row mistake-actions">
        <button
          type="button"
          class={`button ${leads ? "primary" : ""}`}
          aria-describedby={`${id}-name`}
          onClick={() => openPuzzle(EXAMPLES[mistake], { mistake })}
        >
          {text.watch}
        </button>
        <button
          type="button"
          class="button quiet muted"
          aria-describedby={`${id}-name`}
          onClick={() => setState({ mistake })}
        >
          {text.onMyPuzzle}
        </button>
      </div>
    </article>
  );
}

export function Gallery() {
  const text = useMistakesText();
  return (
    <div class="gallery">
      <h2>{text.title}</h2>
      <p class="muted">{text.intro}</p>
      <div class="mistake-cards">
        {MISTAKES.map((mistake) => (
          <Card key={mistake} mistake={mistake} />
        ))}
      </div>
    </div>
  );
}
