// CodeMirror, set up for one solution: the page's colours, a marked error line, and no keyboard trap.

import { defaultKeymap, history, historyKeymap, indentLess, indentMore } from "@codemirror/commands";
import { javascript } from "@codemirror/lang-javascript";
import { python } from "@codemirror/lang-python";
import {
  bracketMatching,
  HighlightStyle,
  indentOnInput,
  indentUnit,
  syntaxHighlighting,
} from "@codemirror/language";
import { Compartment, EditorState, StateEffect, StateField } from "@codemirror/state";
import {
  Decoration,
  EditorView,
  highlightSpecialChars,
  keymap,
  lineNumbers,
  placeholder,
} from "@codemirror/view";
import { tags } from "@lezer/highlight";

const colours = HighlightStyle.define([
  { tag: [tags.keyword, tags.operatorKeyword, tags.bool, tags.null], class: "check-keyword" },
  { tag: [tags.number, tags.string], class: "check-literal" },
  { tag: tags.comment, class: "check-comment" },
  { tag: tags.function(tags.definition(tags.variableName)), class: "check-name" },
]);

/** @type {import("@codemirror/state").StateEffectType<number | undefined>} */
const setErrorLine = StateEffect.define();

const errorLine = StateField.define({
  create: () => Decoration.none,
  update(marks, { effects, state, docChanged }) {
    const effect = effects.find((each) => each.is(setErrorLine));
    if (!effect) return docChanged ? Decoration.none : marks;
    if (!effect.value || effect.value > state.doc.lines) return Decoration.none;
    const mark = Decoration.line({ class: "check-error-line" });
    return Decoration.set(mark.range(state.doc.line(effect.value).from));
  },
  provide: (field) => EditorView.decorations.from(field),
});

/** Tab indents for someone who is editing. For someone passing through, or after Escape, it moves on. */
function tabKey() {
  let editing = false;
  return EditorView.domEventObservers({
    mousedown: () => {
      editing = true;
    },
    blur: () => {
      editing = false;
    },
    keydown: (event, view) => {
      if (event.key === "Tab" && editing) {
        event.preventDefault();
        (event.shiftKey ? indentLess : indentMore)(view);
      } else if (!["Tab", "Shift", "Control", "Alt", "Meta"].includes(event.key)) {
        editing = event.key !== "Escape";
      }
    },
  });
}

/**
 * @param {import("../../features/check/language.js").Language} language
 * @param {{ text: string, onChange: (text: string) => void, onRun: () => void }} options
 */
export function createEditor(language, { text, onChange, onRun }) {
  const wording = new Compartment();
  const run = () => {
    onRun();
    return true;
  };
  const extensions = [
    language === "python" ? python() : javascript(),
    lineNumbers(),
    history(),
    highlightSpecialChars({ addSpecialChars: /[\u00a0\u3000]/ }),
    indentUnit.of("    "),
    indentOnInput(),
    bracketMatching(),
    syntaxHighlighting(colours),
    errorLine,
    tabKey(),
    keymap.of([{ key: "Mod-Enter", run }, ...defaultKeymap, ...historyKeymap]),
    wording.of([]),
    EditorView.updateListener.of((update) => update.docChanged && onChange(update.state.doc.toString())),
  ];
  const view = new EditorView({ state: EditorState.create({ doc: text, extensions }) });

  return {
    dom: view.dom,
    /** @param {string} insert */
    setText(insert) {
      if (insert === view.state.doc.toString()) return;
      const changes = { from: 0, to: view.state.doc.length, insert };
      view.dispatch({ changes, selection: { anchor: 0 }, userEvent: "replace" });
      view.scrollDOM.scrollTop = 0;
    },
    /** @param {{ label: string, empty: string, describedBy: string }} words */
    setWords({ label, empty, describedBy }) {
      const attributes = { "aria-label": label, "aria-describedby": describedBy, tabindex: "0" };
      view.dispatch({
        effects: wording.reconfigure([placeholder(empty), EditorView.contentAttributes.of(attributes)]),
      });
    },
    /** @param {number | undefined} line */
    markLine(line) {
      view.dispatch({ effects: setErrorLine.of(line) });
      if (!line || line > view.state.doc.lines) return;
      // Scrolls the editor alone: the page stays on the result.
      const { top } = view.lineBlockAt(view.state.doc.line(line).from);
      view.scrollDOM.scrollTop = top - view.scrollDOM.clientHeight / 2;
    },
    /** @param {number} line */
    goToLine(line) {
      const { from } = view.state.doc.line(Math.min(line, view.state.doc.lines));
      view.dispatch({
        selection: { anchor: from },
        effects: EditorView.scrollIntoView(from, { y: "center" }),
      });
      view.focus();
    },
  };
}
