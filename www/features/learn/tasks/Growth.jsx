// How the counts grow up to the judge's largest puzzle, as a plot and as a table.

import { useEffect, useState } from "preact/hooks";
import { STRATEGIES } from "../../../base/state/choices.js";
import { useText, useWords } from "../../../base/state/words.js";
import { grouped } from "../../../base/text/names.js";
import { range } from "../cells.js";
import { Headings } from "../draw/Headings.jsx";
import { freshSeed } from "../runs.js";
import { Task } from "../Task.jsx";
import { texts } from "../text/index.js";
import { costsAt } from "./costs.js";

/** @import { Costs } from "./costs.js" */

const [STRIDE, LARGEST] = [5, 50];
const BOX = { left: 58, right: 385, top: 12, bottom: 232 };
/** Each line has a dash and a marker of its own, so that it needs no colour. */
const LOOKS = [
  { dash: "none", marker: "m-4 0a4 4 0 1 0 8 0a4 4 0 1 0 -8 0" },
  { dash: "8 4", marker: "m-4 -4h8v8h-8z" },
  { dash: "2 4", marker: "m0 -5l5 9h-10z" },
  { dash: "10 3 2 3", marker: "m0 -5l5 5l-5 5l-5 -5z" },
];

/** Runs one size at a time, so that the page never stalls. */
function useCosts() {
  const [seed] = useState(freshSeed);
  const [costs, setCosts] = useState(() => [costsAt(STRIDE, seed)]);
  useEffect(() => {
    const size = (costs.length + 1) * STRIDE;
    const timer = setTimeout(() => size <= LARGEST && setCosts([...costs, costsAt(size, seed)]));
    return () => clearTimeout(timer);
  }, [costs]);
  return costs;
}

export function Growth() {
  const t = useText(texts).cost;
  const all = useCosts();
  const [size, setSize] = useState(3 * STRIDE);
  const [asTable, setAsTable] = useState(false);
  const costs = all.filter((row) => row.size <= size);
  const { runs, size: reached } = costs[costs.length - 1];
  const solved = reached === LARGEST;
  const totals = runs.map(({ total }) => total);
  const text = solved
    ? t.grown(grouped(Math.max(...totals)))
    : t.atSize(reached, grouped(Math.min(...totals)), grouped(Math.max(...totals)));
  const tools = (
    <>
      <label class="learn-slider">
        <span class="mono">N = {size}</span>
        <input
          type="range"
          min={STRIDE}
          max={LARGEST}
          step={STRIDE}
          value={size}
          onInput={(event) => setSize(event.currentTarget.valueAsNumber)}
        />
      </label>
      <button type="button" class="button" onClick={() => setAsTable(!asTable)}>
        {asTable ? t.showPlot : t.showTable}
      </button>
    </>
  );
  return (
    <Task
      ask={t.askGrowth(LARGEST)}
      say={{ text, tone: solved ? "right" : undefined, plain: true }}
      solved={solved}
      playing
      tools={tools}
    >
      {asTable ? <CostTable costs={costs} /> : <Plot costs={costs} />}
    </Task>
  );
}

/** @param {number} index */
const lineStyle = (index) => ({ color: `var(--piece-ink-${index})`, strokeDasharray: LOOKS[index].dash });

/** @param {{ costs: Costs[] }} props */
function Plot({ costs }) {
  const { strategies } = useWords();
  const t = useText(texts).cost;
  const most = Math.max(...costs.flatMap(({ runs }) => runs.map(({ total }) => total)));
  const power = 10 ** Math.floor(Math.log10(most / 5));
  const tick = power * ([1, 2, 5].find((times) => times * power * 5 >= most) ?? 10);
  const ticks = range([0, Math.ceil(most / tick)]).map((count) => count * tick);
  const x = (/** @type {number} */ size) => BOX.left + ((BOX.right - BOX.left) * size) / LARGEST;
  const y = (/** @type {number} */ total) =>
    BOX.bottom - ((BOX.bottom - BOX.top) * total) / ticks[ticks.length - 1];
  const latest = costs[costs.length - 1].runs;
  return (
    <>
      <svg class="learn-plot" viewBox="0 0 400 268" role="img" aria-label={t.plot}>
        {ticks.map((total) => (
          <g key={total}>
            <path class="learn-rule" d={`M${BOX.left} ${y(total)}H${BOX.right}`} />
            <text class="learn-axis learn-ending" x={BOX.left - 6} y={y(total)}>
              {grouped(total)}
            </text>
          </g>
        ))}
        {range([0, 5]).map((tens) => (
          <text key={tens} class="learn-axis" x={x(tens * 10)} y={BOX.bottom + 13}>
            {tens * 10}
          </text>
        ))}
        <text class="learn-axis" x={x(LARGEST / 2)} y={BOX.bottom + 28}>
          {t.axis}
        </text>
        {STRATEGIES.map((strategy, index) => {
          const points = costs.map(({ size, runs }) => `${x(size)} ${y(runs[index].total)}`);
          return (
            <g key={strategy} style={lineStyle(index)}>
              <path class="learn-line" d={`M${points.join("L")}`} />
              <path
                fill="currentColor"
                d={points.map((point) => `M${point}${LOOKS[index].marker}`).join("")}
              />
            </g>
          );
        })}
      </svg>
      <ul class="learn-legend">
        {[...latest.entries()]
          .sort(([, one], [, other]) => other.total - one.total)
          .map(([index, { strategy, total }]) => (
            <li key={strategy}>
              <svg viewBox="0 -6 44 12" style={lineStyle(index)} aria-hidden="true">
                <path class="learn-line" d="M0 0H44" />
                <path fill="currentColor" d={`M22 0${LOOKS[index].marker}`} />
              </svg>
              <span>{strategies[strategy]}</span> <b class="mono">{grouped(total)}</b>
            </li>
          ))}
      </ul>
    </>
  );
}

/** @param {{ costs: Costs[] }} props */
function CostTable({ costs }) {
  const { strategies } = useWords();
  const t = useText(texts).cost;
  return (
    <table class="learn-table learn-figures" aria-label={t.plot}>
      <Headings names={["N", ...STRATEGIES.map((strategy) => strategies[strategy])]} />
      <tbody>
        {costs.map(({ size, runs }) => (
          <tr key={size}>
            <th scope="row">{size}</th>
            {runs.map(({ strategy, total }) => (
              <td key={strategy}>{grouped(total)}</td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}
