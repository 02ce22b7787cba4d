// The one thing to look at in a step: a call's way in and out, a comparison, or the shape that changed last.

import { useText } from "../../base/state/words.js";
import { words } from "../../checker/diagnose/words.js";
import { Overlay } from "./Overlay.jsx";
import { Exhibit, isDrawn } from "./Picture.jsx";
import { wordsIn } from "./replay.js";
import { TEXT } from "./text.js";

/** @import { Reading } from "../../core/types.js" */
/** @import { Call, Comparison, Replay, Variable } from "./replay.js" */
/** @typedef {ReturnType<typeof import("../../checker/diagnose/read.js").openReader>} Reader */
/** @typedef {Variable & { reading: Reading }} Read */
/** @typedef {{ replay: Replay, reader: Reader, step: number, variables: Read[] }} Props */

/** Only so many pictures fit side by side. */
const MOST_SHOWN = 3;
/** Of the shapes that were searched, the one that came nearest is worth laying over. */
const NEAREST_FIRST = ["same", "order", "shifted", "turned", "mirrored", "different"];

/** @param {Omit<Props, "variables">} props @param {Call} [call] @returns {Read[]} */
export const readVariables = ({ replay, reader, step }, call) =>
  replay
    .variablesAt(step, call)
    .map((each) => ({ ...each, reading: reader.read(each.value, each.owner, each.name) }));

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

/** The pictures that changed last. They keep their places from line to line, so that the eye can stay on them. @param {Props} props */
function Latest(props) {
  const { call } = props.replay.steps[props.step];
  // A helper that has only numbers leaves its caller's pictures up.
  const [drawn = []] = [call, call.parent]
    .map((each) => readVariables(props, each).filter(({ reading }) => isDrawn(reading)))
    .filter(({ length }) => length);
  const latest = drawn.toSorted((a, b) => b.at - a.at).slice(0, MOST_SHOWN);
  return drawn
    .filter((each) => latest.includes(each))
    .map(({ name, reading, at }) => (
      <Exhibit
        key={name}
        title={name}
        reading={reading}
        large
        class={at === props.step ? "named changed" : "named"}
      />
    ));
}

/** @param {Props} props */
function InAndOut(props) {
  const { replay, reader, step, variables } = props;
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
  // A helper that is given two shapes and returns none is comparing them.
  const isComparing = drawn.length === 2 && returned && !isDrawn(returned) && outputs.length === 0;
  const second = isComparing ? drawn[1].value : result;
  const relation =
    second !== undefined && drawn[0]?.reading.kind === "shape" && reader.relate(drawn[0].value, second);
  const isQuarterTurn = relation && relation.kind === "turned" && relation.turns === 1;
  return (
    <>
      <div class="watch-pictures">
        {drawn.length + outputs.length === 0 && !(returned && isDrawn(returned)) && <Latest {...props} />}
        {drawn.slice(0, MOST_SHOWN - outputs.length).map(({ name, reading }) => (
          <Exhibit key={name} title={text.given(name)} reading={reading} large />
        ))}
        {isComparing && relation && (
          <Overlay left={drawn[0].reading} right={drawn[1].reading} relation={relation} />
        )}
        {kind !== "call" && drawn.length > 0 && <span class="watch-sign">→</span>}
        {outputs.map(({ name, reading }) => (
          <Exhibit key={`out ${name}`} title={text.left(name)} reading={reading} large />
        ))}
        {returned && (
          <Exhibit
            title={kind === "yield" ? text.yielded : text.returned}
            reading={returned}
            by={isQuarterTurn ? "turn" : undefined}
            large
          />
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

/** @param {Props & { comparison: Comparison, left: Reading, right: Reading }} props */
function Compared({ replay, reader, comparison, left, right }) {
  const [text, said] = [useText(TEXT), useText(words)];
  const { op, leftCode, rightCode, result } = comparison;
  const [nearest] = replay
    .opponentsIn(comparison)
    .flatMap((id) => {
      const relation = reader.relate(comparison.left, id);
      return relation ? [{ id, relation, rank: NEAREST_FIRST.indexOf(relation.kind) }] : [];
    })
    .sort((a, b) => a.rank - b.rank);
  const relation = nearest?.relation;
  return (
    <>
      <div class="watch-pictures">
        <Exhibit title={leftCode} reading={left} large class="named" />
        <span class="watch-sign">{op}</span>
        <Exhibit title={rightCode} reading={right} large class="named" />
        {nearest && (
          <Overlay
            left={left}
            right={nearest.id === comparison.right ? right : reader.read(nearest.id)}
            relation={relation}
          />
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
function Line(props) {
  const { replay, reader, step, variables } = props;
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
  const ofShapes = comparisons.find(replay.isOfShapes, replay);
  if (ofShapes) return <Compared {...props} {...read(ofShapes)} />;

  const changes = variables.filter((each) => each.at === step && !isDrawn(each.reading));
  return (
    <>
      <div class="watch-pictures">
        <Latest {...props} />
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
