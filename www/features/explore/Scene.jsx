// The picture of the page's own run, with its summary and its text for screen readers.

import { useEffect, useState } from "preact/hooks";
import { setState, useAppState } from "../../base/state/state.js";
import { useWords } from "../../base/state/words.js";
import { solve } from "../../core/solve.js";
import { GridText } from "../../viewer/player/GridText.jsx";
import { usePlayerKeys } from "../../viewer/player/keys.js";
import { usePlayer } from "../../viewer/player/player.js";
import { usePicture, useTrack } from "../../viewer/player/run.js";
import { Summary } from "../../viewer/player/Summary.jsx";
import { Stage } from "../../viewer/stage/Stage.jsx";

/** @param {number} step */
const onStep = (step) => setState({ step });

/**
 * A player whose step lives in the state, and so in the address.
 * @param {(from: number, to: number) => number | undefined} [holds]
 */
export function usePagePlayer(holds) {
  const { trace, step, range, view } = useAppState("trace", "step", "range");
  const player = usePlayer(useTrack(trace), { step, onStep, range: view === "embed" ? range : null, holds });
  usePlayerKeys(player);
  return { trace, player };
}

/** @param {{ trace: import("../../core/trace.js").Trace, player: import("../../viewer/player/player.js").Player, hideAnswer?: boolean, answers?: { current: import("./questions.js").Answering | null } | null }} props */
export function Scene({ trace, player, hideAnswer, answers }) {
  const { pointed, puzzle } = useAppState("pointed");
  const { step } = player;
  const { frame, motion } = usePicture(trace, step, player.arrival);
  const atEnd = step === trace.length;
  // The summary comes a frame after the last step, which has enough to do.
  const [ended, setEnded] = useState(atEnd);
  useEffect(() => setEnded(atEnd), [atEnd]);
  /** @type {import("../../viewer/stage/Stage.jsx").Props["onPick"]} */
  const onPick = (side, position) => {
    const { cols } = frame[side];
    if (answers) return answers.current?.(side, [Math.floor(position / cols), position % cols]);
    const to = trace.stepForCell(side, position, step);
    if (to !== undefined) player.seek(to);
  };
  return (
    <>
      <Stage
        trace={trace}
        frame={frame}
        motion={motion}
        fast={player.fast}
        pointed={pointed}
        onPoint={(pointed) => setState({ pointed })}
        onPick={onPick}
        hideAnswer={hideAnswer}
      >
        {atEnd && ended && !hideAnswer && (
          <Summary
            trace={trace}
            frame={frame}
            seek={player.seek}
            rightAnswer={trace.mistake ? solve(puzzle.gameBoard, puzzle.table) : undefined}
          />
        )}
      </Stage>
      <Filled label={useWords().filled} count={hideAnswer ? "?" : frame.filled} />
      {!player.playing && <GridText frame={frame} />}
    </>
  );
}

/** @param {{ count: number | string, label: string }} props */
export function Filled({ count, label }) {
  return (
    <p class="filled">
      <span class="muted">{label}</span> <b data-testid="filled">{count}</b>
    </p>
  );
}
