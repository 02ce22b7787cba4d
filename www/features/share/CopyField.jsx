// Text to copy, with its name and a button.

import { useId } from "preact/hooks";
import { CopyButton } from "../../base/ui/CopyButton.jsx";

/** @param {{ currentTarget: HTMLInputElement | HTMLTextAreaElement }} event */
const selectAll = (event) => event.currentTarget.select();

/**
 * @param {object} props
 * @param {string} props.label
 * @param {string} props.value
 * @param {string} props.action The button's name.
 * @param {number} [props.rows] For text of several lines.
 * @param {boolean} [props.primary]
 */
export function CopyField({ label, value, action, rows, primary }) {
  const id = useId();
  const field = { id, value, class: "mono", readOnly: true, onFocus: selectAll };
  return (
    <div class="copy-field">
      <label for={id}>{label}</label>
      {rows ? <textarea {...field} rows={rows} /> : <input {...field} type="text" />}
      <CopyButton text={value} class={primary ? "primary" : ""}>
        {action}
      </CopyButton>
    </div>
  );
}
