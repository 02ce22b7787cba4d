// Tells when a failure may come from a toolchain that is older than the judge's, and not from the code.

/** @import { Toolchain } from "./types.js" */

/**
 * What the judge is reported to run, and the signs of what each version brought, in an error or its line.
 * A version of Python is written as 313 for 3.13. `run.js` notices by itself what Node lacks.
 * @type {Record<Toolchain["name"], { judge: string, signs: [version: number, sign: RegExp][] }>}
 */
const TOOLCHAINS = {
  Python: {
    judge: "Python 3.13 or later",
    signs: [
      [
        309,
        /'(type|ABCMeta)' object is not subscriptable|'(cache|lcm|removeprefix|removesuffix)'|^graphlib|for \|=?: 'dict'/,
      ],
      [
        310,
        /'(pairwise|bit_count|TypeAlias)'|for \|: '(type|types\.GenericAlias)'|zip\(\) takes no keyword|'key' is an invalid keyword|keyword argument '(slots|kw_only)'|'Counter' object has no attribute 'total'|^SyntaxError.*\n\s*(match .*:|with \()/,
      ],
      [311, /'(Self|StrEnum|cbrt|exp2)'|^SyntaxError.*\n.*(except\*|\[\*)/],
      [
        312,
        /'(batched|sumprod|override)'|'int' object has no attribute 'is_integer'|^SyntaxError(: f-string|.*\n\s*(type \w+.*=|(def|class) \w+\[|.*\bf(?<quote>["'])((?!\k<quote>).)*\{[^}]*(\k<quote>|$)))/,
      ],
      [313, /'(TypeIs|ReadOnly|fma)'|'copy'.*'replace'|'replace' from 'copy'|replace\(\) takes no keyword/],
    ],
  },
  JDK: {
    judge: "Java 21",
    signs: [
      [11, /symbol: (class var|method (of|copyOf|repeat|isBlank|strip)\()/],
      [16, /symbol: (class record|method toList\(\))|\n.*(\brecord \w+\(|\bcase .*->|"""|instanceof \w+ \w)/],
      [
        21,
        /preview feature|not supported in -source|symbol: (class Sequenced|method ((get|add|remove)(First|Last)|reversed|clamp|ceilDiv|repeat|firstEntry|newHashMap|newHashSet)\()|\n.*\b(case|instanceof) [A-Z]\w*\(/,
      ],
    ],
  },
  Node: {
    judge: "Node 24",
    signs: [
      [
        24,
        /^SyntaxError: (Invalid regular|Unexpected identifier.*\n\s*using )|Float16Array|\.(f16round|withResolvers|fromAsync|isError)\b/,
      ],
    ],
  },
  "C++ compiler": {
    judge: "clang with C++20",
    signs: [[14, /^(format|ranges|span|concepts|bit|numbers|compare)\n/]],
  },
};

/** @param {Toolchain} toolchain */
export const describeAge = ({ name, label }) =>
  `Your ${name} (${label}) is older than the judge's, which is reported to be ${TOOLCHAINS[name].judge}`;

/**
 * @param {Toolchain} toolchain
 * @param {string} error
 * @param {string} line The text of the line that it is about.
 */
export function mayBeTooOld({ name, version }, error, line) {
  return TOOLCHAINS[name].signs.some(([since, sign]) => version < since && sign.test(`${error}\n${line}`));
}
