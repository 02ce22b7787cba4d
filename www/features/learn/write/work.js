// The learner's work on the five steps, saved as they type.

import { definePart } from "../../../base/state/part.js";
import { useAppState } from "../../../base/state/state.js";
import { storage } from "../../../base/state/storage.js";
import cpp from "./code/steps.cpp?raw";
import java from "./code/steps.java?raw";
import javascript from "./code/steps.js.txt?raw";
import python from "./code/steps.py?raw";
import { Program } from "./program.js";

/** @import { CodeLanguage } from "../../../base/state/choices.js" */
/** @import { Step, Work } from "./program.js" */

const KEY = "writing";
const FILES = { python, javascript, java, cpp };

/** @returns {Partial<Record<CodeLanguage, Work>>} */
const stored = () => (storage.get(KEY)?.version === 1 && storage.get(KEY).languages) || {};

const part = definePart(KEY, { languages: stored(), isSaved: true });

// Another tab would otherwise save its stale copy over what was typed here.
addEventListener("storage", () => part.set({ languages: stored() }));

/** @param {CodeLanguage} language */
function programIn(language) {
  const { parts, matrix } = part.get().languages[language] ?? {};
  const texts = Object.entries(parts ?? {}).filter(([, text]) => typeof text === "string");
  return new Program(language, FILES[language], { parts: Object.fromEntries(texts), matrix: { ...matrix } });
}

/** The work in the learner's language. */
export function useProgram() {
  const { isSaved } = part.use();
  return { program: programIn(useAppState("codeLanguage").codeLanguage), isSaved };
}

/** @param {CodeLanguage} language @param {Work} work */
function save(language, work) {
  const languages = { ...part.get().languages, [language]: work };
  part.set({ languages, isSaved: storage.set(KEY, { version: 1, languages }) });
}

/** A change to an early step reaches the whole file too, unless it was edited there. @type {(language: CodeLanguage, step: Step, text: string) => void} */
export function write(language, step, text) {
  const program = programIn(language);
  const { parts, matrix } = program.work;
  const old = program.inFile(program.part(step));
  const solution = old ? parts.solution?.replace(old, () => program.inFile(text) || old) : parts.solution;
  save(language, { matrix, parts: { ...parts, solution, [step]: text } });
}

/** @param {CodeLanguage} language @param {Step} step @param {boolean} isMatrix */
export function noteForm(language, step, isMatrix) {
  const { parts, matrix } = programIn(language).work;
  if (matrix[step] !== isMatrix) save(language, { parts, matrix: { ...matrix, [step]: isMatrix } });
}
