// Cuts from a listing the functions that an exercise teaches.

/** @import { Line, Traversal } from "../../listings/splice.js" */
/** @typedef {{ tags: string[], strategy?: string, traversal?: Traversal }} Wanted */

/** For each exercise that has code beside it, the lines that it teaches. @type {Record<string, Wanted>} */
export const EXCERPTS = {
  neighbours: { tags: ["found"] },
  queue: { tags: ["queued:first", "visited", "queued"] },
  bfs: { tags: ["visited", "queued"] },
  dfs: { tags: ["visited:first", "visited", "stepped-back"], traversal: "dfs" },
  shift: { tags: ["shifted"] },
  sort: { tags: ["sorted"] },
  compare: { tags: ["compared"] },
  workbench: { tags: ["piece-turned", "shifted", "sorted"] },
  turn: { tags: ["compared", "piece-turned"] },
  grid: { tags: ["board-turned"], strategy: "rotate-board" },
  pour: { tags: ["poured-out", "poured-in"], strategy: "rotate-table" },
  greedy: { tags: ["placed"] },
  key: { tags: ["keyed"], strategy: "canonical" },
  bins: { tags: ["binned", "looked-up"], strategy: "canonical" },
  recipe: { tags: ["start", "compared"] },
};

/**
 * The functions that hold any of the tags. Blank lines mark where they begin and end.
 * @param {Line[]} lines
 * @param {string[]} tags
 * @returns {{ text: string, lit: boolean }[]}
 */
export function excerpt(lines, tags) {
  /** @type {{ text: string, lit: boolean }[][]} */
  const functions = [[]];
  for (const line of lines) {
    if (line.text === "") functions.push([]);
    else
      functions[functions.length - 1].push({
        text: line.text,
        lit: line.tags.some((tag) => tags.includes(tag)),
      });
  }
  return functions
    .filter((body) => body.some(({ lit }) => lit))
    .flatMap((body) => {
      const indent = body[0].text.search(/\S/);
      return [{ text: "", lit: false }, ...body.map(({ text, lit }) => ({ text: text.slice(indent), lit }))];
    })
    .slice(1);
}
