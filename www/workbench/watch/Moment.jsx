// The one thing to look at in a step: a call's way in and out, a comparison, or the shape that changed last.

import { useText } from "../../base/state/words.js";
import { words } from "../../checker/diagnose/words.js";
import { Figure } from "../../viewer/stage/Figure.jsx";
import { Exhibit, isDrawn, paperFor, shapeOf } from "./Picture.jsx";
import { wordsIn } from "./replay.js";
import { TEXT } from "./text.js";

/** @import { Reading } from "../../core/types.js" */
/** @import { Call, Comparison, Replay, Variable } from "./replay.js" */
/** @typedef {ReturnType<typeof import("../../checker/diagnose/read.js").openReader>} Reader */
/** @typedef {Variable & { reading: Reading }} Read */
/** @typedef {{ replay: Replay, reader: Reader, step: number, variables: Read[] }} Props */

/** Only so many pictures fit side by side. */
const MOST_SHOWN = 3;

/** @param {{ call: Call }} props */
function Heading({ call }) {
  const text = useText(TEXT);
  const names = call.args.map(({ name }) => name).filter((name) => name !== "this");
  return (
    <h3>
      <code>{`${call.name}(${names.join(", ")})${call.name ? "" : " =>"}`}</code>{" "}
      {call.parent?.parent && (
        <small>{text.nthCall(call.siblings.indexOf(call) + 1, call.siblings.length, call.from)}</small>
      )}
    </h3>
  );
}

/** @param {Props} props */
function InAndOut({ replay, reader, step, variables }) {
  const [text, said] = [useText(TEXT), useText(words)];
  const { kind, call, result } = replay.steps[step];
  const given = call.args.map((arg) => ({ ...arg, reading: reader.read(arg.value, arg.owner, arg.name) }));
  const drawn = given.filter(({ reading }) => isDrawn(reading));
  const plain = given.filter((arg) => !drawn.includes(arg));
  const returned = result === undefined ? undefined : reader.read(result, call.number, "");
  // A helper that returns no shape has usually done its work on one that it was given, or can see.
  const changed = variables.filter(
    (each) =>
      each.at > call.first &&
      isDrawn(each.reading) &&
      (each.owner !== call.number || given.some(({ name }) => name === each.name)),
  );
  const outputs = kind === "call" || (returned && isDrawn(returned)) ? [] : changed.slice(0, 2);
  const relation = result !== undefined && drawn.length === 1 && reader.relate(drawn[0].value, result);
  return (
    <>
      <div class="watch-pictures">
        {drawn.slice(0, MOST_SHOWN - outputs.length).map(({ name, reading }) => (
          <Exhibit key={name} title={text.given(name)} reading={reading} large />
        ))}
        {kind !== "call" && drawn.length > 0 && <span class="watch-sign">→</span>}
        {outputs.map(({ name, reading }) => (
          <Exhibit key={`out ${name}`} title={text.left(name)} reading={reading} large />
        ))}
        {returned && (
          <Exhibit title={kind === "yield" ? text.yielded : text.returned} reading={returned} large />
        )}
      </div>
      <p>
        {relation && <b>{said.relation(relation)}</b>}
        {kind === "return" && !returned && <b>{text.threw}</b>}
        {plain.map(({ name, reading }) => (
          <code key={name}>{`${name} = ${reading.text}`}</code>
        ))}
      </p>
    </>
  );
}

/** @param {{ comparison: Comparison, left: Reading, right: Reading, reader: Reader }} props */
function Compared({ comparison, left, right, reader }) {
  const [text, said] = [useText(TEXT), useText(words)];
  const { op, leftCode, rightCode, result } = comparison;
  const relation = reader.relate(comparison.left, comparison.right);
  const apart = relation ? [...relation.onlyLeft, ...relation.onlyRight] : [];
  // The hole is the outline, and the piece lies in it.
  const [under, over] = left.kind === "shape" && left.is?.side === "board" ? [right, left] : [left, right];
  return (
    <>
      <div class="watch-pictures">
        <Exhibit title={leftCode} reading={left} large class="named" />
        <span class="watch-sign">{op}</span>
        <Exhibit title={rightCode} reading={right} large class="named" />
        {under.kind === "shape" && over.kind === "shape" && (
          <div class="exhibit apart">
            <b>{text.overlaid}</b>
            <Figure
              axes
              label={text.overlaid}
              span={paperFor([...under.cells, ...over.cells])}
              shapes={[
                { ...shapeOf(under), by: "drop" },
                { cells: over.cells, look: "goal" },
              ]}
              signs={apart.map((at) => ({ kind: "cross", colour: "bad", at }))}
            />
          </div>
        )}
      </div>
      <p>
        <b class={result ? "good" : "bad"}>{text.outcome(result)}</b>
        {relation && said.relation(relation)}
      </p>
    </>
  );
}

/** @param {Props} props */
function Line({ replay, reader, step, variables }) {
  const text = useText(TEXT);
  const { line, comparisons, call } = replay.steps[step];
  /** An operand that is a variable is read as that variable. @type {(id: number, code: string) => Reading} */
  const operand = (id, code) =>
    variables.find(({ name, value }) => value === id && wordsIn(code).includes(name))?.reading ??
    reader.read(id, call.number);
  const read = (/** @type {Comparison} */ comparison) => ({
    comparison,
    left: operand(comparison.left, comparison.leftCode),
    right: operand(comparison.right, comparison.rightCode),
  });
  const weighty = comparisons.filter(replay.isWeighty, replay).map(read)[0];
  if (weighty && isDrawn(weighty.left)) return <Compared {...weighty} reader={reader} />;

  // Pictures keep their places from line to line, so that the eye can stay on them.
  const drawn = variables.filter(({ reading }) => isDrawn(reading));
  const latest = drawn.toSorted((a, b) => b.at - a.at).slice(0, MOST_SHOWN);
  const changes = variables.filter((each) => each.at === step && !drawn.includes(each));
  return (
    <>
      <div class="watch-pictures">
        {drawn
          .filter((each) => latest.includes(each))
          .map(({ name, reading, at }) => (
            <Exhibit
              key={name}
              title={name}
              reading={reading}
              large
              class={at === step ? "named changed" : "named"}
            />
          ))}
      </div>
      <p>
        <span class="muted">{text.line(line)}</span>
        {changes.map(({ name, reading }) => (
          <code key={name}>{`${name} = ${reading.text}`}</code>
        ))}
        {comparisons
          .slice(-MOST_SHOWN)
          .map(read)
          .map(({ comparison: { op, result }, left, right }, index) => (
            <code
              key={index}
              class={result ? "good" : "bad"}
            >{`${left.text} ${op} ${right.text} ${result ? "✓" : "✕"}`}</code>
          ))}
      </p>
    </>
  );
}

/** @param {Props & { children?: import("preact").ComponentChildren }} props `children` take the place of the step's own picture. */
export function Moment({ children, ...props }) {
  const text = useText(TEXT);
  const { steps, recording } = props.replay;
  const { kind, call } = steps[props.step];
  const ending = recording.complete ? recording.outcome.kind : "budget";
  return (
    <section class="card watch-moment" aria-label={text.moment}>
      {!(children && props.step === 0) && <Heading call={call} />}
      {children || (kind === "line" ? <Line {...props} /> : <InAndOut {...props} />)}
      {props.step === steps.length - 1 && ending in text.endings && (
        <p class="bad" role="status">
          {text.endings[/** @type {keyof typeof text.endings} */ (ending)]}
        </p>
      )}
    </section>
  );
}
