// The view's state. It lives outside the components, so a check goes on, and its result stays, while the
// learner is in another view. It is kept apart from the page's state, which goes into links.

import { useLayoutEffect, useState } from "preact/hooks";
import { storage } from "../../base/state/storage.js";
import { DRAFT_KEY, readDraft, replaceCode, restoreCode } from "./draft.js";
import { detectLanguage } from "./language.js";
import javascriptSample from "./samples/wrong.js.txt?raw";
import pythonSample from "./samples/wrong.py?raw";

/** @import { Progress, Report } from "../../checker/report/types.js" */
/** @import { Draft } from "./draft.js" */
/** @import { Language } from "./language.js" */
/** @import { Startup } from "../../workbench/sandbox/runner.js" */

/**
 * @typedef {object} Finished
 * @property {string} source The code that was checked.
 * @property {Report} report
 * @property {number} [line] Where it crashed, or was stopped.
 * @property {number[]} skipped
 * @property {boolean} fixed Whether the puzzle that failed before now passed.
 */
/** @typedef {{ source: string, code: string, detail: string, line?: number, output: string }} Refused */

/**
 * @typedef {object} Store
 * @property {Draft} draft
 * @property {boolean} saved Whether the draft will survive a reload.
 * @property {"replaced" | "pastedOther" | null} note
 * @property {{ language: Language, progress: Startup | Progress } | null} running
 * @property {Partial<Record<Language, Finished | Refused>>} results
 * @property {string} judgeOutput What the box for the judge's output holds.
 * @property {string} longOutput A paste too long for that box, which is read in its place.
 * @property {string[]} copied The fields of the judge's cases that have been copied.
 */

export const SAMPLES = { python: pythonSample, javascript: javascriptSample };

/** @type {Store} */
let store = {
  draft: readDraft(storage.get(DRAFT_KEY)),
  saved: true,
  note: null,
  running: null,
  results: {},
  judgeOutput: "",
  longOutput: "",
  copied: [],
};

/** @type {Set<(store: Store) => void>} */
const listeners = new Set();

export const getStore = () => store;

/** @param {Partial<Store>} patch */
export function setStore(patch) {
  store = { ...store, ...patch };
  for (const listener of listeners) listener(store);
}

export function useStore() {
  const [, listener] = useState(store);
  useLayoutEffect(() => {
    listeners.add(listener);
    listener(store);
    return () => void listeners.delete(listener);
  }, []);
  return store;
}

/**
 * Saves at once: code that exhausts memory can take the whole page with it.
 * @param {Partial<Draft>} patch
 * @param {Store["note"]} [note]
 */
export function setDraft(patch, note = null) {
  const draft = { ...store.draft, ...patch };
  setStore({ draft, note, saved: storage.set(DRAFT_KEY, draft) });
}

/** @param {Language} language @param {string} text */
export function editCode(language, text) {
  if (text !== store.draft[language].text) setDraft({ [language]: { ...store.draft[language], text } });
}

/** Puts other code in the editor, in a way that can be undone. @param {Language} language @param {string} text */
export function loadCode(language, text) {
  const before = store.draft[language];
  const code = replaceCode(before, text.replace(/\r\n?/g, "\n"), SAMPLES[language]);
  setDraft({ tab: language, [language]: code }, code.earlier[0] === before.text ? "replaced" : null);
}

/** @param {Language} language */
export function restoreEarlier(language) {
  setDraft({ [language]: restoreCode(store.draft[language], SAMPLES[language]) });
}

/** Opens the tab that suits some code, and runs nothing. @param {string} source */
export function takeCode(source) {
  const tab = detectLanguage(source) ?? "other";
  if (tab === "other") setDraft({ tab }, "pastedOther");
  else loadCode(tab, source);
}

// A second window would otherwise save its stale copy over what was typed in the first.
addEventListener("storage", ({ key, newValue }) => {
  if (!key?.endsWith(DRAFT_KEY) || !newValue) return;
  setStore({ draft: { ...readDraft(storage.get(DRAFT_KEY)), tab: store.draft.tab } });
});
