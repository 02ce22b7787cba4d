// All that a first visit can do without, one press away.

import { setState, useAppState } from "../../base/state/state.js";
import { useWords } from "../../base/state/words.js";
import { Select } from "../../base/ui/Select.jsx";
import { Switch } from "../../base/ui/Switch.jsx";
import { MISTAKES, TRAVERSALS } from "../../core/ids.js";
import { Pace } from "../../viewer/player/Pace.jsx";
import { KeyScenes } from "./KeyScenes.jsx";

export default function Options() {
  const text = useWords();
  const { trace } = useAppState("trace", "busy");
  /** @type {[import("../../core/types.js").Mistake | "", string][]} */
  const mistakes = MISTAKES.map((id) => [id, text.mistakes[id]]);
  return (
    <div class="options">
      <div>
        <Pace />
        <Select
          labelled
          label={text.traversal}
          value={trace.traversal}
          options={TRAVERSALS.map((id) => [id, id.toUpperCase()])}
          onChange={(traversal) =>
            setState({ strategy: trace.strategy, traversal, mistake: null, message: null })
          }
        />
        <Select
          labelled
          label={text.mistake}
          value={trace.mistake ?? ""}
          options={[["", text.noMistake], ...mistakes]}
          onChange={(id) => setState({ mistake: id || null, message: null })}
        />
        <div class="row">
          <Switch name="predict" />
          <Switch name="projector" />
          <Switch name="hideAnswer" />
        </div>
      </div>
      <KeyScenes />
    </div>
  );
}
