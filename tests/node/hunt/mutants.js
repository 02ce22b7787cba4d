// Every small, single change to a program in Python, JavaScript, Java or C++.

const SWAPS = [
  [" < ", " <= "],
  [" > ", " >= "],
  [" == ", " != "],
  [" === ", " !== "],
  [" + ", " - "],
  [" += ", " -= "],
  ["&& ", "|| "],
  ["and ", "or "],
  ["true", "false"],
  ["True", "False"],
  ["min", "max"],
  ["break", "continue"],
];

/** A pattern for some text, but not inside a longer word. */
function token(text) {
  const edge = (char) => (/\w/.test(char) ? "\\b" : "");
  return new RegExp(edge(text[0]) + text.replace(/[+|]/g, "\\$&") + edge(text.at(-1)), "g");
}

const OPERATORS = [
  ...SWAPS.flatMap(([a, b]) => [
    [token(a), () => b],
    [token(b), () => a],
  ]),
  [/\b\d+\b/g, (number) => `${Number(number) + 1}`],
  [/\b[1-9]\d*\b/g, (number) => `${Number(number) - 1}`],
  [/(?<=[([{]|, )-(?=\w)|!(?=\w)|\bnot /g, () => ""],
  [/ \+= /g, () => " = "],
];

/** A whole statement on one line that only changes something, and so can be dropped. */
const STATEMENT = /^(\s+)(?:[\w.[\]]+(?:\(.*\)| [-+]?= .*[^,([{]|\+\+|--)|continue|break|if .* continue);?$/;

/** @returns each mutant's whole `source`, and the number and new text of the line that differs */
export function mutants(source, language) {
  const lines = source.split("\n");
  return lines.flatMap((line, index) => {
    const text = line.replace(/\s+(# |\/\/ ).*/, "");
    if (/^\s*(#|\/\/|import |from |using |$)/.test(text)) return [];
    const versions = OPERATORS.flatMap(([pattern, change]) =>
      [...text.matchAll(pattern)].map(
        (found) => text.slice(0, found.index) + change(found[0]) + text.slice(found.index + found[0].length),
      ),
    );
    const indent = STATEMENT.exec(text)?.[1];
    if (indent && (language === "py" || text.endsWith(";")))
      versions.push(indent + (language === "py" ? "pass" : ";"));
    return versions.map((after) => ({
      line: index + 1,
      before: text.trim(),
      after: after.trim(),
      source: lines.with(index, after).join("\n"),
    }));
  });
}
