// Check my code: a tab for each language that runs here, and one for those that run on the judge's page.

import { useLayoutEffect } from "preact/hooks";
import { setState, useAppState } from "../../base/state/state.js";
import { lazy } from "../../base/ui/lazy.jsx";
import { loadCore } from "../../core/wasm.js";
import { CodePanel } from "./CodePanel.jsx";
import { JudgePanel } from "./JudgePanel.jsx";
import { setDraft, takeCode, useStore } from "./store.js";
import { useCheckText } from "./text/index.js";
import "./check.css";
import "./judge.css";
import "./result.css";

/** The page starts without the part of the core that holds the judge's cases. */
const Judge = lazy(async () => {
  await loadCore();
  return { default: JudgePanel };
});

const TABS = /** @type {const} */ (["python", "javascript", "other"]);

/** @param {{ tab: import("./language.js").Tab }} props */
function Tabs({ tab }) {
  const text = useCheckText();
  /** @param {KeyboardEvent} event */
  function move(event) {
    const at = TABS.indexOf(tab);
    const index = { ArrowLeft: at - 1, ArrowRight: (at + 1) % TABS.length, Home: 0, End: -1 }[event.key];
    if (index === undefined || event.altKey) return;
    event.preventDefault();
    setDraft({ tab: TABS.at(index) });
    document.getElementById(`check-tab-${TABS.at(index)}`)?.focus();
  }
  return (
    <div class="check-tabs" role="tablist" aria-label={text.languages} onKeyDown={move}>
      {TABS.map((name) => (
        <button
          key={name}
          id={`check-tab-${name}`}
          type="button"
          role="tab"
          aria-selected={name === tab}
          aria-controls="check-panel"
          tabIndex={name === tab ? 0 : -1}
          onClick={() => setDraft({ tab: name })}
        >
          {text.tabs[name]}
        </button>
      ))}
    </div>
  );
}

export default function Check() {
  const text = useCheckText();
  const { pastedCode } = useAppState("pastedCode");
  const { tab } = useStore().draft;
  useLayoutEffect(() => {
    if (pastedCode === null) return;
    takeCode(pastedCode);
    setState({ pastedCode: null });
  }, [pastedCode]);
  return (
    <div class="check">
      <div class="check-head">
        <h2 class="visually-hidden">{text.title}</h2>
        <Tabs tab={tab} />
        <p class="muted">{text.lead}</p>
      </div>
      <div id="check-panel" class="check-columns" role="tabpanel" aria-labelledby={`check-tab-${tab}`}>
        {tab === "other" ? <Judge /> : <CodePanel key={tab} language={tab} />}
      </div>
    </div>
  );
}
