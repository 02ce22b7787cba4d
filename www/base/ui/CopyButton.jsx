// A button that copies text, and says whether it did.

import { useEffect, useState } from "preact/hooks";
import { useWords } from "../state/words.js";

/**
 * Plain HTTP and some frames have no clipboard API, but still copy a selection.
 * @param {string} value
 * @param {HTMLElement} button
 */
function copyBySelection(value, button) {
  const field = Object.assign(document.createElement("textarea"), { value, className: "visually-hidden" });
  button.after(field);
  field.select();
  const copied = document.execCommand("copy");
  field.remove();
  button.focus();
  return copied;
}

/**
 * @param {object} props
 * @param {string | (() => string)} props.text What to copy.
 * @param {string} [props.label] An accessible name, where the visible one is not enough.
 * @param {string} [props.class]
 * @param {import("preact").ComponentChildren} [props.children] The visible name. "Copy" by default.
 */
export function CopyButton({ text, label, class: extra = "", children }) {
  const words = useWords();
  const [result, setResult] = useState(/** @type {"copied" | "copyFailed" | null} */ (null));
  useEffect(() => {
    const timer = setTimeout(() => setResult(null), 2000);
    return () => clearTimeout(timer);
  }, [result]);

  /** @param {HTMLElement} button */
  async function copy(button) {
    const value = typeof text === "function" ? text() : text;
    try {
      await navigator.clipboard.writeText(value);
      setResult("copied");
    } catch {
      setResult(copyBySelection(value, button) ? "copied" : "copyFailed");
    }
  }
  return (
    <button
      type="button"
      class={`button ${extra}`}
      aria-label={result ? undefined : label}
      aria-live="polite"
      onClick={(event) => copy(event.currentTarget)}
    >
      {result ? words[result] : (children ?? words.copy)}
    </button>
  );
}
