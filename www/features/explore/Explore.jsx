// The main view: one run, to play or step through.

import { useEffect, useMemo, useState } from "preact/hooks";
import { Invitation } from "../../app/Header.jsx";
import { getState, setState, useAppState } from "../../base/state/state.js";
import { useWords } from "../../base/state/words.js";
import { Caption } from "../../viewer/player/Caption.jsx";
import { Controls } from "../../viewer/player/Controls.jsx";
import { usePlayerKeys } from "../../viewer/player/keys.js";
import { PuzzlePicker, RunPicker, Switch } from "../../viewer/player/Pickers.jsx";
import { Filled, Scene, usePagePlayer } from "./Scene.jsx";

/** @import { ComponentType } from "preact" */
/** @import { Trace } from "../../core/trace.js" */

/** @typedef {{ hasQuestion: (trace: Trace, step: number) => boolean }} Questions */

/**
 * @typedef {object} Extras The parts that load on demand.
 * @property {ComponentType} Panes
 * @property {ComponentType<{ trace: Trace, step: number, onDone: () => void }>} Predict
 * @property {() => Promise<Questions>} loadQuestions
 */

const showKeys = () => setState({ dialog: { name: "keys" } });

/** With "predict" on, the player stops before a step that is worth a question. @param {Extras["loadQuestions"]} load */
function useQuestions(load) {
  const { predict, trace, step } = useAppState("predict", "trace", "step");
  const [questions, setQuestions] = useState(/** @type {Questions | null} */ (null));
  const [asked, setAsked] = useState(
    /** @type {{ trace: Trace, step: number, resume: boolean } | null} */ (null),
  );
  useEffect(() => {
    if (!predict) return;
    load().then(setQuestions, () =>
      setState({ predict: false, message: { kind: "error", words: (text) => text.loadFailed } }),
    );
  }, [predict]);
  const open = predict && asked?.trace === trace && asked.step === step ? asked : null;
  /** @param {number} step */
  function holds(step) {
    // Stepping on from an open question skips it.
    if (open?.step === step || !questions?.hasQuestion(trace, step)) return false;
    setAsked({ trace, step, resume: getState().playing });
    return true;
  }
  useEffect(() => void (!open && setAsked(null)), [open]);
  return { open, holds: predict && questions ? holds : undefined };
}

function Switches() {
  const text = useWords();
  const { projector } = useAppState("projector");
  return (
    <>
      <Switch name="predict" />
      <Switch name="projector" />
      {projector && <Switch name="hideAnswer" />}
      {projector && <Switch name="hideCode" />}
      {!projector && (
        <button type="button" class="button quiet muted key-hint" onClick={showKeys}>
          {text.keyHint}
        </button>
      )}
    </>
  );
}

/** @param {Extras} props */
export function Explore({ Panes, Predict, loadQuestions }) {
  const text = useWords();
  const { projector, ...state } = useAppState("projector", "hideAnswer", "hideCode");
  const { open, holds } = useQuestions(loadQuestions);
  const player = usePagePlayer(holds);
  usePlayerKeys(player, showKeys);
  const { trace, frame, step, playing } = player;
  const hideAnswer = projector && state.hideAnswer;
  const showsCode = !(projector && state.hideCode);
  // Made once, so that playback does not build the menus again at every step.
  const pickers = useMemo(
    () => (
      <div class="pickers">
        <PuzzlePicker />
        <RunPicker />
      </div>
    ),
    [],
  );
  const panes = useMemo(() => <Panes />, []);
  const switches = useMemo(() => <Switches />, []);

  function afterQuestion() {
    player.next();
    if (open?.resume) setTimeout(player.play, 700);
  }

  return (
    <div class={`explore ${showsCode ? "with-code" : ""}`}>
      <div class="toolbar">
        {pickers}
        <Filled label={text.filled} count={hideAnswer ? "?" : frame.filled} />
      </div>
      <div class="card scene">
        <Scene player={player} hideAnswer={hideAnswer} />
        {step === 0 && <Invitation />}
        {open ? (
          <div class="caption asking">
            <Predict key={step} trace={trace} step={step} onDone={afterQuestion} />
          </div>
        ) : (
          <Caption trace={trace} frame={frame} playing={playing} hideAnswer={hideAnswer} />
        )}
      </div>
      <Controls player={player}>{switches}</Controls>
      {showsCode && <div class="side">{panes}</div>}
    </div>
  );
}
