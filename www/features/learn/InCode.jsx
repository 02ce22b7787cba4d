// The few lines of a real solution that do what the learner is doing by hand.

import { listingOf } from "../../listings/index.js";
import { Languages } from "../../viewer/code/Languages.jsx";
import { useListingLanguage } from "../../viewer/code/language.js";
import { Source } from "../../viewer/code/Source.jsx";
import { excerpt } from "./excerpt.js";
import { useLesson } from "./text/index.js";

/** @param {{ wanted: import("./excerpt.js").Wanted }} props */
export function InCode({ wanted: { tags, strategy = "rotate-piece", traversal = "bfs" } }) {
  const t = useLesson();
  const language = useListingLanguage();
  const functions = excerpt(listingOf({ strategy, traversal }, language), tags);
  return (
    <section class="card learn-code" aria-labelledby="learn-code-title">
      <div class="learn-head">
        <h3 id="learn-code-title">{t.inCode}</h3>
        <Languages />
      </div>
      {functions.map((lines) => (
        <div>
          {lines.map(({ text, lit }) => (
            <div class={lit ? "learn-code-lit" : undefined}>
              <Source line={{ text, tags: [] }} language={language} />
            </div>
          ))}
        </div>
      ))}
    </section>
  );
}
