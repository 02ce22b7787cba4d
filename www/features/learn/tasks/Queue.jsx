// One BFS, a step at a time, with its queue and its marks.

import { useState } from "preact/hooks";
import { useText } from "../../../base/state/words.js";
import { Arrow } from "../draw/marks.jsx";
import { floodAt } from "../questions/ask.js";
import { FloodBoard, FloodLists } from "../questions/FloodPicture.jsx";
import { eventsOf, fromFreshPuzzle, readRun } from "../runs.js";
import { Task } from "../Task.jsx";
import { texts } from "../text/index.js";
import { Stepper } from "./Stepper.jsx";

/** The flood of a board's first hole, where that is small but makes the queue hold two cells. */
function setUp() {
  return fromFreshPuzzle(6, (puzzle) =>
    readRun(puzzle, { traversal: "bfs" }, (trace) => {
      const steps = eventsOf(trace).flatMap((event, index) =>
        (event.kind === "queued" || event.kind === "visited") && event.side === "board" && event.shape === 0
          ? { event, flood: floodAt(trace, index + 1, "board") }
          : [],
      );
      return steps.length === 8 && steps.some(({ flood }) => flood.waitingCount > 1) && steps;
    }),
  );
}

export function Queue() {
  const t = useText(texts).queue;
  const [steps] = useState(setUp);
  const [step, setStep] = useState(0);
  const { event, flood } = steps[step];
  const solved = step === steps.length - 1;

  function caption() {
    if (step === 0) return t.started(event.at);
    if (solved) return t.found(event.at, flood.collected.length);
    return event.kind === "queued" ? t.queued(event.at) : t.visited(event.at);
  }

  return (
    <Task
      ask={t.ask}
      say={{ text: caption(), tone: solved ? "right" : undefined, plain: true }}
      solved={solved}
      playing
      tools={<Stepper step={step} last={steps.length - 1} onStep={setStep} />}
    >
      <FloodBoard flood={{ ...flood, current: event.from }}>
        <Arrow from={event.from} to={event.at} />
      </FloodBoard>
      <FloodLists flood={flood} stack={false} lit={event.at} />
    </Task>
  );
}
