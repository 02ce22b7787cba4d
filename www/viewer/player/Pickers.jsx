// What to run: the puzzle, the strategy, the flood and a mistake.

import { useMemo } from "preact/hooks";
import { MISTAKES, STRATEGIES, TRAVERSALS } from "../../base/state/choices.js";
import { PRESET_IDS, PRESETS, presetOf } from "../../base/state/presets.js";
import { openPuzzle, setState, undoOpen, useAppState } from "../../base/state/state.js";
import { useWords } from "../../base/state/words.js";
import { Icon } from "../../base/ui/Icon.jsx";
import { Select } from "../../base/ui/Select.jsx";

/** The presets, the editor, and undo. */
export function PuzzlePicker() {
  const text = useWords();
  const { puzzle, earlier } = useAppState("puzzle", "earlier");
  const preset = useMemo(() => presetOf(puzzle), [puzzle]);
  /** @type {[import("../../base/state/presets.js").PresetId | "", string][]} */
  const options = PRESET_IDS.map((id) => [id, text.presets[id]]);
  if (!preset) options.unshift(["", text.ownPuzzle]);
  return (
    <>
      <Select
        label={text.puzzle}
        value={preset ?? ""}
        options={options}
        onChange={(id) => id && openPuzzle(PRESETS[id]())}
      />
      <button type="button" class="button" onClick={() => setState({ dialog: { name: "editor" } })}>
        {text.pasteOrDraw}
      </button>
      {earlier.length > 0 && (
        <button
          type="button"
          class="button"
          aria-label={text.undoOpen}
          title={text.undoOpen}
          onClick={undoOpen}
        >
          <Icon name="undo" />
        </button>
      )}
    </>
  );
}

export function RunPicker() {
  const text = useWords();
  const { trace } = useAppState("trace", "busy");
  /** @type {[import("../../core/types.js").Mistake | "", string][]} */
  const mistakes = MISTAKES.map((id) => [id, text.mistakes[id]]);
  mistakes.unshift(["", trace.mistake ? text.rightCode : text.noMistake]);
  return (
    <>
      <Select
        label={text.strategy}
        value={trace.strategy}
        options={STRATEGIES.map((id) => [id, text.strategies[id]])}
        onChange={(strategy) => setState({ strategy, traversal: null, mistake: null, message: null })}
      />
      <Select
        label={text.traversal}
        value={trace.traversal}
        options={TRAVERSALS.map((id) => [id, id.toUpperCase()])}
        onChange={(traversal) =>
          setState({ strategy: trace.strategy, traversal, mistake: null, message: null })
        }
      />
      <Select
        label={text.mistake}
        value={trace.mistake ?? ""}
        options={mistakes}
        onChange={(id) => setState({ mistake: id || null, message: null })}
      />
      {trace.mistake && (
        <button type="button" class="link" onClick={() => setState({ view: "mistakes" })}>
          {text.sideBySide}
        </button>
      )}
    </>
  );
}

/** @param {{ name: "predict" | "projector" | "hideAnswer" | "hideCode" }} props */
export function Switch({ name }) {
  const on = useAppState(name)[name];
  return (
    <label class="switch">
      <input
        type="checkbox"
        role="switch"
        aria-checked={on}
        checked={on}
        onChange={() => setState({ [name]: !on })}
      />
      {useWords()[name]}
    </label>
  );
}
