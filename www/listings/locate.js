// Finds the line of a listing that causes an event.
//
// A line's tag is the kind of its event, such as `@queued`. Where one kind has several lines, a detail
// follows a colon: `@queued:first`, `@found:table`, `@probed:miss`. A phase begins on the line with its name.

/** @import { TraceEvent } from "../core/types.d.ts" */
/** @import { Line } from "./splice.js" */

/**
 * The tags that could name an event's line, the most exact first. This reads only what `Trace.nextStep` allows.
 * @param {TraceEvent | undefined} event None before the first step.
 * @returns {string[]}
 */
function tagsOf(event) {
  if (!event) return ["start"];
  switch (event.kind) {
    case "began":
      return [event.phase];
    case "started":
    case "found":
      return [`${event.kind}:${event.side}`, event.kind];
    case "queued":
    case "visited":
      return String(event.at) === String(event.from) ? [`${event.kind}:first`, event.kind] : [event.kind];
    case "probed":
      return [event.hit ? "probed" : "probed:miss"];
    case "piece-shifted":
      return ["shifted"];
    case "piece-sorted":
      return ["piece-sorted", "sorted"];
    default:
      return [event.kind];
  }
}

/**
 * @param {Line[]} lines
 * @returns {(event: TraceEvent | undefined) => number | undefined} Gives the index of an event's line.
 */
export function locator(lines) {
  /** @type {Map<string, number>} */
  const places = new Map();
  lines.forEach(({ tags, change }, index) => {
    // A mistake's own line takes the tag from the line that had it.
    for (const tag of tags) if (change === "added" || !places.has(tag)) places.set(tag, index);
  });
  return (event) => places.get(tagsOf(event).find((tag) => places.has(tag)) ?? "");
}

/**
 * The line that stands for another, as a debugger moves a breakpoint: the next one with a tag in the same
 * block, or else the last.
 * @param {Line[]} lines
 * @param {number} index
 */
export function nearestTagged(lines, index) {
  for (const direction of [1, -1]) {
    for (let at = index; lines[at]?.text; at += direction) {
      if (lines[at].tags.some((tag) => tag !== "bfs")) return at;
    }
  }
  return undefined;
}
