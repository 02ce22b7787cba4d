// What a check in the page has come to: not begun, under way, unable to run, passed or failed.

import { useMemo } from "preact/hooks";
import { CODE_LANGUAGES } from "../../base/state/choices.js";
import { PRESETS } from "../../base/state/presets.js";
import { getState, remember } from "../../base/state/state.js";
import { useWords } from "../../base/state/words.js";
import { judgeFields, LANGUAGES } from "../../base/text/formats.js";
import { CopyButton } from "../../base/ui/CopyButton.jsx";
import { Select } from "../../base/ui/Select.jsx";
import { hasOddSpaces, withPlainSpaces } from "../../checker/harness/spaces.js";
import { core } from "../../core/wasm.js";
import { Printed } from "../watch/Printed.jsx";
import { watchPuzzle } from "./check-code.js";
import { Cause, Counterexample, Facts, Fault, Heading, Remarks, StepThrough } from "./parts.jsx";
import { useHuntText, useResultText } from "./text/index.js";

/** @import { Language } from "../../checker/harness/types.js" */
/** @import { Check, Code, Finished, Refused } from "./check-code.js" */

const WRITERS = { python: LANGUAGES.Python, javascript: LANGUAGES.JavaScript };

/** @param {number} bytes */
const megabytes = (bytes) => (bytes / 1e6).toFixed(1);

/** @param {{ language: Language }} props */
function Introduction({ language }) {
  const text = useResultText();
  const size = __SINGLE_FILE__ ? 0 : Object.values(__PYODIDE__.sizes).reduce((sum, bytes) => sum + bytes);
  return (
    <>
      <h3>{text.howTitle}</h3>
      <ol class="check-steps">
        {text.how.map((step) => (
          <li key={step}>{step}</li>
        ))}
      </ol>
      <p class="muted">
        {text.privacy} {language === "python" && text.pythonSize(megabytes(size))}
      </p>
    </>
  );
}

/** @param {{ language: Language, progress: NonNullable<Check["progress"]> }} props */
function Running({ language, progress }) {
  const text = useResultText();
  const hunt = useHuntText();
  let [title, detail, share] = [text.checking, "", /** @type {number | undefined} */ (undefined)];
  if (progress.phase === "starting") {
    title = text.starting(CODE_LANGUAGES[language].name);
  } else if (progress.phase === "downloading") {
    title = text.downloading;
    detail = text.megabytes(megabytes(progress.loaded), megabytes(progress.total));
    share = progress.loaded / progress.total;
  } else {
    detail = hunt.progress(progress);
    if (progress.phase === "searching") share = progress.cases / progress.total;
  }
  return (
    <>
      <h3>{title}</h3>
      <progress key={share === undefined} aria-label={text.progress} value={share} />
      <p class="muted">{detail}</p>
    </>
  );
}

export function UseJudge() {
  return (
    <button type="button" class="button" onClick={() => remember({ codeLanguage: "java" })}>
      {useResultText().useJudge}
    </button>
  );
}

/** @param {{ name: string, result: Refused, onRun: () => void, onFix?: (source: string) => void }} props */
function Problem({ name, result: { code, detail, line, source, output }, onRun, onFix }) {
  const text = useResultText();
  const [title, advice] = problemWords(text, code);
  const isSpaces = code === "syntax-error" && hasOddSpaces(source, line);
  return (
    <>
      <Heading tone="neutral">{title}</Heading>
      <p>{isSpaces ? text.oddSpaces : advice}</p>
      <Fault name={name} source={source} message={detail} line={line} />
      {["download-failed", "no-sandbox", "unexpected"].includes(code) && (
        <button type="button" class="button" onClick={onRun}>
          {text.retry}
        </button>
      )}
      {isSpaces && onFix && (
        <button type="button" class="button primary" onClick={() => onFix(withPlainSpaces(source))}>
          {text.mendSpaces}
        </button>
      )}
      {["missing-import", "old-runtime"].includes(code) && <UseJudge />}
      <Printed output={output} />
    </>
  );
}

/** @param {{ result: Finished }} props */
function Notices({ result: { report } }) {
  const hunt = useHuntText();
  return <Remarks remarks={report.remarks.map((remark) => hunt.notice(remark, report.limitMs))} />;
}

/** The puzzle whose run is on show, and the choice of another. @param {{ code: Code, check: Check, result: Finished }} props */
function Watched({ code, check: { chosen, failingRun, busy, finding }, result: { source, report } }) {
  const [text, { presets }] = [useResultText(), useWords()];
  const failure = report.counterexample;
  const puzzles = { example1: PRESETS.example1, example2: PRESETS.example2, opened: () => getState().puzzle };
  /** @type {[string, string][]} */
  const options = [
    ["example1", presets.example1],
    ["example2", presets.example2],
    ["opened", text.opened],
  ];
  const run = chosen ? chosen.run : failingRun;
  const other = useMemo(() => {
    if (!chosen?.run) return;
    const {
      puzzle,
      recording: { outcome },
    } = chosen.run;
    return {
      ...puzzle,
      expected: core().solve(puzzle.gameBoard, puzzle.table),
      got: outcome.kind === "answer" ? outcome.value : undefined,
    };
  }, [chosen]);
  const puzzle = other ?? failure;
  const outcome = other ? run?.recording.outcome : report.outcome;
  const isUnrecorded = !run?.recording.events.length;
  const isBusy = chosen ? chosen.busy : busy;
  let status = isUnrecorded
    ? text.unrecorded
    : !chosen && !finding && report.verdict === "wrong" && text.unsure;
  if (isBusy) status = run ? text.seeking : text.recording;
  const choice = (
    <div class="check-choice">
      <Select
        label={text.watched}
        value={chosen?.id ?? "failing"}
        options={failure ? [["failing", text.failing], ...options] : options}
        onChange={(id) => watchPuzzle({ ...code, source }, id, puzzles[/** @type {"opened"} */ (id)]?.())}
      />
      <p class="muted" role="status">
        {status}
      </p>
    </div>
  );
  if (!puzzle) return choice;
  return (
    <Counterexample
      puzzle={puzzle}
      facts={other ? [] : report.facts}
      failing={!other}
      odd={outcome?.kind === "odd" ? outcome.detail : undefined}
    >
      {choice}
    </Counterexample>
  );
}

/** @param {{ code: Code, check: Check, result: Finished }} props */
function Verdict({ code, check, result }) {
  const [text, hunt] = [useResultText(), useHuntText()];
  const { report, source, line, fixed } = result;
  const kind = headingOf(report);
  const message = report.outcome?.kind === "crashed" ? report.outcome.message : undefined;
  return (
    <>
      <div class="check-verdict">
        <Heading tone={report.counterexample ? "bad" : kind === "passed" ? "good" : "neutral"}>
          {text.headings[kind]}
        </Heading>
        <p>{hunt.verdict(report)}</p>
      </div>
      {fixed && <p class="check-fixed">{text.fixed}</p>}
      {report.verdict === "timeout" && <p>{hunt.timeout(report)}</p>}
      <Fault name={code.name} source={source} message={message} line={line} />
      {!report.counterexample && <Notices result={result} />}
      {(report.counterexample || check.chosen) && <Watched code={code} check={check} result={result} />}
    </>
  );
}

/** What there is to say and to copy beyond the verdict. @param {{ language: Language, check: Check }} props */
export function Details({ language, check: { result, chosen } }) {
  const text = useResultText();
  if (!result || !("report" in result)) return null;
  const { counterexample: puzzle, facts, suspects, traits } = result.report;
  const output = chosen?.run?.recording.outcome.output ?? result.report.outcome?.output ?? "";
  if (!puzzle && !output) return null;
  return (
    <section class="card check-result" aria-label={text.details}>
      <Printed output={output} puzzle={chosen?.run?.puzzle ?? puzzle} />
      {puzzle && (
        <>
          <h3>{text.failing}</h3>
          <Facts facts={facts} />
          <Cause puzzle={puzzle} suspects={suspects} traits={traits} />
          <div class="row">
            <StepThrough puzzle={puzzle} />
            <CopyButton text={() => WRITERS[language](puzzle)}>{text.copyCase}</CopyButton>
          </div>
          <div class="row check-fields">
            <span class="muted">{text.forJudge}</span>
            {Object.entries(judgeFields(puzzle)).map(([field, value]) => (
              <CopyButton key={field} text={value} label={text.copyField(field)}>
                {field}
              </CopyButton>
            ))}
          </div>
          <Notices result={result} />
        </>
      )}
    </section>
  );
}

/** A hunt that was cut short has not passed. @param {Finished["report"]} report */
function headingOf({ verdict, cancelled, remarks }) {
  if (verdict !== "passed") return verdict;
  if (cancelled) return "cancelled";
  const has = (/** @type {string} */ code) => remarks.some((remark) => remark.code === code);
  return has("no-full-size") ? "smallOnly" : has("unreached") ? "partly" : "passed";
}

/** @param {ReturnType<typeof useResultText>} text @param {string} code */
function problemWords({ problems }, code) {
  return problems[/** @type {keyof typeof problems} */ (code)] ?? problems.unexpected;
}

/** @param {{ code: Code, check: Check, onRun: () => void, onFix?: (source: string) => void }} props */
export function Result({ code, check, onRun, onFix }) {
  const text = useResultText();
  const { progress } = check;
  // "There is no code yet" stops being true by itself. Any other result stays, marked as old.
  const result = code.source.trim() && !check.result?.source.trim() ? undefined : check.result;
  const finished = result && "report" in result ? result : undefined;
  const refused = result && "code" in result ? result : undefined;
  // A screen reader hears the start and the end, and not each puzzle.
  const status = progress
    ? text.checking
    : (finished && text.headings[headingOf(finished.report)]) ||
      (refused && problemWords(text, refused.code)[0]);
  return (
    <section class="card check-result" aria-label={text.result}>
      <span class="visually-hidden" role="status">
        {status}
      </span>
      {result && result.source !== code.source && <p class="check-note">{text.stale}</p>}
      {progress && <Running language={code.language} progress={progress} />}
      {finished && <Verdict code={code} check={check} result={finished} />}
      {refused && <Problem name={code.name} result={refused} onRun={onRun} onFix={onFix} />}
      {!progress && !result && <Introduction language={code.language} />}
    </section>
  );
}
