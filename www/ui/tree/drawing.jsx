// One search's tree at the present step, as SVG. To a screen reader it is a tree of items.
import { useSignal } from "@preact/signals";
import { useLayoutEffect, useRef } from "preact/hooks";
import { formatBriefly, t } from "../../i18n/index.js";
import { outlineOf } from "../../model/tree/outline.js";
import { useUniqueId } from "../controls/id.js";
import { measure } from "../measure.js";
import { describeItem } from "./describe.js";

/** @import { Item } from "../../model/tree/outline.js" */
/** @import { SearchTree } from "../../model/tree/tree.js" */
/** @import { Look } from "./describe.js" */
/**
 * @typedef {object} Props
 * @property {SearchTree} tree
 * @property {number} step
 * @property {string} label
 * @property {((node: number) => number) | undefined} savedAt how much of the whole tree pruning saves there
 * @property {boolean} isPruned whether this is the tree that does the saving
 * @property {typeof describeItem} [describe]
 * @property {(step: number) => void} onPick
 * @property {(pointed: { step: number, text: string } | null) => void} onPoint
 */

/** The least and the most room for a row or a column, in pixels. */
const ROW = { least: 21, most: 46 };
const COLUMN = { least: 23, most: 56 };
/** Room for a note above, and for a folded branch below. */
const MARGIN = { top: 14, bottom: 30, side: 6 };
const RADIUS = 8;
const ARROWS = { U: "↑", D: "↓", L: "←", R: "→" };
/** @type {Partial<Record<Look, string>>} */
const SIGNS = { best: "★", goal: "☆", dead_end: "×", cut: "⊘" };

/** @param {Item[]} items */
const presentOf = (items) => items.find(({ isPresent }) => isPresent) ?? items.at(-1);

/**
 * The keys move as the tree is drawn.
 * @type {Record<string, (item: Item, items: Item[]) => Item | null | undefined>}
 */
const MOVES = {
  ArrowUp: ({ parent }) => parent,
  ArrowDown: ({ children }) => children.find(({ isActive }) => isActive) ?? children[0],
  ArrowLeft: ({ row, column }, items) => items.findLast((other) => other.row === row && other.column < column),
  ArrowRight: ({ row, column }, items) => items.find((other) => other.row === row && other.column > column),
  Home: (_, items) => items[0],
  End: (_, items) => presentOf(items),
};

/** @param {{ tree: SearchTree, item: Item, look: Look, reason: string, saved: number }} props */
function Mark({ tree, item: { head, tip, calls, isFolded, isActive }, look, reason, saved }) {
  const { direction, value, kind } = tree.describe(head);
  const own = kind === "round" ? `${value}` : direction ? ARROWS[direction] : "•";
  const text = calls > 1 ? formatBriefly(calls) : (SIGNS[look] ?? own);
  const half = Math.max(RADIUS, 2.7 * text.length + 2);
  const below = isFolded ? tree.sizeOf(tip) - 1 : saved;
  // A branch that is still growing has no size yet.
  const count = isFolded && (isActive || tree.hasFrontier) ? "" : formatBriefly(below);
  return (
    <>
      {below > 0 && <path class={isFolded ? "fold" : "fold saved"} d="M0 5l9 13h-18z" />}
      {isFolded && saved > 0 && <path class="fold saved" d={`M0 5l9 13h${-18 * Math.min(1, saved / below)}z`} />}
      <rect x={-half} y={-RADIUS} width={2 * half} height={2 * RADIUS} rx={calls > 1 ? 3 : RADIUS} />
      <text class={calls > 1 ? "calls" : undefined}>{text}</text>
      <text class="under" y={below > 0 ? 24 : 15}>
        {below > 0 ? count : reason}
      </text>
    </>
  );
}

/** @param {Props} props */
export function TreeDrawing({ tree, step, label, savedAt, isPruned, describe = describeItem, onPick, onPoint }) {
  const box = useRef(/** @type {HTMLDivElement | null} */ (null));
  const size = useSignal({ width: 0, height: 0 });
  /** The node that the keyboard is on. */
  const chosen = useSignal(-1);
  const id = useUniqueId();
  useLayoutEffect(() => (box.current ? measure(box.current, (viewport) => (size.value = viewport)) : undefined), []);

  const [width, height] = [size.value.width - 2 * MARGIN.side, size.value.height - MARGIN.top - MARGIN.bottom];
  const room = { rows: Math.max(3, Math.floor(height / ROW.least) + 1), columns: Math.floor(width / COLUMN.least) };
  const { items, columns, rows, levelsAbove } = outlineOf(tree, step, room);
  const across = Math.min(COLUMN.most, width / Math.max(1, columns));
  const top = MARGIN.top + (levelsAbove > 0 ? 14 : 0);
  const down = Math.min(ROW.most, (height + MARGIN.top - top) / Math.max(1, rows - 1));
  /** @type {(item: Item) => [number, number]} */
  const placeOf = ({ row, column }) => [size.value.width / 2 + (column - (columns - 1) / 2) * across, top + row * down];
  const current = items.find(({ head }) => head === chosen.value) ?? presentOf(items);

  /** @param {Item} item */
  const stepOf = ({ tip }) => tree.stepOf(tip, step);
  /** @param {Item | null | undefined} item */
  const point = (item) => onPoint(item ? { step: stepOf(item), text: describe(tree, item, step).text } : null);
  /** @param {KeyboardEvent} event */
  function onKeyDown(event) {
    const move = MOVES[event.key];
    if (!current || !(move || event.key === "Enter")) return;
    event.preventDefault();
    const next = move?.(current, items) ?? current;
    chosen.value = next.head;
    if (move) point(next);
    else onPick(stepOf(current));
  }
  /** @param {Item} item */
  const isSaved = ({ head }) => !isPruned && savedAt?.(head) === tree.sizeOf(head);
  /** @param {Item} item */
  const classOf = (item) =>
    [item.isActive && "active", item.isBest && "on-best", isSaved(item) && "saved"].filter(Boolean).join(" ");

  return (
    <div ref={box} class="tree-box">
      {items.length === 0 && <p class="quiet">{t("tree.empty")}</p>}
      {levelsAbove > 0 && <p class="above">{t("tree.above", { count: levelsAbove })}</p>}
      {items.length > 0 && width > 0 && (
        <div
          role="tree"
          tabIndex={0}
          aria-label={label}
          aria-activedescendant={current ? `${id}-${current.head}` : undefined}
          onKeyDown={onKeyDown}
          onBlur={() => point(null)}
          onPointerLeave={() => point(null)}
        >
          <svg role="none">
            <g>
              {items.map(
                (item) =>
                  item.parent && (
                    <path
                      key={item.head}
                      class={`edge ${classOf(item)}`}
                      d={`M${placeOf(item.parent)}L${placeOf(item)}`}
                    />
                  ),
              )}
            </g>
            {items.map((item) => {
              const { look, reason, text } = describe(tree, item, step);
              const isLeaf = item.children.length === 0 && (item.isFolded || (isPruned && look === "cut"));
              return (
                <g
                  key={item.head}
                  id={`${id}-${item.head}`}
                  role="treeitem"
                  class={`node ${look} ${classOf(item)} ${item === current ? "chosen" : ""}`}
                  transform={`translate(${placeOf(item)})`}
                  aria-label={text}
                  aria-level={item.row + 1}
                  aria-current={item.isPresent ? "step" : undefined}
                  aria-expanded={item.children.length > 0 || (item.isFolded ? false : undefined)}
                  onClick={() => {
                    onPick(stepOf(item));
                    point(null);
                  }}
                  onPointerEnter={(event) => event.pointerType === "mouse" && point(item)}
                  onPointerLeave={() => point(null)}
                >
                  <circle class="reach" r={Math.min(across, down) / 2 + 1} />
                  <Mark
                    tree={tree}
                    item={item}
                    look={look}
                    reason={reason}
                    saved={isLeaf && (!isPruned || look === "cut") ? (savedAt?.(item.tip) ?? 0) : 0}
                  />
                </g>
              );
            })}
          </svg>
        </div>
      )}
    </div>
  );
}
