// One of the two runs that are compared: its picture, its sentence and its answer.

import { useWords } from "../../base/state/words.js";
import { Caption } from "../../viewer/player/Caption.jsx";
import { GridText } from "../../viewer/player/GridText.jsx";
import { usePicture } from "../../viewer/player/picture.js";
import { Stage } from "../../viewer/stage/Stage.jsx";
import { useMistakesText } from "./text/index.js";

/**
 * @param {object} props
 * @param {import("../../core/trace.js").Trace} props.trace
 * @param {number} props.step
 * @param {boolean} props.moves Whether this run came to its step just now, or is waiting for the other.
 * @param {import("../../viewer/player/player.js").Player} props.player The player of both runs.
 */
export function Run({ trace, step, moves, player }) {
  const [text, words] = [useMistakesText(), useWords()];
  const { frame, motion } = usePicture(trace, step, moves ? player.arrival : null);
  const kind = trace.mistake ? "wrong" : "right";
  const name = trace.mistake ? text.wrongRun : text.rightRun;
  return (
    <section class={`card run ${kind}`} aria-label={name}>
      <header>
        <h3>
          <span aria-hidden="true">{trace.mistake ? "✗" : "✓"}</span> {name}
        </h3>
        <p>
          <span class="muted">{words.filled}</span> <b data-testid="filled">{frame.filled}</b>
        </p>
        <p>
          <span class="muted">{text.answer}</span> <b data-testid="answer">{trace.answer}</b>
        </p>
      </header>
      <Stage trace={trace} frame={frame} motion={motion} fast={player.fast} />
      <Caption trace={trace} frame={frame} playing={player.playing} />
      {!player.playing && <GridText frame={frame} of={name} />}
    </section>
  );
}
