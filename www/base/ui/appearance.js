// Carries the language and the theme from the state to the document.

import { getState, setState, subscribe, useSelection } from "../state/state.js";
import { TEXT } from "../state/words.js";
import { PALETTES } from "./palette.js";

const systemDark = matchMedia("(prefers-color-scheme: dark)");

export const currentTheme = () => getState().theme ?? (systemDark.matches ? "dark" : "light");

export function useTheme() {
  useSelection(() => [currentTheme()]);
  return currentTheme();
}

/** The colours in use, for drawing. CSS has the same ones as variables. */
export const usePalette = () => PALETTES[useTheme()];

/** @param {"light" | "dark"} theme */
function applyTheme(theme) {
  const { style, dataset } = document.documentElement;
  dataset.theme = theme;
  style.colorScheme = theme;
  for (const [name, value] of Object.entries(PALETTES[theme])) {
    const variable = `--${name.replace(/[A-Z]/g, (capital) => `-${capital.toLowerCase()}`)}`;
    if (typeof value === "string") style.setProperty(variable, value);
    else for (const [index, colour] of value.entries()) style.setProperty(`${variable}-${index}`, colour);
  }
}

export function followAppearance() {
  let applied = "";
  subscribe(() => {
    const state = getState();
    const wanted = `${state.lang} ${currentTheme()}`;
    if (wanted === applied) return;
    applied = wanted;
    document.documentElement.lang = state.lang;
    document.title = TEXT[state.lang].title;
    applyTheme(currentTheme());
  });
  // An empty change has every listener look again.
  systemDark.addEventListener("change", () => setState({}));
  setState({});
}
