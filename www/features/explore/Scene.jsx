// The picture of the page's own run, with its summary and its text for screen readers.

import { useEffect, useState } from "preact/hooks";
import { setState, useAppState } from "../../base/state/state.js";
import { solve } from "../../core/solve.js";
import { GridText } from "../../viewer/player/GridText.jsx";
import { usePlayer } from "../../viewer/player/player.js";
import { Summary } from "../../viewer/player/Summary.jsx";
import { Stage } from "../../viewer/stage/Stage.jsx";

/** @param {number} step */
const onStep = (step) => setState({ step });

/**
 * A player whose step lives in the state, and so in the address.
 * @param {(step: number) => boolean} [holds]
 */
export function usePagePlayer(holds) {
  const { trace, step, range, view } = useAppState("trace", "step", "range");
  return usePlayer(trace, { step, onStep, range: view === "embed" ? range : null, holds });
}

/** @param {{ player: import("../../viewer/player/player.js").Player, hideAnswer?: boolean }} props */
export function Scene({ player, hideAnswer }) {
  const { pointed, puzzle } = useAppState("pointed");
  const { trace, frame, step } = player;
  const atEnd = step === trace.length;
  // The summary comes a frame after the last step, which has enough to do.
  const [ended, setEnded] = useState(atEnd);
  useEffect(() => setEnded(atEnd), [atEnd]);
  /** @type {import("../../viewer/stage/Stage.jsx").Props["onPick"]} */
  const onPick = (side, position) => {
    const to = trace.stepForCell(side, position, step);
    if (to !== undefined) player.seek(to);
  };
  return (
    <>
      <Stage
        trace={trace}
        frame={frame}
        motion={player.motion}
        fast={player.fast}
        pointed={pointed}
        onPoint={(pointed) => setState({ pointed })}
        onPick={onPick}
        hideAnswer={hideAnswer}
      >
        {atEnd && ended && !hideAnswer && (
          <Summary
            player={player}
            rightAnswer={trace.mistake ? solve(puzzle.gameBoard, puzzle.table) : undefined}
          />
        )}
      </Stage>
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
