// The listing's variables. Pointing at a coordinate lights its cell, and pointing at a cell lights its coordinates.

import { useEffect, useLayoutEffect, useMemo, useRef } from "preact/hooks";
import { setState, useAppState } from "../../base/state/state.js";
import { cellName } from "../../base/text/names.js";
import { PIECE_COLOURS } from "../../base/ui/palette.js";
import { keepInView } from "./keep-in-view.js";
import { useCodeText } from "./text/index.js";
import { variablesOf } from "./variables.js";

/** @import { Trace } from "../../core/trace.js" */
/** @import { Cell, Frame } from "../../core/types.js" */
/** @import { Language } from "../../listings/splice.js" */
/** @import { Entry, Variable } from "./entries.js" */
/** @typedef {Entry["place"] | null} Place */

/** @type {(one: Place, other: Place) => boolean} */
const samePlace = (one, other) =>
  Boolean(one && other && one.side === other.side && `${one.cell}` === `${other.cell}`);

/** @param {Place} place */
const point = (place) => setState({ pointed: place ?? null });

/** A bin's key, drawn. @param {{ cells: Cell[] }} props */
function Picture({ cells }) {
  if (cells.length === 0) return <>…</>;
  const [height, width] = [0, 1].map((axis) => 1 + Math.max(...cells.map((cell) => cell[axis])));
  const scale = Math.min(5, 32 / Math.max(height, width));
  return (
    <svg
      class="state-picture"
      role="img"
      aria-label={cells.map(cellName).join(" ")}
      viewBox={`0 0 ${width} ${height}`}
      width={width * scale}
      height={height * scale}
    >
      <path d={cells.map(([r, c]) => `M${c} ${r}h.85v.85h-.85z`).join("")} />
    </svg>
  );
}

/** @param {{ entry: Entry, pointed: Place }} props */
function Value({ entry: { text, name, place, stress, picture }, pointed }) {
  const classes = ["state-entry", stress, place && "pointable", samePlace(place, pointed) && "pointed"];
  return (
    <span
      class={classes.filter(Boolean).join(" ")}
      onPointerEnter={place && (() => point(place))}
      // A finger leaves as it lifts, and its cell should stay lit.
      onPointerLeave={place && ((event) => event.pointerType !== "touch" && point(null))}
    >
      {picture && <Picture cells={picture} />}
      {name && (
        <b
          style={{
            color: name.side === "board" ? "var(--hole)" : `var(--piece-ink-${name.id % PIECE_COLOURS})`,
          }}
        >
          {name.text}
        </b>
      )}
      {text}
    </span>
  );
}

/** @param {{ variable: Variable, pointed: Place }} props */
function Values({ variable: { entries, brackets, before, after }, pointed }) {
  const text = useCodeText();
  const rest = (count = 0) => (count > 0 ? [<span class="muted state-more">{text.more(count)}</span>] : []);
  const values = [
    ...rest(before),
    ...entries.map((entry) => <Value entry={entry} pointed={pointed} />),
    ...rest(after),
  ];
  return (
    <dd>
      {brackets?.[0]}
      {values.flatMap((value, index) => (index > 0 ? [" ", value] : [value]))}
      {brackets?.[1]}
    </dd>
  );
}

/** @param {{ trace: Trace, frame: Frame, language: Language }} props */
export function StatePane({ trace, frame, language }) {
  const text = useCodeText();
  const { pointed, options } = useAppState("pointed", "options");
  const all = useMemo(() => variablesOf(trace, frame), [trace, frame]);
  const variables = options.hideAnswer ? all.filter(({ name }) => name !== "filled") : all;
  const box = useRef(/** @type {HTMLDivElement | null} */ (null));
  const cursor = useRef(-1);
  // Measuring makes the browser lay the values out now, and not in a frame that is busy already.
  useLayoutEffect(() => void box.current?.scrollHeight, [all]);
  useEffect(() => () => void point(null), []);

  /** @param {KeyboardEvent} event */
  function onKeyDown(event) {
    const move = { ArrowUp: -1, ArrowDown: 1 }[event.key];
    const places = variables.flatMap(({ entries }) => entries.flatMap(({ place }) => place ?? []));
    const from = samePlace(places[cursor.current], pointed) ? cursor.current : -1;
    // Past either end, the keys scroll the pane as usual.
    if (!move || !places[from + move]) return;
    event.preventDefault();
    cursor.current = from + move;
    point(places[cursor.current]);
    keepInView(box.current, box.current?.querySelectorAll(".pointable")[cursor.current]);
  }

  /** @param {string} name */
  function spell(name) {
    if (name === "stack") return text.stack;
    return language === "js" || language === "java" ? name.replace("_size", "Size") : name;
  }

  return (
    <section class="card state-pane" aria-label={text.state}>
      <div class="pane-head">
        <h2>{text.state}</h2>
        <span class="pane-hint muted">{text.pointHint}</span>
      </div>
      <section
        ref={box}
        class="state-variables"
        // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, and takes the arrow keys.
        tabIndex={0}
        aria-label={text.variables}
        onKeyDown={onKeyDown}
        onBlur={() => point(null)}
      >
        <dl class="mono">
          {variables.map((variable) => (
            <div key={variable.name}>
              <dt>{spell(variable.name)}</dt>
              <Values variable={variable} pointed={pointed} />
            </div>
          ))}
        </dl>
      </section>
    </section>
  );
}
