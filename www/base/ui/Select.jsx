// A labelled drop-down.

/**
 * @template {string} Value
 * @param {object} props
 * @param {string} props.label
 * @param {Value} props.value
 * @param {(readonly [Value, string])[]} props.options
 * @param {(value: Value) => void} props.onChange
 * @param {boolean} [props.disabled]
 * @param {boolean} [props.labelled] Shows the label too.
 */
export function Select({ label, value, options, onChange, disabled, labelled }) {
  const select = (
    <select
      class="button"
      aria-label={label}
      title={label}
      value={value}
      disabled={disabled}
      onChange={(event) => onChange(/** @type {Value} */ (event.currentTarget.value))}
    >
      {options.map(([id, name]) => (
        <option key={id} value={id}>
          {name}
        </option>
      ))}
    </select>
  );
  if (!labelled) return select;
  return (
    <div class="field">
      <span aria-hidden="true">{label}</span>
      {select}
    </div>
  );
}
