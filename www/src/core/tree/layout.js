// Where the nodes of a search tree go and what is written on them, on the screen and in a picture alike.
import { clamp } from "../document/board.js";
import { ARROWS } from "../parts/names.js";
import { formatBriefly } from "../words/index.js";
import { describeItem } from "./describe.js";
import { outlineOf } from "./outline.js";

/** @import { Size } from "../document/camera.js" */
/** @import { Look } from "./describe.js" */
/** @import { Item } from "./outline.js" */
/** @import { SearchTree } from "./tree.js" */
/**
 * @typedef {object} ShownTree
 * @property {SearchTree} tree
 * @property {((node: number) => number) | undefined} savedAt how much of the whole tree pruning saves there
 * @property {boolean} isPruned whether this is the tree that does the saving
 * @property {typeof describeItem} [describe] for a tree that is not of one of our searches
 */

/** The least and the most room for a row or a column, in pixels. */
const ROW = { least: 21, most: 46 };
const COLUMN = { least: 19, most: 56 };
/** Room for a note above, and for a folded branch below. */
const MARGIN = { top: 14, bottom: 30, side: 6 };
export const RADIUS = 8;
/** @type {Partial<Record<Look, string>>} */
const SIGNS = { best: "★", goal: "☆", dead_end: "×" };

/** What the key can explain, in its order. */
export const KEY = /** @type {const} */ ({
  running: "●",
  waiting: "○",
  dead_end: "×",
  best: "★",
  goal: "☆",
  no_better: "≥",
  too_far: ">",
  seen: "=",
  limit: "⊘",
  corridor: "□",
  folded: "▲",
  saved: "−",
});
/** @typedef {keyof typeof KEY} Sign */
/** @typedef {ReturnType<typeof layOut>} Layout */

/**
 * The signs that these drawings have in them.
 * @param {Layout[]} layouts
 */
export function keyOf(layouts) {
  const drawn = new Set(layouts.flatMap(({ nodes }) => nodes.flatMap(({ mark }) => mark.signs)));
  return /** @type {Sign[]} */ (Object.keys(KEY)).filter((sign) => drawn.has(KEY[sign]));
}

/**
 * The size at which the whole of a tree would stand at ease.
 * @type {(tree: SearchTree) => Size}
 */
export const easySizeOf = ({ extent }) => ({
  width: 1.2 * COLUMN.least * extent.columns + 2 * MARGIN.side,
  height: 1.5 * ROW.least * extent.rows + MARGIN.top + MARGIN.bottom,
});

/**
 * The drawing has the given size, unless folds have been opened that need more.
 * @param {ShownTree} shown
 * @param {number} step
 * @param {Size} given
 * @param {ReadonlySet<number>} [opened]
 */
export function layOut(shown, step, given, opened) {
  const { tree, describe = describeItem } = shown;
  const [width, height] = [given.width - 2 * MARGIN.side, given.height - MARGIN.top - MARGIN.bottom];
  const room = { rows: Math.max(3, Math.floor(height / ROW.least) + 1), columns: Math.floor(width / COLUMN.least) };
  const { items, columns, rows, levelsAbove } = outlineOf(tree, step, room, opened);
  const top = MARGIN.top + (levelsAbove > 0 ? 14 : 0);
  const across = clamp(width / Math.max(1, columns), opened?.size ? COLUMN.least : 0, COLUMN.most);
  const down = clamp((height + MARGIN.top - top) / Math.max(1, rows - 1), opened?.size ? ROW.least : 0, ROW.most);
  const size = {
    width: Math.floor(Math.max(given.width, columns * across + 2 * MARGIN.side)),
    height: Math.floor(Math.max(given.height, top + (rows - 1) * down + MARGIN.bottom)),
  };
  /** @type {(item: Item) => [number, number]} */
  const placeOf = ({ row, column }) => [size.width / 2 + (column - (columns - 1) / 2) * across, top + row * down];
  const nodes = items.map((item) => {
    const described = describe(tree, item, step);
    return { item, ...described, mark: markOf(shown, item, described) };
  });
  return { nodes, levelsAbove, placeOf, size, reach: Math.min(across, down) / 2 + 1 };
}

/**
 * Whether pruning would save the whole branch.
 * @type {(shown: ShownTree, item: Item) => boolean}
 */
export const isSaved = ({ tree, savedAt, isPruned }, { head }) => !isPruned && savedAt?.(head) === tree.sizeOf(head);

/**
 * A node's shapes and words, about its centre. A triangle stands for a folded or a saved branch.
 * @param {ShownTree} shown
 * @param {Item} item
 * @param {{ look: Look, reason: string }} described
 */
function markOf({ tree, savedAt, isPruned }, { head, tip, calls, isFolded, isActive, children }, { look, reason }) {
  const hasSaving = children.length === 0 && (isPruned ? look === "cut" : isFolded);
  const saved = hasSaving ? (savedAt?.(tip) ?? 0) : 0;
  const { direction, value, kind } = tree.describe(head);
  const own = kind === "round" ? `${value}` : (ARROWS[direction ?? ""] ?? "•");
  const text = calls > 1 ? formatBriefly(calls) : (SIGNS[look] ?? (reason || own));
  const below = isFolded ? tree.sizeOf(tip) - 1 : saved;
  // A branch that is still growing has no size yet.
  const count = isFolded && (isActive || tree.hasFrontier) ? "" : `${isFolded ? "" : KEY.saved}${formatBriefly(below)}`;
  const under = below > 0 ? { text: count, y: 24 } : { text: calls > 1 ? (SIGNS[look] ?? "") : "", y: 15 };
  /** @param {number} share */
  const triangle = (share) => (share > 0 ? `M0 5l9 13h${-18 * Math.min(1, share)}z` : "");
  const shapes = [
    (look === "running" || look === "waiting") && KEY[look],
    calls > 1 && KEY.corridor,
    isFolded && KEY.folded,
  ];
  return {
    text,
    half: Math.max(RADIUS, 2.7 * text.length + 2),
    corner: calls > 1 ? 3 : RADIUS,
    fold: triangle(isFolded ? below : 0),
    savedFold: triangle(saved / below),
    under,
    signs: [text[0], under.text[0], ...shapes],
  };
}
