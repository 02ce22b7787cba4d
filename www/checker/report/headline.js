// The one thing to read first: what the code does, and where to look. It concerns the first failed row.

import { format } from "../../base/text/sentence.js";
import { isOverflow } from "../harness/overflow.js";
import { bordersText, countText, joined, nameOf, rowOf, timeText, wrongPoses } from "./phrases.js";

/** @import { Card, Report, Row, Skill, Words } from "./types.js" */
/** @typedef {keyof Words["looks"]} Look */
/**
 * What to say, by its names in the words. With no title, one is made from the row and how it fails.
 * @typedef {{ title?: keyof Words["titles"], look?: Look, values?: Record<string, string | number> }} Choice
 */

/** Where a feature that a row's failures share points. @type {{ [skill in Skill]?: Record<string, Look> }} */
const LOOKS = {
  "same-place": {
    block: "block",
    lone: "lone",
    lopsided: "unturned",
    turnable: "unturned",
    "step-up": "directions",
    "open-corner": "origin",
    oblong: "sides",
    tall: "sides",
    wide: "sides",
    long: "fixed",
  },
  turned: { block: "block", oblong: "sides", tall: "sides", wide: "sides" },
  different: { larger: "sizes", smaller: "sizes" },
  edges: { facing: "wraps" },
  neighbours: { touching: "diagonal", boxed: "cut" },
  far: { twins: "joined" },
};

/** @param {Row} row @param {string} name */
const shares = (row, name) => row.shared.some((feature) => nameOf(feature) === name);

/** The row's own way of failing, unless it only echoes one above. @param {Card} card @param {Skill} skill */
function effectOf(card, skill) {
  const row = rowOf(card, skill);
  return row?.quiet ? null : row?.effect;
}

/** @param {NonNullable<Card["miscount"]>} rule @returns {Choice} */
function forMiscount(rule) {
  const values = "by" in rule ? { by: Math.abs(rule.by) } : rule;
  switch (rule.kind) {
    case "always":
      if (rule.value === 0) return { title: "nothing", look: "nothing" };
      return { title: rule.value === -1 ? "template" : "always", look: "template", values };
    case "always-off":
      return {
        title: rule.by < 0 ? "alwaysLow" : "alwaysHigh",
        look: rule.by === -1 ? "start" : "sum",
        values,
      };
    case "off":
      return { title: rule.by < 0 ? "low" : "high", look: "sum", values };
    case "nothing":
      return { title: "nothing", look: "nothing" };
    case "template":
      return { title: "templateInPlace", look: "template" };
    default:
      return { title: rule.kind, look: "sum", values };
  }
}

/** @param {Row} row @param {Card} card @param {Words} words @returns {Choice} */
function forTurned(row, card, words) {
  if (row.effect !== "empty") return {};
  // A turn that scrambles a shape makes a mirror image now and then, by chance.
  const mirrored = rowOf(card, "mirrored");
  const isOften = mirrored && mirrored.failed * 8 >= mirrored.tried;
  if (isOften && effectOf(card, "mirrored") === "over") return { title: "missesAndFlips", look: "turn" };
  if (row.failed === row.tried) return { title: "missesTurned", look: "noTurn" };
  const missed = wrongPoses(row)?.filter((pose) => pose < 4) ?? [];
  if (missed.length === 0 || missed.length === 3) return { title: "missesSomeTurned" };
  const angles = missed.map((turns) => `${90 * turns}°`);
  return { title: "missesAngles", look: "rounds", values: { angles: joined(angles, words.either) } };
}

/** @param {Row} row @param {Card} card @returns {Choice} */
function forMisfit(row, card) {
  if (row.effect === "under") return { title: "notZero", look: "template" };
  if (row.effect !== "over") return {};
  if (row.skill === "different")
    return {
      title: shares(row, "larger") ? "largerHole" : shares(row, "smaller") ? "smallerHole" : "otherShape",
    };
  if (effectOf(card, "different") === "over") return { title: "anyShape", look: "different" };
  return { title: "flips", look: row.failed === row.tried ? "flip" : undefined };
}

/** @param {Row} row @returns {Choice} */
function forRepeats(row) {
  if (row.effect === "empty" || row.effect === "under") return { title: "repeatsLow", look: "lost" };
  if (row.effect !== "over") return {};
  if (shares(row, "spare-holes")) return { title: "spareHoles", look: "usedPiece" };
  return shares(row, "spare-pieces")
    ? { title: "sparePieces", look: "filledHole" }
    : { title: "repeatsHigh" };
}

/** @param {Report} report @param {Row} row @param {Words} words @returns {Choice} */
function choose({ card, remarks, cause, outcome }, row, words) {
  if (remarks.some(({ code }) => code === "flaky")) return { title: "flaky", look: "flaky" };
  if (card.miscount) return forMiscount(card.miscount);
  if (cause === "slow" && row.effect === "hung") return { title: "slow", look: "speed" };
  if (row.effect === "hung" && row.skill === "speed") return { look: "sudden" };
  if (row.effect === "hung")
    return { look: isAnyMisfit(row, card) ? "noFit" : row.skill === "same-place" ? "endless" : "movesOn" };
  if (row.effect === "no-integer") return { look: "returns" };
  if (row.effect === "crashed") return { look: isOverflow(outcome) ? "endless" : "error" };
  if (row.quiet) return { look: "crowded" };
  switch (row.skill) {
    case "same-place":
      return row.effect === "empty" ? { title: "missesShapes" } : {};
    case "moved":
      return row.effect === "empty" ? { title: "missesMoved" } : {};
    case "turned":
      return forTurned(row, card, words);
    case "mirrored":
    case "different":
      return forMisfit(row, card);
    case "repeats":
      return forRepeats(row);
    default:
      return {};
  }
}

/** A mirror image is only the first piece that does not fit. @param {Row} row @param {Card} card */
const isAnyMisfit = (row, card) =>
  row.skill === "mirrored" && rowOf(card, "different")?.effect === row.effect;

/** @param {Row} row @param {Card} card @param {Words} words */
function whenText(row, card, words) {
  const { when } = words;
  const [feature] = row.shared;
  if (row.quiet?.kind === "apart") return when.apart;
  if (isAnyMisfit(row, card)) return when.misfit;
  if (row.skill === "same-place" && row.failed < row.tried) return when.someShapes;
  if (feature?.kind === "borders")
    return format(when.borders, { borders: bordersText(feature.borders, words) });
  if (feature?.kind === "close") return when[feature.how];
  return when[feature?.kind === "facing" ? "facing" : row.skill];
}

/** What went well first, if all of it was tried. @param {Row} row @param {Card} card @param {Words} words */
function leadText(row, { rows }, { leads }) {
  const above = rows.slice(0, rows.indexOf(row));
  if (above.length === 0 || above.some(({ tried }) => tried === 0)) return "";
  return row.skill === "moved" || row.skill === "turned" ? leads[row.skill] : leads.above;
}

/** A hunt that was cut short has not passed. @param {Report} report @param {Words} words */
function passOf({ cases, cancelled, remarks, growth }, words) {
  const { passes } = words;
  const has = (/** @type {string} */ code) => remarks.some((remark) => remark.code === code);
  const gap = has("no-full-size") ? passes.smallOnly : has("unreached") && passes.partly;
  const full = growth.find(({ size }) => size === 50);
  const counted = [
    format(passes.count, { count: countText(cases) }),
    ...(full ? [format(passes.time, { time: timeText(full.ms, words) })] : []),
  ];
  return {
    tone: /** @type {Headline["tone"]} */ (cancelled || gap ? "neutral" : "good"),
    title: cancelled ? passes.cancelled : gap || passes.passed,
    lead: cases > 0 ? counted.join(" ") : passes.none,
    look: cases > 0 ? passes.noProof : "",
  };
}

/** @typedef {{ tone: "good" | "bad" | "neutral", title: string, lead: string, look: string }} Headline */

/** @param {Report} report @param {Words} words @returns {Headline} */
export function headlineOf(report, words) {
  const { card } = report;
  const row = rowOf(card, card.first);
  if (!row) return passOf(report, words);
  const { title, look, values } = choose(report, row, words);
  const effect = row.effect && row.effect in words.fails ? row.effect : "wrong";
  const fails = words.fails[/** @type {keyof Words["fails"]} */ (effect)];
  // A feature that passes have too may be chance, so it points nowhere.
  const pointed = row.isExact
    ? row.shared.map((feature) => LOOKS[row.skill]?.[nameOf(feature)]).find(Boolean)
    : undefined;
  return {
    tone: "bad",
    title: title ? format(words.titles[title], values) : format(fails, { when: whenText(row, card, words) }),
    lead: title === "flaky" ? "" : leadText(row, card, words),
    look: words.looks[look ?? pointed ?? row.skill],
  };
}
