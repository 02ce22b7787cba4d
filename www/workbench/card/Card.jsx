// The report card, from a hunt in the page or from the kit: a headline, the rows, and one row opened.

import { useRenderAgain } from "../../base/state/render-again.js";
import { CopyButton } from "../../base/ui/CopyButton.jsx";
import { headlineOf } from "../../checker/report/headline.js";
import { noticeText } from "../../checker/report/notices.js";
import { quietText } from "../../checker/report/pattern.js";
import { resultOf, rowOf } from "../../checker/report/phrases.js";
import { mendedRows, noteAttempt } from "./history.js";
import { OpenPuzzle, OpenRow } from "./OpenRow.jsx";
import { Practise, ToMethods } from "./Practise.jsx";
import { Heading, Remarks } from "./parts.jsx";
import { blogPost } from "./post.js";
import { useCardText, useReportText } from "./text/index.js";
import "./card.css";

/** @import { ComponentChildren } from "preact" */
/** @import { Report, Row, Sample, Skill } from "../../checker/report/types.js" */
/** @typedef {{ skill: Skill, picked?: Sample }} Place */

/** Where each card was left, for when the learner comes back from another view. @type {WeakMap<Report, Place>} */
const places = new WeakMap();

/** @param {{ report: Report, children?: ComponentChildren }} props */
export function Headline({ report, children }) {
  const { tone, title, lead, look } = headlineOf(report, useReportText());
  return (
    <header class="report-head">
      <Heading tone={tone} verdict={report.verdict}>
        {title}
      </Heading>
      {children ?? (
        <p class="muted">
          {lead} {look}
        </p>
      )}
    </header>
  );
}

/** @param {{ report: Report, open: Row, mended: Skill[], onOpen: (skill: Skill) => void }} props */
function Rows({ report: { card }, open, mended, onOpen }) {
  const [text, words] = [useCardText(), useReportText()];
  return (
    <ul class="report-rows" aria-label={text.rows}>
      {card.rows.map((row) => {
        const { skill } = row;
        const quiet = skill !== card.first && quietText(row, card, words);
        const isMended = mended.includes(skill);
        return (
          <li key={skill}>
            <button
              type="button"
              class={quiet ? "quiet" : isMended ? "mended" : ""}
              data-testid="skill"
              data-skill={skill}
              data-result={resultOf(row)}
              aria-current={row === open}
              onClick={() => onOpen(skill)}
            >
              {words.skills[skill]}
              <span class="visually-hidden">: {text.results[resultOf(row)]}</span>{" "}
              {(quiet || isMended) && <small>{quiet || text.nowPasses}</small>}
            </button>
          </li>
        );
      })}
    </ul>
  );
}

/**
 * @param {object} props
 * @param {Report} props.report
 * @param {import("./OpenRow.jsx").Code} props.code The code that was checked.
 * @param {string} [props.current] The code as it now stands, if that may differ.
 * @param {import("./history.js").Fix} [props.fix] An edit that was offered, for the blog post.
 * @param {boolean} [props.isEarly] The hunt is still filling the card in.
 * @param {ComponentChildren} [props.actions] Buttons for the foot.
 * @param {ComponentChildren} [props.children] Under the rows.
 */
export function Card({ report, code, current = code.source, fix, isEarly, actions, children }) {
  const [text, words] = [useCardText(), useReportText()];
  const renderAgain = useRenderAgain();
  const { card, counterexample } = report;
  const history = isEarly ? undefined : noteAttempt(code.name, { report, source: code.source, fix });
  const { skill, picked } = places.get(report) ?? { skill: card.first ?? "speed" };
  const open = rowOf(card, skill) ?? card.rows[0];
  /** @param {Place} place */
  function go(place) {
    places.set(report, place);
    renderAgain();
  }
  const remarks = isEarly ? [] : report.remarks.map((remark) => noticeText(remark, report.limitMs, words));
  const mended = history ? mendedRows(history) : [];
  // A row that has turned green says so itself.
  const isPuzzleMended = report.mended && mended.length === 0;
  const isWhole = headlineOf(report, words).tone === "good";
  return (
    <div class="report">
      <Headline report={report} />
      <div class="report-body">
        <Rows report={report} open={open} mended={mended} onOpen={(skill) => go({ skill })} />
        <OpenRow report={report} row={open} picked={picked} onPick={(picked) => go({ skill, picked })} />
      </div>
      <OpenPuzzle report={report} row={open} code={code} picked={picked} />
      {(remarks.length > 0 || isPuzzleMended || children) && (
        <div class="report-notes">
          {isPuzzleMended && <p class="check-fixed">{text.mended}</p>}
          <Remarks remarks={remarks} />
          {children}
        </div>
      )}
      <footer class="row">
        {counterexample && <Practise row={open.failed > 0 ? open : (rowOf(card, card.first) ?? open)} />}
        {isWhole && (
          <>
            <CopyButton class="primary" text={code.source}>
              {text.submit}
            </CopyButton>
            <ToMethods />
          </>
        )}
        {actions}
        {history && report.cases > 0 && (
          <CopyButton
            class="quiet"
            text={() => blogPost(history, current, { language: code.language, text, words })}
          >
            {text.copyPost}
          </CopyButton>
        )}
      </footer>
    </div>
  );
}
