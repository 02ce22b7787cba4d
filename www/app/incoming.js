// Puzzles that are pasted or dropped anywhere on the page.

import { getState, setState } from "../base/state/state.js";

/** @param {(intake: typeof import("../features/editor/intake.js")) => unknown} take */
async function withIntake(take) {
  setState({ busy: true });
  try {
    const intake = await import("../features/editor/intake.js").catch(() => undefined);
    if (intake) await take(intake);
    else setState({ message: { kind: "error", words: (text) => text.loadFailed } });
  } finally {
    setState({ busy: false });
  }
}

/**
 * Whether the event belongs to a field, a dialog or an embed, and not to the page.
 * @param {Event} event
 */
function isTaken({ target, defaultPrevented }) {
  const inField =
    target instanceof Element &&
    target.closest("textarea, input:not([type=range], [type=radio], [type=checkbox]), [contenteditable]");
  return (
    defaultPrevented ||
    Boolean(inField) ||
    getState().view === "embed" ||
    getState().dialog?.name === "editor"
  );
}

/** @param {DataTransfer | null} data */
function takeData(data) {
  const text = data?.getData("text/plain");
  const file = data?.files[0];
  // The view may claim the text for itself, as the box for the judge's output does.
  if (!dispatchEvent(new CustomEvent("pastedtext", { detail: text ?? "", cancelable: true }))) return;
  if (text) withIntake((intake) => intake.takeText(text));
  else if (file) withIntake((intake) => intake.takeFile(file));
}

export function watchForPuzzles() {
  addEventListener(
    "paste",
    (event) => {
      if (isTaken(event)) return;
      event.preventDefault();
      takeData(event.clipboardData);
    },
    { capture: true },
  );
  // Without this the browser would leave the page to show the file.
  addEventListener("dragover", (event) => event.preventDefault());
  addEventListener("drop", (event) => {
    if (!isTaken(event)) takeData(event.dataTransfer);
    if (!isTaken(event) || event.dataTransfer?.files.length) event.preventDefault();
  });
}
