// Tells which language a pasted solution is in, from how it declares `solution`.

/** @typedef {import("../../base/state/choices.js").CodeLanguage | "other"} Written */

/** @type {[Written, RegExp][]} */
const SIGNS = [
  ["python", /^[ \t]*def[ \t]+solution[ \t]*\([^)]*\)[^\n:{]*:/m],
  ["javascript", /\bfunction\s+solution\s*\(|\b(?:const|let|var)\s+solution\s*=/],
  ["cpp", /\bsolution\s*\(\s*(?:const\s+)?(?:std::)?vector\b|^[ \t]*using namespace\b/m],
  ["java", /\b(?:int|long|Integer)\s+solution\s*\(\s*(?:final\s+)?int\s*\w*\s*\[\]/],
  ["other", /\b(?:int|long|fun|func)\s+[sS]olution\s*\(/],
  // With no `solution` in sight, any function will do.
  ["python", /^[ \t]*def[ \t]+\w+[ \t]*\([^)]*\)[^\n:{]*:/m],
  ["cpp", /^[ \t]*#[ \t]*include[ \t]*[<"]/m],
  ["other", /^[ \t]*(?:using System|def \w+\(.*\)[ \t]*$)/m],
  ["java", /^[ \t]*(?:import java|public class)/m],
  ["javascript", /\bfunction\b[ \w]*\(|^[ \t]*(?:const|let)[ \t]+\w+[ \t]*=/m],
];

/**
 * @param {string} source
 * @returns {Written | undefined}
 */
export function detectLanguage(source) {
  const code = source.replace(/^[ \t]*(?:\/\/|#(?![ \t]*include)).*$/gm, "");
  return SIGNS.find(([, sign]) => sign.test(code))?.[0];
}
