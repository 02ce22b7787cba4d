// Shows a language's editor. Each is made once and kept, so its undo history outlasts a change of tab or view.

import { useLayoutEffect, useRef } from "preact/hooks";
import { checkCode } from "../../features/check/check-code.js";
import { editCode, getStore } from "../../features/check/store.js";
import { useCheckText } from "../../features/check/text/index.js";
import { createEditor } from "./editor.js";

/** @import { Language } from "../../features/check/language.js" */

const SIGNATURES = {
  python: "def solution(game_board, table):\n    …",
  javascript: "function solution(game_board, table) {\n    …\n}",
};

/** @type {Partial<Record<Language, ReturnType<typeof createEditor>>>} */
const editors = {};

/** @param {Language} language */
export const canRun = (language) => language === "javascript" || !__SINGLE_FILE__;

/** @param {Language} language */
export function editorFor(language) {
  editors[language] ??= createEditor(language, {
    text: getStore().draft[language].text,
    onChange: (text) => editCode(language, text),
    onRun: () => canRun(language) && checkCode(language),
  });
  return editors[language];
}

/** @param {{ language: Language, source: string, errorLine?: number }} props */
export function CodeEditor({ language, source, errorLine }) {
  const text = useCheckText();
  const holder = useRef(/** @type {HTMLDivElement | null} */ (null));
  const editor = editorFor(language);
  useLayoutEffect(() => holder.current?.append(editor.dom), [editor]);
  useLayoutEffect(() => editor.setText(source), [editor, source]);
  useLayoutEffect(() => editor.markLine(errorLine), [editor, errorLine]);
  useLayoutEffect(() => {
    const label = text.editor(text.tabs[language]);
    editor.setWords({ label, empty: text.empty(SIGNATURES[language]), describedBy: "check-keys" });
  }, [editor, text]);
  return (
    <>
      <div class="check-editor" ref={holder} />
      <p id="check-keys" class="check-keys muted">
        {text.keys}
      </p>
    </>
  );
}
