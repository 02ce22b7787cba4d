// One BFS, a step at a time, with its queue and its marks.

import { useState } from "preact/hooks";
import { eventsOf, fromFreshPuzzle, readRun } from "../parts/runs.js";
import { Task } from "../parts/Task.jsx";
import { floodAt } from "../questions/ask.js";
import { Flood } from "../questions/FloodPicture.jsx";
import { useLesson } from "../text/index.js";
import { Stepper } from "./Stepper.jsx";

/** The flood of a board's first hole, where that is small but makes the queue hold two cells. */
function setUp() {
  return fromFreshPuzzle(6, (puzzle) =>
    readRun(puzzle, { traversal: "bfs" }, (trace) => {
      const steps = eventsOf(trace).flatMap((event, index) =>
        (event.kind === "queued" || event.kind === "visited") && event.side === "board" && event.shape === 0
          ? { event, flood: { ...floodAt(trace, index + 1, "board"), current: event.from } }
          : [],
      );
      return steps.length === 8 && steps.some(({ flood }) => flood.waiting.length > 1) && steps;
    }),
  );
}

export function Queue() {
  const t = useLesson().queue;
  const [steps] = useState(setUp);
  const [step, setStep] = useState(0);
  const { event, flood } = steps[step];
  const solved = step === steps.length - 1;

  function caption() {
    if (solved) return t.found(event.at, flood.collected.length);
    return t[step === 0 ? "started" : event.kind](event.at);
  }

  return (
    <Task
      ask={t.ask}
      say={{ text: caption(), tone: solved ? "right" : undefined, plain: true }}
      solved={solved}
      playing
      tools={<Stepper step={step} last={steps.length - 1} onStep={setStep} />}
    >
      <Flood flood={flood} lit={event.at} signs={[{ kind: "arrow", from: event.from, at: event.at }]} />
    </Task>
  );
}
