import { grouped } from "../../../base/text/names.js";

export default {
  code: "Code",
  language: "Programming language",
  copyCode: "Copy the code",
  lines: "Lines of code. Up and Down choose a line, and Enter runs to its next step.",
  hint: "Click a line to run to its next step.",
  noStep: "No step of this run is on that line.",
  wrong: "Wrong on purpose: do not submit.",
  showChange: "Show the change",
  added: "added:",
  removed: "removed:",
  state: "State",
  variables: "Variables. Up and Down point at each coordinate in turn.",
  pointHint: "Point at a coordinate to see its cell.",
  /** @param {number} count */
  more: (count) => `${grouped(count)} more`,
};
