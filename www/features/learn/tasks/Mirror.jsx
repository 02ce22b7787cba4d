// Example 2: the piece is the hole's mirror image, and none of its four turns fits.

import { useMemo, useState } from "preact/hooks";
import { PRESETS } from "../../../base/state/presets.js";
import { useText } from "../../../base/state/words.js";
import { gridSpan, has } from "../cells.js";
import { Arriving, Cross, Glyph, middleOf, Outline, Shape, Walls } from "../draw/marks.jsx";
import { Sheet } from "../draw/Sheet.jsx";
import { eventsOf, readRun } from "../runs.js";
import { Task } from "../Task.jsx";
import { texts } from "../text/index.js";
import { texts as questionTexts } from "../text/questions.js";
import { Options } from "./Options.jsx";

const EXAMPLE_2 = PRESETS.example2();

/** The hole and the piece at each of the four comparisons. */
function fourTries() {
  return readRun(EXAMPLE_2, {}, (trace) =>
    eventsOf(trace).flatMap((event, step) => (event.kind === "compared" ? trace.frame(step + 1).flat : [])),
  );
}

export function Mirror() {
  const t = useText(texts).mirror;
  const names = useText(questionTexts);
  const tries = useMemo(fourTries, []);
  const [turns, setTurns] = useState(0);
  const [answer, setAnswer] = useState(/** @type {"turn" | "flip" | undefined} */ (undefined));
  const flipped = answer === "flip";
  const { hole, piece, miss } = tries[turns % 4];
  const cells = flipped ? hole : piece;
  const asking = turns >= 3;

  /** @param {"turn" | "flip"} chosen */
  function choose(chosen) {
    setAnswer(asking ? chosen : undefined);
    setTurns(chosen === "turn" ? turns + 1 : 0);
  }

  /** @returns {import("../Feedback.jsx").Say} */
  function say() {
    if (flipped) return { tone: "right", text: t.flipped };
    return answer ? { tone: "wrong", text: t.roundAgain } : { text: t.sticksOut(turns, miss ?? [0, 0]) };
  }

  const tools =
    asking || flipped ? (
      <Options labels={t.choices} chosen={answer} right="flip" onChoose={choose} />
    ) : (
      <button type="button" class="button primary" onClick={() => choose("turn")}>
        <span aria-hidden="true">↻ </span>
        {t.turn}
      </button>
    );
  const describe = (/** @type {import("../../../core/types.js").Cell} */ cell) =>
    (has(hole, cell) ? names.hole(0) : names.cell.wall) + (has(cells, cell) ? `, ${names.piece(0)}` : "");
  return (
    <Task ask={asking || flipped ? t.askWhat : t.ask} say={say()} solved={flipped} tools={tools}>
      <Sheet span={gridSpan(3)} label="game_board" describe={describe}>
        <Walls board={EXAMPLE_2.gameBoard} />
        <Arriving
          key={`${turns} ${flipped}`}
          how={flipped ? "flip" : turns ? "turn" : undefined}
          about={middleOf(cells)}
        >
          <Shape cells={cells} paint={0} />
          {!flipped && miss && <Cross cell={miss} />}
        </Arriving>
        <Outline cells={hole} look="hole" />
      </Sheet>
      <div class="learn-forms learn-square-of-four">
        {tries.map((tried, count) => (
          <figure key={names.turns(count)}>
            {count <= turns || flipped ? (
              <Glyph cells={tried.piece} paint={0} />
            ) : (
              <span class="learn-glyph learn-empty-hand" />
            )}
            <figcaption>
              {names.turns(count)} {(count <= turns || flipped) && <b aria-hidden="true">✕</b>}
            </figcaption>
          </figure>
        ))}
      </div>
    </Task>
  );
}
