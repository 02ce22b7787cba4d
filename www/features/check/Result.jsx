// What a check in the page has come to: not begun, under way, unable to run, passed or failed.

import { useLayoutEffect, useRef } from "preact/hooks";
import { judgeFields, LANGUAGES } from "../../base/text/formats.js";
import { CopyButton } from "../../base/ui/CopyButton.jsx";
import { editorFor } from "../../workbench/editor/CodeEditor.jsx";
import { Cause, Counterexample, Heading, Printed, Remarks, StepThrough } from "./Findings.jsx";
import { setDraft, useStore } from "./store.js";
import { useCheckText, useHuntText } from "./text/index.js";

/** @import { Counterexample as Failing } from "../../checker/report/types.js" */
/** @import { Language } from "./language.js" */
/** @import { Finished, Refused, Store } from "./store.js" */

const WRITERS = { python: LANGUAGES.Python, javascript: LANGUAGES.JavaScript };

/** @param {number} bytes */
const megabytes = (bytes) => (bytes / 1e6).toFixed(1);

/** @param {{ language: Language }} props */
function Introduction({ language }) {
  const text = useCheckText();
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

/** @param {NonNullable<Store["running"]>} props */
function Running({ language, progress }) {
  const text = useCheckText();
  const hunt = useHuntText();
  let [title, detail, share] = [text.checking, "", /** @type {number | undefined} */ (undefined)];
  if (progress.phase === "starting") {
    title = text.starting(text.tabs[language]);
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

/**
 * The language's own words, and the learner's line that they are about.
 * @param {{ language: Language, source: string, message?: string, line?: number }} props
 */
function Fault({ language, source, message, line }) {
  const text = useCheckText();
  if (!message && !line) return null;
  return (
    <div class="check-fault">
      {message && <p class="mono">{message}</p>}
      {line && (
        <p class="check-quote">
          <button type="button" class="link" onClick={() => editorFor(language).goToLine(line)}>
            {text.goToLine(line)}
          </button>
          <code>{source.split("\n")[line - 1]?.trim().slice(0, 200)}</code>
        </p>
      )}
    </div>
  );
}

/** @param {{ language: Language, result: Refused, onRun: () => void }} props */
function Problem({ language, result: { code, detail, line, source, output }, onRun }) {
  const text = useCheckText();
  const [title, advice] = problemWords(text, code);
  return (
    <>
      <Heading tone="neutral">{title}</Heading>
      <p>{advice}</p>
      <Fault language={language} source={source} message={detail} line={line} />
      {["download-failed", "no-sandbox", "unexpected"].includes(code) && (
        <button type="button" class="button" onClick={onRun}>
          {text.retry}
        </button>
      )}
      {code === "missing-import" && (
        <button type="button" class="button" onClick={() => setDraft({ tab: "other" })}>
          {text.useJudge}
        </button>
      )}
      <Printed output={output} />
    </>
  );
}

/** @param {{ language: Language, puzzle: Failing, report: Finished["report"] }} props */
function Failure({ language, puzzle, report: { facts, suspects, traits } }) {
  const text = useCheckText();
  return (
    <>
      <Counterexample puzzle={puzzle} facts={facts} />
      <Cause puzzle={puzzle} suspects={suspects} traits={traits} />
      <div class="row">
        <StepThrough puzzle={puzzle} primary={suspects.length === 0} />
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
    </>
  );
}

/** @param {{ language: Language, result: Finished }} props */
function Verdict({ language, result: { report, source, line, skipped, fixed } }) {
  const text = useCheckText();
  const hunt = useHuntText();
  const { verdict, counterexample, crash } = report;
  const kind = headingOf(report);
  const remarks = report.notices.map(hunt.notice);
  if (skipped.length > 0) remarks.push(text.skipped(skipped));
  const message = verdict === "timeout" && line ? text.stoppedAt : crash?.message;
  return (
    <>
      <Heading tone={counterexample ? "bad" : kind === "passed" ? "good" : "neutral"}>
        {text.headings[kind]}
      </Heading>
      <p>{hunt.verdict(report)}</p>
      {fixed && <p class="check-fixed">{text.fixed}</p>}
      <Fault language={language} source={source} message={message} line={line} />
      {counterexample && <Failure language={language} puzzle={counterexample} report={report} />}
      <Printed output={report.output} />
      <Remarks remarks={remarks} />
    </>
  );
}

/** A hunt that was cut short has not passed. @param {Finished["report"]} report */
function headingOf({ verdict, cancelled, unreached }) {
  if (verdict !== "passed") return verdict;
  if (cancelled) return "cancelled";
  return unreached.length > 0 ? "partly" : "passed";
}

/** @param {ReturnType<typeof useCheckText>} text @param {string} code */
function problemWords({ problems }, code) {
  return problems[/** @type {keyof typeof problems} */ (code)] ?? problems.unexpected;
}

/** @param {{ language: Language, onRun: () => void }} props */
export function Result({ language, onRun }) {
  const text = useCheckText();
  const { draft, results, running } = useStore();
  const section = useRef(/** @type {HTMLElement | null} */ (null));
  const source = draft[language].text;
  // "There is no code yet" stops being true by itself. Any other result stays, marked as old.
  const isMoot = running || (source.trim() && !results[language]?.source.trim());
  const result = isMoot ? undefined : results[language];
  const finished = result && "report" in result ? result : undefined;
  const refused = result && "code" in result ? result : undefined;
  const isStale = result && result.source !== source;
  useLayoutEffect(() => void section.current?.scrollTo(0, 0), [result]);
  // A screen reader hears the start and the end, and not each puzzle.
  const status = running
    ? text.checking
    : (finished && text.headings[headingOf(finished.report)]) ||
      (refused && problemWords(text, refused.code)[0]);
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard must reach it.
    <section class="card check-result" aria-label={text.result} tabIndex={0} ref={section}>
      <span class="visually-hidden" role="status">
        {status}
      </span>
      {isStale && <p class="check-note">{text.stale}</p>}
      {running && <Running {...running} />}
      {finished && <Verdict language={language} result={finished} />}
      {refused && <Problem language={language} result={refused} onRun={onRun} />}
      {!running && !result && <Introduction language={language} />}
    </section>
  );
}
