// Carries the language and the theme from the state to the document.

import { getState, setState, subscribe, useAppState } from "../state/state.js";
import { TEXT } from "../state/words.js";
import { PALETTES } from "./palette.js";

/** @param {Pick<import("../state/state.js").State, "theme" | "systemDark">} state */
export const themeOf = ({ theme, systemDark }) => theme ?? (systemDark ? "dark" : "light");

/** The colours in use, for drawing. CSS has the same ones as variables. */
export const usePalette = () => PALETTES[themeOf(useAppState("theme", "systemDark"))];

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
    const wanted = `${state.lang} ${themeOf(state)}`;
    if (wanted === applied) return;
    applied = wanted;
    document.documentElement.lang = state.lang;
    document.title = TEXT[state.lang].title;
    applyTheme(themeOf(state));
  });
  const dark = matchMedia("(prefers-color-scheme: dark)");
  dark.addEventListener("change", () => setState({ systemDark: dark.matches }));
  // Known before the core loads, so that a failure to load is told in the link's language.
  const lang = /[#&]lang=(en|ko)\b/.exec(location.hash)?.[1];
  setState({ systemDark: dark.matches, ...((lang === "en" || lang === "ko") && { lang }) });
}
