// Just enough of a tokenizer to colour the listings, which have no strings or comments that span lines.

/** @import { Language } from "../../listings/splice.js" */
/** @typedef {{ text: string, kind?: "comment" | "keyword" | "literal" | "call" }} Token */

const BRACED = "break continue else for if return while";

/** @type {Record<Language, string[]>} */
const KEYWORDS = {
  py: "and break continue def else for from if import in is lambda not or return while yield".split(" "),
  js: `${BRACED} const function let new of yield`.split(" "),
  java: `${BRACED} boolean class final import int new public static var`.split(" "),
  cpp: `${BRACED} #include auto bool const int namespace size_t using`.split(" "),
};

const LITERAL = /^(?:\d|"|(?:true|false|null|True|False|None)$)/;
const TOKEN = /(?:# |\/\/).*|"[^"]*"|#?\w+|[^\w"#/]+|./g;

/**
 * @param {string} line
 * @param {Language} language
 * @returns {Token[]} Pieces that join up to `line` again.
 */
export function tokenize(line, language) {
  return Array.from(line.matchAll(TOKEN), ({ 0: text, index }) => {
    if (text.startsWith(language === "py" ? "# " : "//")) return { text, kind: "comment" };
    if (KEYWORDS[language].includes(text)) return { text, kind: "keyword" };
    if (LITERAL.test(text)) return { text, kind: "literal" };
    if (/^\w/.test(text) && line[index + text.length] === "(") return { text, kind: "call" };
    return { text };
  });
}
