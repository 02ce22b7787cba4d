// Links to the moments that a class would stop at.

import { useMemo } from "preact/hooks";
import { writeLink } from "../../base/state/link.js";
import { useAppState } from "../../base/state/state.js";
import { useWords } from "../../base/state/words.js";

/** @import { TraceEvent } from "../../core/types.js" */

/** @param {...TraceEvent["kind"]} kinds @returns {(event: TraceEvent) => boolean} */
const oneOf =
  (...kinds) =>
  (event) =>
    kinds.includes(event.kind);

/** Each scene is the first event that passes its test. A strategy may have none. */
const SCENES = {
  flood: oneOf("started"),
  shift: oneOf("shifted", "matrix-cut"),
  /** @param {TraceEvent} event */
  miss: (event) =>
    (event.kind === "compared" && !event.fits) ||
    (event.kind === "probed" && !event.hit) ||
    (event.kind === "looked-up" && event.count === 0),
  turn: oneOf("piece-turned", "row-turned", "poured-in", "board-turned", "formed"),
  placement: oneOf("placed"),
  empty: oneOf("left-empty"),
};

export function KeyScenes() {
  const text = useWords();
  const state = useAppState("trace", "theme");
  const { trace } = state;
  const scenes = useMemo(() => {
    const found = Object.entries(SCENES).map(([name, test]) => [name, trace.nextStep(0, test)]);
    const all = [["start", 0], ...found, ["parting", trace.tour.parting], ["end", trace.length]];
    const inRun = /** @type {[keyof typeof text.scenes, number][]} */ (
      all.filter(([, step]) => typeof step === "number")
    );
    return inRun.sort(([, one], [, other]) => one - other);
  }, [trace]);
  return (
    <nav class="key-scenes" aria-label={text.keyScenes}>
      <h2>{text.keyScenes}</h2>
      {scenes.map(([name, step]) => (
        <a key={name} href={writeLink({ ...state, step })}>
          {text.scenes[name]}
        </a>
      ))}
    </nav>
  );
}
