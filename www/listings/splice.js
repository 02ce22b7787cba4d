// Turns a listing's file into what a learner sees and copies.
//
// Each solution file runs as it is. Comments that start with @ are for this module, and never shown:
//
//     queue.append((nr, nc))  # @queued      names the line, so that events can find it
//     # @begin flood  …  # @end flood        the part that flood/bfs.* or flood/dfs.* replaces
//     import …  # @bfs                       a line that only the BFS flood needs

/**
 * @typedef {"py" | "js" | "java" | "cpp"} Language
 * @typedef {"bfs" | "dfs"} Traversal
 * @typedef {{ text: string, tags: string[], change?: "added" | "removed" }} Line
 */

/** @type {Record<Language, string>} */
export const LANGUAGES = { py: "Python", js: "JavaScript", java: "Java", cpp: "C++" };

const TAGS = /\s*(?:#|\/\/)((?: @[a-z:-]+)+)$/;

/**
 * @param {string} source
 * @returns {Line[]}
 */
export function readLines(source) {
  return source
    .trimEnd()
    .split(/\r?\n/)
    .map((line) => ({ text: line.replace(TAGS, ""), tags: TAGS.exec(line)?.[1].split(" @").slice(1) ?? [] }));
}

/**
 * The lines of a solution with the given flood function in place of its own.
 * @param {string} solution The text of `<strategy>/solution.<language>`.
 * @param {string} flood The text of `flood/<traversal>.<language>`.
 * @param {Traversal} traversal
 * @returns {Line[]}
 */
export function splice(solution, flood, traversal) {
  const own = readLines(solution);
  const begin = own.findIndex(({ text }) => text.endsWith("@begin flood"));
  const end = own.findIndex(({ text }) => text.endsWith("@end flood"));
  const lines = [...own.slice(0, begin), ...readLines(flood), ...own.slice(end + 1)].filter(
    ({ tags }) => traversal === "bfs" || !tags.includes("bfs"),
  );
  return lines.slice(lines.findIndex(({ text }) => text !== ""));
}

/**
 * The program to submit.
 * @param {Line[]} lines
 */
export function toSource(lines) {
  return lines.map(({ text, change }) => (change === "removed" ? "" : `${text}\n`)).join("");
}
