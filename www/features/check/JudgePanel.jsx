// For languages that can't run here: our cases go to the judge's own page, and its output comes back.

import { useMemo } from "preact/hooks";
import { SLOW_TO_SHOW } from "../../base/state/reading.js";
import { judgeFields } from "../../base/text/formats.js";
import { CopyButton } from "../../base/ui/CopyButton.jsx";
import { judgeCases } from "../../checker/driver/judge.js";
import { JudgeResult } from "./JudgeResult.jsx";
import { getStore, setStore, useStore } from "./store.js";
import { useCheckText } from "./text/index.js";

const PROBLEM = "https://school.programmers.co.kr/learn/courses/30/lessons/84021";
const COMMANDS = "npm run build\nnode www/cli/main.js check Solution.java";

/**
 * A copied field keeps a tick, so that the learner finds their place after each trip to the other tab.
 * @param {{ number: number, field: string, value: string }} props
 */
function Field({ number, field, value }) {
  const { judge } = useCheckText();
  const id = `${number} ${field}`;
  const isCopied = useStore().copied.includes(id);
  // The answer is quicker to type than to copy, so it shows.
  const name = field === "Return" ? `${field} ${value}` : field;
  function take() {
    if (!isCopied) setStore({ copied: [...getStore().copied, id] });
    return value;
  }
  return (
    <CopyButton text={take} label={judge.copy(name, number)} class={isCopied ? "check-copied" : ""}>
      {name}
    </CopyButton>
  );
}

function Cases() {
  const { judge } = useCheckText();
  const cases = useMemo(judgeCases, []);
  return (
    <>
      <h3>{judge.add(cases.length)}</h3>
      <p>{judge.addHow}</p>
      <ul class="check-cases">
        {cases.map((testCase, index) => (
          <li key={index}>
            <span>{judge.case(index + 1)}</span>
            {Object.entries(judgeFields(testCase)).map(([field, value]) => (
              <Field key={field} number={index + 1} field={field} value={value} />
            ))}
          </li>
        ))}
      </ul>
    </>
  );
}

/** @param {ClipboardEvent | DragEvent} event */
function divertLongText(event) {
  const data = "clipboardData" in event ? event.clipboardData : event.dataTransfer;
  const longOutput = data?.getData("text/plain") ?? "";
  if (longOutput.length <= SLOW_TO_SHOW) return;
  event.preventDefault();
  setStore({ longOutput });
}

function OutputBox() {
  const { judge } = useCheckText();
  const { judgeOutput, longOutput } = useStore();
  const write = (/** @type {string} */ text) => setStore({ judgeOutput: text, longOutput: "" });
  return (
    <>
      <textarea
        aria-label={judge.output}
        placeholder={"테스트 1\n입력값 〉 [[1, 1, 0, …\n기댓값 〉 14\n실행 결과 〉 …"}
        rows={4}
        wrap="off"
        spellcheck={false}
        value={judgeOutput}
        onInput={(event) => write(event.currentTarget.value)}
        onPaste={divertLongText}
        onDrop={divertLongText}
      />
      {longOutput && <p class="check-note">{judge.notShown}</p>}
      <button type="button" class="link" onClick={() => write("")}>
        {judge.clear}
      </button>
    </>
  );
}

function Command() {
  const { judge } = useCheckText();
  return (
    <div class="card check-command">
      <h3>{judge.command}</h3>
      <p class="muted">{judge.commandHow}</p>
      <div>
        <pre>{COMMANDS}</pre>
        <CopyButton text={COMMANDS} label={judge.copyCommand} />
      </div>
    </div>
  );
}

export function JudgePanel() {
  const text = useCheckText();
  const { judge } = text;
  const { judgeOutput, longOutput } = useStore();
  return (
    <>
      <div class="card check-judge">
        <ol class="check-steps">
          <li>
            <h3>{judge.open}</h3>
            <p>
              {judge.openHow}{" "}
              <a href={PROBLEM} target="_blank" rel="noreferrer">
                {judge.link}
              </a>
            </p>
          </li>
          <li>
            <Cases />
          </li>
          <li>
            <h3>{judge.run}</h3>
            <p>{judge.runHow}</p>
            <OutputBox />
          </li>
        </ol>
      </div>
      <div class="check-side">
        <JudgeResult output={longOutput || judgeOutput} />
        <Command />
      </div>
    </>
  );
}
