// The title, the views, and the switches that apply everywhere.

import { useEffect } from "preact/hooks";
import { readPreferences, savePreferences } from "../base/state/preferences.js";
import { setState, useAppState } from "../base/state/state.js";
import { useWords } from "../base/state/words.js";
import { themeOf } from "../base/ui/appearance.js";
import { Icon } from "../base/ui/Icon.jsx";

const VIEWS = /** @type {const} */ (["learn", "explore", "mistakes", "check"]);

/** @param {import("../base/state/preferences.js").Preferences} choice */
function choose(choice) {
  savePreferences(choice);
  setState(choice);
}

/** @param {(typeof VIEWS)[number]} view */
function show(view) {
  // A tab leads to the view's front: the gallery, or the right run.
  setState({ view, mistake: null, message: null, offers: null });
}

/** For a visitor who has never opened the lesson. */
export function Invitation() {
  const text = useWords();
  if (readPreferences().learned) return null;
  return (
    <button type="button" class="link invitation" onClick={() => show("learn")}>
      {text.invitation}
    </button>
  );
}

export function Header() {
  const text = useWords();
  const state = useAppState("view", "lang", "theme", "systemDark");
  const otherLang = state.lang === "ko" ? "en" : "ko";
  const otherTheme = themeOf(state) === "dark" ? "light" : "dark";
  useEffect(() => {
    if (state.view === "learn") savePreferences({ learned: true });
  }, [state.view]);
  return (
    <header class="header">
      <h1>
        <span lang="ko">퍼즐 조각 채우기</span>{" "}
        <span lang="en" class="muted">
          Puzzle Fill
        </span>
      </h1>
      <nav aria-label={text.viewsLabel}>
        {VIEWS.map((view) => (
          <button
            key={view}
            type="button"
            aria-current={view === state.view ? "page" : undefined}
            onClick={() => show(view)}
          >
            {text.views[view]}
          </button>
        ))}
      </nav>
      <div class="header-tools">
        {state.view === "explore" && <Invitation />}
        <button type="button" class="button" onClick={() => setState({ dialog: { name: "rules" } })}>
          {text.rules}
        </button>
        <button type="button" class="button" onClick={() => setState({ dialog: { name: "share" } })}>
          {text.share}
        </button>
        <button
          type="button"
          class="button"
          aria-label={text.themes[otherTheme]}
          title={text.themes[otherTheme]}
          onClick={() => choose({ theme: otherTheme })}
        >
          <Icon name="theme" />
        </button>
        <button type="button" class="button" lang={otherLang} onClick={() => choose({ lang: otherLang })}>
          {otherLang === "ko" ? "한국어" : "English"}
        </button>
      </div>
    </header>
  );
}
