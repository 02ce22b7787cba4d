// This view's part of the page's state: the learner's drafts.

import { definePart } from "../../base/state/part.js";
import { remember } from "../../base/state/state.js";
import { storage } from "../../base/state/storage.js";
import { DRAFT_KEY, EARLIER_KEY, readDraft, replaceCode, restoreCode } from "./draft.js";
import { detectLanguage } from "./language.js";
import javascriptSample from "./samples/wrong.js.txt?raw";
import pythonSample from "./samples/wrong.py?raw";

/** @import { CodeLanguage } from "../../base/state/choices.js" */
/** @import { Draft } from "./draft.js" */

/**
 * @typedef {object} Store
 * @property {Draft} draft
 * @property {boolean} saved Whether the draft will survive a reload.
 * @property {{ kind: "replaced" | "pastedOther", language: CodeLanguage }} [note]
 */

/** @type {Partial<Record<CodeLanguage, string>>} */
export const SAMPLES = { python: pythonSample, javascript: javascriptSample };

const storedDraft = () => readDraft(storage.get(DRAFT_KEY) ?? storage.get(EARLIER_KEY));

export const {
  get: getStore,
  set: setStore,
  use: useStore,
} = definePart("check", /** @type {Store} */ ({ draft: storedDraft(), saved: true }));

/**
 * Saves at once: code that exhausts memory can take the whole page with it.
 * @param {Partial<Draft>} patch
 * @param {Store["note"]} [note]
 */
export function setDraft(patch, note) {
  const draft = { ...getStore().draft, ...patch };
  setStore({ draft, note, saved: storage.set(DRAFT_KEY, draft) });
}

/** @param {CodeLanguage} language @param {string} text */
export function editCode(language, text) {
  const code = getStore().draft[language];
  if (text !== code.text) setDraft({ [language]: { ...code, text } });
}

/** Opens a tab with other code in it, in a way that can be undone. @param {CodeLanguage} language @param {string} text */
export function loadCode(language, text) {
  const before = getStore().draft[language];
  const code = replaceCode(before, text.replace(/\r\n?/g, "\n"), SAMPLES[language]);
  setDraft(
    { [language]: code },
    code.earlier[0] === before.text ? { kind: "replaced", language } : undefined,
  );
  remember({ codeLanguage: language });
}

/** @param {CodeLanguage} from @param {CodeLanguage} to */
export function moveCode(from, to) {
  const { text } = getStore().draft[from];
  editCode(from, "");
  loadCode(to, text);
}

/** @param {CodeLanguage} language */
export function restoreEarlier(language) {
  setDraft({ [language]: restoreCode(getStore().draft[language], SAMPLES[language]) });
}

/** Opens the tab that suits some code, and runs nothing. @param {string} source */
export function takeCode(source) {
  const language = detectLanguage(source) ?? "other";
  if (language !== "other") return loadCode(language, source);
  setStore({ note: { kind: "pastedOther", language: "java" } });
  remember({ codeLanguage: "java" });
}

// A second window would otherwise save its stale copy over what was typed in the first.
addEventListener("storage", ({ key, newValue }) => {
  if (key?.endsWith(DRAFT_KEY) && newValue) setStore({ draft: storedDraft() });
});
