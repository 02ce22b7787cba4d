// Readings and findings in English.

import { listOf, nameOf } from "./names.js";

/** @import { GridReading, Identity, ProofRole, Reading, Relation, Side, Stage, Symptom } from "../../core/types.js" */

const TURNED = ["", "turned once", "turned twice", "turned three times"];
const PLACES = { grid: "", origin: "", "first-cell": "as offsets from its first cell", loose: "not shifted" };
const GRIDS = { board: "the board", table: "the table" };

/** @param {{ side: Side, index: number }} shape */
const named = (shape) => `${shape.side === "board" ? "hole" : "piece"} ${nameOf(shape)}`;
/** @param {number} count @param {string} thing */
const counted = (count, thing) => `${count} ${thing}${count === 1 ? "" : "s"}`;
/** @param {unknown[]} parts */
const joined = (parts) => parts.filter(Boolean).join(", ");

/** @param {Identity} is */
function identity(is) {
  if (is.missing.length > 0) return `part of ${named(is)}`;
  const name = is.mirrored ? `the mirror image of ${named(is)}` : named(is);
  const flaws = [
    is.twice.length > 0 && `${listOf(is.twice)} twice`,
    is.extra.length > 0 && `${listOf(is.extra)} too many`,
  ].filter(Boolean);
  const whole = flaws.length > 0 ? `${name} with ${flaws.join(" and ")}` : name;
  return joined([whole, !is.mirrored && TURNED[is.turns], PLACES[is.place]]);
}

/** @param {GridReading} grid */
function grid({ side, turns, role, cells }) {
  const count = counted(cells.length, "cell");
  if (role === "input" && side)
    return joined([GRIDS[side], TURNED[turns], cells.length && `${count} changed`]);
  return `${count} ${role === "marks" ? "marked" : "labelled"}${side ? ` on ${GRIDS[side]}` : ""}`;
}

/** What a value is. Empty when its text says it all. @param {Reading} value */
function reading(value) {
  if (value.kind === "shape") return value.is ? identity(value.is) : counted(value.cells.length, "cell");
  if (value.kind === "grid") return grid(value);
  if (value.kind !== "group") return "";
  const allShapes = value.items.every((item) => item.reading.kind === "shape");
  return counted(value.items.length + value.more, allShapes ? "shape" : "item");
}

/** @param {Relation} relation */
const relation = ({ kind, turns }) =>
  ({
    same: "the same cells",
    order: "the same cells in another order",
    shifted: "the same shape in another place",
    turned: `the same shape, ${TURNED[turns]}`,
    mirrored: "a mirror image",
    different: "a different shape",
  })[kind];

/** @param {Symptom} symptom @returns {Record<Symptom["kind"], [title: string, detail: string]>} */
function symptoms({ turns, got, expected, ...about }) {
  const [shape, hole, piece, cells] = [
    named(about.shape),
    named(about.hole),
    named(about.piece),
    listOf(about.cells),
  ];
  const fits = `${piece}${turns > 0 ? `, ${TURNED[turns]},` : ""} fits ${hole}`;
  const answer = `your code answers ${got} where ${expected} is right`;
  return {
    "cell-twice": [
      "A cell is collected twice.",
      `Your ${shape} holds ${cells} twice, so it seems larger than it is.`,
    ],
    "cells-missing": ["Part of a shape is left behind.", `Your ${shape} lacks ${cells}.`],
    "cells-extra": [
      "A shape takes in cells that are not its own.",
      `In your ${shape}, ${cells} does not belong.`,
    ],
    unsorted: [
      "The cells are right, but their order is not.",
      "Two lists are equal only when both are sorted in the same way.",
    ],
    unshifted: [
      "The shape is right, but its place is not.",
      "Two shapes are equal only when both are shifted to the same corner, after every turn too.",
    ],
    misshapen: ["A shape changes on its way.", `What your code makes of ${shape} is no longer that shape.`],
    mirrors: [
      "A shape is mirrored, not turned.",
      `Your code flips ${shape} over. A piece may be turned, but never flipped.`,
    ],
    "wrong-turn": ["A turn comes out wrong.", `What your code makes of ${shape} is not its next turn.`],
    "turn-not-tried": [
      "The turn that fits is never tried.",
      `Your code never compares the two in the pose where ${fits}.`,
    ],
    "equal-unequal": [
      "Equal shapes are found unequal.",
      "Both have the same cells. They are held in different types, or compared as objects and not by content.",
    ],
    "unequal-equal": [
      "Different shapes are taken as equal.",
      `What your code compares does not tell ${piece} from ${hole}.`,
    ],
    "kept-once": [
      "Two equal shapes are kept as one.",
      `A set or a key holds a shape only once, so ${answer}.`,
    ],
    "fit-missed": ["A piece that fits is not placed.", `Here ${fits}, but your code does not count it.`],
    "fits-missed": ["Not every piece that fits is counted.", `Several pieces fit, and ${answer}.`],
    "mirror-counted": [
      "A mirror image is counted as a fit.",
      `Only a flip would make ${piece} fit ${hole}, and ${answer}.`,
    ],
    "misfit-counted": [
      "Something that does not fit is counted.",
      `No turn makes ${piece} fit ${hole}, and ${answer}.`,
    ],
    "piece-twice": [
      "A piece is used twice.",
      `There are more holes than pieces of the shape of ${piece}, and ${answer}.`,
    ],
    "hole-twice": [
      "A hole is filled twice.",
      `There are more pieces than holes of the shape of ${hole}, and ${answer}.`,
    ],
    miscounted: ["The total is wrong.", `Here ${fits}, and ${answer}.`],
    crashes: ["The run crashes.", "The line that causes it need not be the one that fails."],
    endless: ["The run never ends.", "A loop or a recursion does not stop."],
    "no-number": ["No whole number comes back.", `The answer here is ${expected}.`],
  };
}

/** @param {{ symptom: Symptom }} finding */
function finding({ symptom }) {
  const [title, detail] = symptoms(symptom)[symptom.kind];
  return { title, detail };
}

/** @param {Stage} id */
const stage = (id) =>
  ({
    find: "Finding shapes",
    align: "Shifting and sorting",
    turn: "Turning",
    compare: "Comparing",
    stock: "Keeping stock",
    sum: "Adding up",
  })[id];

/** @param {ProofRole} role */
const picture = (role) =>
  ({
    given: "It was given",
    got: "Your code made",
    wanted: "It should be",
    hole: "The hole",
    piece: "The piece",
    left: "It compared",
    right: "With",
  })[role];

export default { reading, relation, finding, stage, picture };
