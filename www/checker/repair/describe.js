// A finding in words, for the page and the command alike.

import { format } from "../../base/text/sentence.js";
import { describeFunction } from "../contracts/describe.js";

/** @import { Finding } from "./repair.js" */
/** @typedef {{ repair: typeof import("./text/en.js").default, contracts: Parameters<typeof describeFunction>[1] }} Words */

/**
 * The card's headline has said which row fails, so this says only what is known of the place.
 * @param {Finding} finding @param {Words} words
 * @returns {{ title: string, detail: string, place: string, advice: string, proof: string }} The title has no full stop.
 */
export function describeFinding({ line, ground, function: holder, fix }, { repair, contracts }) {
  /** @type {Record<string, string>[]} */
  const [titles, details] = [repair.titles, repair.details];
  const plain = {
    title: titles[ground],
    detail: format(details[holder?.does ?? ground] ?? "", { name: holder?.name ?? "" }),
  };
  return {
    ...(holder?.breach ? describeFunction(holder, contracts) : plain),
    place: format(repair.places[ground], { line }),
    advice: fix ? repair.remedies[fix.remedy] : "",
    proof: fix ? (fix.whole ? repair.whole : repair.partial) : "",
  };
}
