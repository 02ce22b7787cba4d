// The lesson's plan. The ids are stored in learners' browsers, and must not change.

import { Cheapest } from "./tasks/Cheapest.jsx";
import { Fill } from "./tasks/Fill.jsx";
import { Greedy } from "./tasks/Greedy.jsx";
import { Growth } from "./tasks/Growth.jsx";
import { Mirror } from "./tasks/Mirror.jsx";
import { Neighbours } from "./tasks/Neighbours.jsx";
import { Pour } from "./tasks/Pour.jsx";
import { Queue } from "./tasks/Queue.jsx";
import { Quiz } from "./tasks/Quiz.jsx";
import { Race } from "./tasks/Race.jsx";
import { Recipe } from "./tasks/Recipe.jsx";
import { Workbench } from "./tasks/Workbench.jsx";

/**
 * @typedef {object} Exercise
 * @property {keyof typeof import("./text/en.js").default.exercises} id
 * @property {() => import("preact").ComponentChildren} Body
 */

const quiz =
  (/** @type {string} */ name, flowing = false) =>
  () => <Quiz quiz={name} flowing={flowing} />;

/** @type {Exercise[][]} */
export const CHAPTERS = [
  [
    { id: "fill", Body: Fill },
    { id: "mirror", Body: Mirror },
  ],
  [
    { id: "neighbours", Body: Neighbours },
    { id: "queue", Body: Queue },
    { id: "bfs", Body: quiz("bfs", true) },
    { id: "dfs", Body: quiz("dfs", true) },
    { id: "race", Body: Race },
  ],
  [
    { id: "shift", Body: quiz("shift") },
    { id: "sort", Body: quiz("sort", true) },
    { id: "compare", Body: quiz("compare") },
  ],
  [
    { id: "workbench", Body: Workbench },
    { id: "turn", Body: quiz("turn") },
    { id: "grid", Body: quiz("grid") },
    { id: "pour", Body: Pour },
  ],
  [
    { id: "greedy", Body: Greedy },
    { id: "key", Body: quiz("key") },
    { id: "bins", Body: quiz("bins") },
  ],
  [
    { id: "cheapest", Body: Cheapest },
    { id: "growth", Body: Growth },
    { id: "recipe", Body: Recipe },
  ],
];
