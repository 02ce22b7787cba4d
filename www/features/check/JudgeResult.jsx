// What the judge's pasted output says about a solution.

import { useMemo, useState } from "preact/hooks";
import { recoverFrom } from "../../base/state/recovery.js";
import { useWords } from "../../base/state/words.js";
import { LANGUAGES } from "../../base/text/formats.js";
import { CopyButton } from "../../base/ui/CopyButton.jsx";
import { Preview } from "../../viewer/stage/Preview.jsx";
import {
  Cause,
  Counterexample,
  Facts,
  Heading,
  Remarks,
  StepThrough,
} from "../../workbench/result/Findings.jsx";
import { useResultText } from "../../workbench/result/text/index.js";
import { readJudgeOutput } from "./judge-output.js";
import { useCheckText } from "./text/index.js";

/** @import { Reading, Test } from "./judge-output.js" */

const COPY_AS = /** @type {const} */ (["Java", "C++"]);

/** @param {{ reading: Reading }} props */
function Failures({ reading: { failures, answered, suspects, missing, tests } }) {
  const text = { ...useCheckText(), ...useResultText() };
  const [chosen, choose] = useState(0);
  const { gameBoard, table, expected, got, facts } = failures[chosen];
  const puzzle = useMemo(() => ({ gameBoard, table, expected, got }), [chosen]);
  return (
    <>
      <Heading tone="bad">{text.headings.wrong}</Heading>
      <p>{text.judge.wrong(failures.length, answered)}</p>
      <fieldset class="row" aria-label={text.judge.failing}>
        {failures.map(({ index }, at) => (
          <button
            key={index}
            type="button"
            class="button"
            aria-pressed={at === chosen}
            onClick={() => choose(at)}
          >
            {text.judge.test(tests[index].number)}
          </button>
        ))}
      </fieldset>
      <Counterexample puzzle={puzzle} facts={facts} />
      <Facts facts={facts} />
      {/* With cases missing, it is not known that no mistake fits. */}
      {(suspects.length > 0 || missing.length === 0) && <Cause puzzle={puzzle} suspects={suspects} />}
      <div class="row">
        <StepThrough puzzle={puzzle} />
        {COPY_AS.map((name) => (
          <CopyButton key={name} text={() => LANGUAGES[name](puzzle)}>
            {text.judge.copyAs(name)}
          </CopyButton>
        ))}
      </div>
    </>
  );
}

/** @param {{ test: Test }} props */
function Unanswered({ test: { gameBoard, table } }) {
  const text = { ...useCheckText(), ...useResultText() };
  const puzzle = useMemo(() => ({ gameBoard, table }), [gameBoard, table]);
  return (
    <>
      <Heading tone="neutral">{text.judge.unanswered}</Heading>
      <p>{text.judge.unansweredHow}</p>
      <div class="check-puzzle">
        <Preview puzzle={puzzle} />
      </div>
      <StepThrough puzzle={puzzle} />
    </>
  );
}

/** @param {{ reading: Reading }} props */
function Diagnosis({ reading }) {
  const { judge, headings } = { ...useCheckText(), ...useResultText() };
  const words = useWords();
  const { tests, isCut, failures, answered, missing, outside, notices } = reading;
  const unanswered = tests.filter(({ got }, index) => got === undefined && !outside.includes(index));
  const smallest = unanswered.toSorted((a, b) => a.table.length - b.table.length)[0];
  const remarks = [
    isCut && judge.cut(tests.length),
    unanswered.length > 0 && judge.noAnswers(unanswered.map((test) => test.number)),
    missing.length > 0 && judge.missing(missing.map((index) => index + 1)),
    outside.length > 0 && judge.outside(outside.map((index) => tests[index].number)),
    ...notices.map((notice) => words.notice(notice)),
  ];
  let verdict = <Failures reading={reading} />;
  if (failures.length === 0 && smallest) verdict = <Unanswered test={smallest} />;
  else if (failures.length === 0) {
    verdict = (
      <>
        <Heading tone={missing.length > 0 ? "neutral" : "good"}>
          {missing.length > 0 ? headings.partly : headings.passed}
        </Heading>
        {answered > 0 && <p>{judge.passed(answered)}</p>}
      </>
    );
  }
  return (
    <>
      {verdict}
      <Remarks remarks={remarks.filter((remark) => remark !== false)} />
    </>
  );
}

/** @param {string} output @returns {{ reading?: Reading, error?: unknown, trapped?: boolean }} */
function read(output) {
  try {
    return output.trim() ? { reading: readJudgeOutput(output) } : {};
  } catch (error) {
    return recoverFrom(error) ? { trapped: true } : { error };
  }
}

/** @param {{ output: string }} props */
export function JudgeResult({ output }) {
  const text = { ...useCheckText(), ...useResultText() };
  const words = useWords();
  const [tries, setTries] = useState(0);
  const { reading, error, trapped } = useMemo(() => read(output), [output, tries]);
  return (
    <section class="card check-result" aria-label={text.result} aria-live="polite">
      {reading && <Diagnosis key={output} reading={reading} />}
      {trapped && (
        <>
          <Heading tone="neutral">{text.problems.unexpected[0]}</Heading>
          <p>{text.problems.unexpected[1]}</p>
          <button type="button" class="button" onClick={() => setTries(tries + 1)}>
            {text.retry}
          </button>
        </>
      )}
      {error !== undefined && (
        <>
          <Heading tone="neutral">{text.judge.unread}</Heading>
          <p>{text.judge.unreadHow}</p>
          <p class="check-fault">{words.failure(error)}</p>
        </>
      )}
      {!output.trim() && (
        <>
          <h3>{text.judge.introTitle}</h3>
          <p>{text.judge.intro}</p>
        </>
      )}
    </section>
  );
}
