// A language that runs in the page: the editor and its buttons, beside the result.

import { useMemo, useRef, useState } from "preact/hooks";
import { Icon } from "../../base/ui/Icon.jsx";
import { CodeEditor, canRun } from "../../workbench/editor/CodeEditor.jsx";
import { cancelCheck, checkCode } from "./check-code.js";
import { Limits } from "./Limits.jsx";
import { detectLanguage } from "./language.js";
import { Result } from "./Result.jsx";
import { loadCode, restoreEarlier, SAMPLES, setDraft, takeCode, useStore } from "./store.js";
import { useCheckText } from "./text/index.js";

/** @typedef {{ language: import("./language.js").Language }} Props */

/** @param {Props} props */
function Notes({ language }) {
  const text = useCheckText();
  const { draft, note, saved } = useStore();
  const source = draft[language].text;
  const looksLike = useMemo(() => detectLanguage(source) ?? language, [source]);
  return (
    <div role="status">
      {note === "replaced" && (
        <p class="check-note">
          {text.replaced}{" "}
          <button type="button" class="link" onClick={() => restoreEarlier(language)}>
            {text.undo}
          </button>
        </p>
      )}
      {looksLike !== language && (
        <p class="check-note">
          {text.looksLike[looksLike]}{" "}
          <button type="button" class="link" onClick={() => takeCode(source)}>
            {text.moveTo(text.tabs[looksLike])}
          </button>
        </p>
      )}
      {!saved && <p class="check-note">{text.notSaved}</p>}
    </div>
  );
}

/** One button starts and cancels, so the focus stays put. @param {Props & { onRun: () => void }} props */
function RunButton({ language, onRun }) {
  const text = useCheckText();
  const { running, results } = useStore();
  const result = results[language];
  /** @param {MouseEvent} event */
  function press({ detail }) {
    // The second half of a double click would cancel what the first began.
    if (detail > 1) return;
    if (running) cancelCheck();
    else onRun();
  }
  const again = result && ("report" in result || result.code !== "no-code");
  return (
    <button type="button" class={`button check-run ${running ? "" : "primary"}`} onClick={press}>
      <Icon name={running ? "close" : "play"} />
      {running ? text.cancel : again ? text.runAgain : text.run}
    </button>
  );
}

function NeedsServer() {
  const text = useCheckText();
  return (
    <section class="card check-result">
      <h3>{text.needsServer}</h3>
      <p>{text.needsServerHow}</p>
      <button type="button" class="button primary" onClick={() => setDraft({ tab: "other" })}>
        {text.useJudge}
      </button>
    </section>
  );
}

/** @param {Props} props */
export function CodePanel({ language }) {
  const text = useCheckText();
  const { draft, results, running } = useStore();
  const [showLimits, setShowLimits] = useState(false);
  const bar = useRef(/** @type {HTMLDivElement | null} */ (null));
  const { text: source, earlier } = draft[language];
  const result = results[language];
  const isCurrent = result?.source === source && running?.language !== language;
  function run() {
    checkCode(language);
    // On a narrow screen the result is below the fold. On a wide one nothing scrolls.
    bar.current?.scrollIntoView({ block: "start" });
  }
  return (
    <>
      <div class="card check-code">
        <Notes language={language} />
        <CodeEditor language={language} source={source} errorLine={isCurrent ? result.line : undefined} />
        <div class="row check-bar" ref={bar}>
          {canRun(language) && <RunButton language={language} onRun={run} />}
          <button type="button" class="button" onClick={() => loadCode(language, SAMPLES[language])}>
            {text.sample}
          </button>
          {earlier.length > 0 && (
            <button type="button" class="button" onClick={() => restoreEarlier(language)}>
              <Icon name="undo" />
              {text.earlier}
            </button>
          )}
          <button
            type="button"
            class="link check-limits-toggle"
            aria-expanded={showLimits}
            onClick={() => setShowLimits(!showLimits)}
          >
            {text.limits}
          </button>
        </div>
        {showLimits && <Limits />}
      </div>
      {canRun(language) ? <Result language={language} onRun={run} /> : <NeedsServer />}
    </>
  );
}
