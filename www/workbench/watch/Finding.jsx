// What went wrong, told in three steps so that the learner can stop and think: what, where, and a fix.

import { useText } from "../../base/state/words.js";
import { words } from "../../checker/diagnose/words.js";
import { Exhibit } from "./Picture.jsx";
import { TEXT } from "./text.js";

/** @typedef {import("../../checker/diagnose/diagnose.js").Finding} Found */
/** @typedef {"what" | "line" | "fix"} Told */

/** @type {Record<string, Partial<Record<string, "wrong" | "ghost" | "goal">>>} */
const LOOKS = { table: { got: "wrong", wanted: "ghost" }, board: { wanted: "goal" } };

/** The pictures that prove a finding. @param {{ finding: Found }} props */
export function Proof({ finding }) {
  const said = useText(words);
  return (
    <div class="watch-pictures">
      {finding.pictures.map(({ role, reading }, index) => (
        <>
          {role === "got" && finding.pictures[index - 1]?.role === "given" && (
            <span class="watch-sign">→</span>
          )}
          <Exhibit
            title={said.picture(role)}
            reading={reading}
            look={LOOKS[(reading.kind === "shape" && reading.is?.side) || "table"][role]}
            class={role}
            large
          />
        </>
      ))}
    </div>
  );
}

/**
 * @param {object} props
 * @param {Found} props.finding
 * @param {Told} props.told
 * @param {(told: Told) => void} props.onTell
 * @param {() => void} props.onJump
 * @param {(source: string) => void} [props.onFix]
 * @param {boolean} [props.brief] Leaves out the detail, which names shapes of a puzzle that is not on show.
 */
export function Finding({ finding, told, onTell, onJump, onFix, brief }) {
  const [text, said] = [useText(TEXT), useText(words)];
  const { title, detail } = said.finding(finding);
  const { line, fix } = finding;
  /** One button takes each next step, so the focus stays on it. @type {[string, () => void] | undefined} */
  const next = {
    what: /** @type {[string, () => void]} */ ([text.showLine, () => onTell("line")]),
    line: fix && /** @type {[string, () => void]} */ ([text.showFix, () => onTell("fix")]),
    fix: fix && onFix && /** @type {[string, () => void]} */ ([text.applyFix, () => onFix(fix.source)]),
  }[told];
  return (
    <section class="card watch-finding" aria-label={text.finding} data-testid="finding" data-line={line}>
      <div aria-live="polite">
        <h3>{title}</h3>
        <p>
          {!brief && detail}{" "}
          {told !== "what" && (
            <button type="button" class="link" onClick={onJump}>
              {text.jump(line)}
            </button>
          )}
        </p>
        {told === "fix" && fix && (
          <>
            {fix.before && <del>{fix.before}</del>}
            {fix.after && <ins>{fix.after}</ins>}
            <p class="muted">{fix.whole ? text.fixesAll : text.fixesSome}</p>
          </>
        )}
      </div>
      {next && (
        // The second half of a double click would give away the step after.
        <button type="button" class="button primary" onClick={({ detail }) => detail < 2 && next[1]()}>
          {next[0]}
        </button>
      )}
    </section>
  );
}
