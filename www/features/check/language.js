// Tells which language a pasted solution is in, from how it declares `solution`.

/** @typedef {"python" | "javascript"} Language The languages that run in the page. */
/** @typedef {Language | "other"} Tab */

/** @type {[Tab, RegExp][]} */
const SIGNS = [
  ["python", /^[ \t]*def[ \t]+solution[ \t]*\([^)]*\)[^\n:{]*:/m],
  ["javascript", /\bfunction\s+solution\s*\(|\b(?:const|let|var)\s+solution\s*=/],
  ["other", /\b(?:int|long|Integer|fun|func)\s+[sS]olution\s*\(|^[ \t]*#[ \t]*include[ \t]*[<"]/m],
  // With no `solution` in sight, any function will do.
  ["python", /^[ \t]*def[ \t]+\w+[ \t]*\([^)]*\)[^\n:{]*:/m],
  ["other", /^[ \t]*(?:import java|using namespace|using System|public class|def \w+\(.*\)[ \t]*$)/m],
  ["javascript", /\bfunction\b[ \w]*\(|^[ \t]*(?:const|let)[ \t]+\w+[ \t]*=/m],
];

/**
 * @param {string} source
 * @returns {Tab | undefined}
 */
export function detectLanguage(source) {
  const code = source.replace(/^[ \t]*(?:\/\/|#(?![ \t]*include)).*$/gm, "");
  return SIGNS.find(([, sign]) => sign.test(code))?.[0];
}
