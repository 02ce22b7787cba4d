// Turns a learner's JavaScript into a script for run.js: imports and exports become plain statements,
// and leftover tests are blanked. Every line keeps its number. Nothing here runs the code.

const NAME = "[\\p{ID_Start}_$][\\p{ID_Continue}$]*";
const TEST_NAMES = ["solution", "prompt", "readline", "describe", "test", "it", "assert", "expect"];
const TERMINAL = /\b(readFileSync|createInterface|process\s*\.\s*(stdin|exit))\b/;
const FUNCTION = new RegExp(
  `^((async\\s+)?function|class)\\b|^((const|let|var)\\s+)?${NAME}\\s*=\\s*(async\\s+)?(function\\b|(\\([^()]*\\)|${NAME})\\s*=>)`,
  "u",
);
const LITERALS =
  /\/\/.*|\/\*[\s\S]*?\*\/|"(\\[\s\S]|[^"\\\n])*"|'(\\[\s\S]|[^'\\\n])*'|`(\\[\s\S]|\$\{[^{}]*\}|[^`\\])*`|(?<=([(,=:[!&|?;{]|\breturn)\s*)\/(\\.|\[(\\.|[^\]\\\n])*\]|[^/\\\n[])+\//g;

/** @param {string} text */
const blank = (text) => text.replace(/[^\n]/g, " ");

/** The code with comments and the insides of literals blanked. @param {string} source */
function mask(source) {
  return source.replace(LITERALS, (text) =>
    /^\/[/*]/.test(text) ? blank(text) : `[${blank(text.slice(1, -1))}]`,
  );
}

/** The engine's complaint about `code`, if it has one. @param {string} code */
function syntaxError(code) {
  try {
    new Function(code);
  } catch (error) {
    return String(error);
  }
}

/**
 * Browsers give no line for a syntax error, so drop lines from the end until the complaint changes.
 * @param {string} script
 * @returns {import("./types.js").Problem}
 */
function locate(script) {
  // Unlike `new Function`, `eval` adds no closing brace of its own. The throw keeps it from running.
  const parse = new Function(
    "code",
    "try { eval('throw 0;' + code); } catch (error) { return String(error); }",
  );
  const lines = script.trimEnd().split("\n");
  const detail = parse(script);
  let line = lines.length;
  if (/end of (input|script)|missing \}/i.test(detail))
    return { kind: "cannot-run", code: "syntax-error", detail, line };
  while (line > 1 && parse(lines.slice(0, line - 1).join("\n")) === detail) line--;
  return { kind: "cannot-run", code: "syntax-error", detail, line };
}

/** @param {string} clause Such as `fs, { readFileSync as read }`. @param {string} from */
function importAsRequire(clause, from) {
  const [whole, named] = clause.replace(/\*\s*as\s/, "").split(/(?=\{)/);
  const targets = [whole.trim().replace(/,$/, ""), named].filter(Boolean);
  return targets.map((target) => `const ${target.replace(/\sas\s/g, ": ")} = require(${from});`).join("");
}

/** @param {string} source */
function withoutModuleSyntax(source) {
  return source
    .replace(/^#!.*/, "")
    .replace(/^[ \t]*import\s+([\w$*{][^"'`;()]*?)\s*from\s*("[^"]+"|'[^']+')/gm, (_, clause, from) =>
      importAsRequire(clause, from),
    )
    .replace(/^[ \t]*export\s*\{[^}]*\}/gm, (text) => {
      const renamed = /([\w$]+)\s+as\s+solution\b/.exec(text);
      return (renamed ? `exports.solution = ${renamed[1]};` : "") + blank(text);
    })
    .replace(/^[ \t]*export +default +(?=(async +)?(function|class) +[\w$])/gm, "")
    .replace(/^[ \t]*export +default\b/gm, ";module.exports =")
    .replace(/^[ \t]*export +(?=(async|function|class|const|let|var)\b)/gm, "");
}

/**
 * The top-level statements: `text` as written, and `code` masked. The engine confirms each end.
 * @param {string} source
 */
function statements(source) {
  const masked = mask(source);
  const found = [];
  let [start, depth] = [0, 0];
  for (const { 0: mark, index } of `${masked}\n`.matchAll(/[()[\]{};\n]/g)) {
    if ("([{".includes(mark)) depth++;
    if (")]}".includes(mark)) depth--;
    if (depth > 0 || !";\n}".includes(mark)) continue;
    const code = masked.slice(start, index + 1).trim();
    const closed = mark === ";" || (/^(function|class)\b/.test(code) && code.endsWith("}"));
    const goesOn = closed ? /^\s*else\b/ : /^\s*([-+*/%&|^?:.,=<>([;]|(else|catch|finally|in|instanceof)\b)/;
    const text = source.slice(start, index + 1);
    if (!code || goesOn.test(masked.slice(index + 1)) || syntaxError(text)) continue;
    const first = start + masked.slice(start).search(/\S/);
    found.push({ text, code, line: source.slice(0, first).split("\n").length });
    start = index + 1;
  }
  return [...found, { text: source.slice(start), code: "", line: 0 }];
}

/** Every name in `code`, but for properties. @param {string} code @returns {string[]} */
function namesIn(code) {
  const pattern = new RegExp(`(?<![\\p{ID_Continue}$]|(?<!\\.)\\.\\s*)${NAME}`, "gu");
  return code.replace(/(?<=[{,]\s*)[\w$]+\s*:/g, "").match(pattern) ?? [];
}

/** The names that a top-level statement gives a value to. @param {string} code */
function namesBound(code) {
  const declared = new RegExp(`^(?:async\\s+)?(?:function|class)[\\s*]+(${NAME})`, "u").exec(code);
  if (declared) return [declared[1]];
  const assigned = new RegExp(`^(?:(?:const|let|var)\\b([^=]*)|(${NAME})\\s*)=`, "u").exec(code);
  return namesIn(assigned?.[1] ?? assigned?.[2] ?? "");
}

/** Whether a statement uses one of `names` from outside itself. @param {string} code @param {Set<string>} names */
function mentions(code, names) {
  const locals = code.match(
    /\b(const|let|var)\b\s*(\[[^\]]*\]|\{[^}]*\}|[^\s=;]+)|\([^()]*\)\s*=>|[\w$]+\s*=>|function[^()]*\([^()]*\)/g,
  );
  const own = namesIn((locals ?? []).join(" "));
  return TERMINAL.test(code) || namesIn(code).some((name) => names.has(name) && !own.includes(name));
}

/** The names whose use marks a test: `solution`, and each function that leads to it. @param {string[]} codes */
function testNames(codes) {
  const functions = codes.filter((code) => FUNCTION.test(code));
  const bound = codes.filter((code) => !code.includes("require")).flatMap(namesBound);
  const names = new Set(["solution", ...TEST_NAMES.filter((name) => !bound.includes(name))]);
  for (let size = 0; size < names.size; ) {
    size = names.size;
    for (const code of functions) if (mentions(code, names)) names.add(namesBound(code)[0]);
  }
  return names;
}

/** @param {string} code @param {Set<string>} names */
function isLeftover(code, names) {
  if (FUNCTION.test(code) || namesBound(code).includes("solution")) return false;
  if (/^if\s*\(\s*(require\.main|typeof (module|exports))\b/.test(code)) return false;
  if (/^(module\s*\.\s*)?exports\b|^[\w$.]+\.prototype\.[\w$]+\s*=/.test(code)) return false;
  return /^console\s*\.\s*\w+\s*\(/.test(code) || mentions(code, names);
}

/** @param {string} source @returns {import("./types.js").Prepared} */
export function prepare(source) {
  const plain = withoutModuleSyntax(source.replace(/\r\n?/g, "\n"));
  if (syntaxError(plain)) return { script: "", skipped: [], problem: locate(plain) };
  const all = statements(plain);
  const names = testNames(all.map(({ code }) => code));
  const skipped = new Set();
  const parts = all.map(({ text, code, line }) => {
    if (!isLeftover(code, names)) return text;
    for (const name of namesBound(code)) names.add(name);
    skipped.add(line);
    return `;${blank(text)}`;
  });
  return { script: parts.join(""), skipped: [...skipped] };
}
