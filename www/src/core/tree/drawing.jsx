// One search's tree at the present step, as SVG. To a screen reader it is a tree of items.
import { useSignal } from "@preact/signals";
import { useId, useLayoutEffect, useRef } from "preact/hooks";
import { isSaved, RADIUS } from "./layout.js";
import { t } from "./words.js";

/** @import { Layout, ShownTree } from "./layout.js" */
/** @import { Item } from "./outline.js" */
/** @typedef {Layout["nodes"][number]} Node */
/**
 * @typedef {object} Props
 * @property {ShownTree} shown
 * @property {Layout} layout
 * @property {string} label
 * @property {(item: Item) => void} onPick
 * @property {(item: Item) => void} onOpen for one that is folded
 * @property {(node: Node | null) => void} onPoint
 */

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

/** @param {Pick<Node, "mark">} props */
const Mark = ({ mark: { text, half, corner, fold, savedFold, under } }) => (
  <>
    {fold && <path class="fold" d={fold} />}
    {savedFold && <path class="fold saved" d={savedFold} />}
    <rect x={-half} y={-RADIUS} width={2 * half} height={2 * RADIUS} rx={corner} />
    <text class={text.length > 1 ? "long" : undefined}>{text}</text>
    <text class="under" y={under.y}>
      {under.text}
    </text>
  </>
);

/** @param {Props} props */
export function TreeDrawing({ shown, layout, label, onPick, onOpen, onPoint }) {
  const box = useRef(/** @type {HTMLDivElement | null} */ (null));
  /** The node that the keyboard or the last click is on. */
  const chosen = useSignal(-1);
  const id = useId();
  const { nodes, levelsAbove, placeOf, size, reach } = layout;
  const items = nodes.map(({ item }) => item);
  const current = items.find(({ head }) => head === chosen.value) ?? presentOf(items);
  useLayoutEffect(() => {
    chosen.value = -1;
  }, [presentOf(items)?.head]);
  // Opened folds can make the drawing larger than its box.
  useLayoutEffect(() => {
    const [x, y] = current ? placeOf(current) : [0, 0];
    box.current?.scrollTo(x - box.current.clientWidth / 2, y - box.current.clientHeight / 2);
  }, [size.width, size.height, current?.head]);

  /** @param {Item} item */
  function use(item) {
    chosen.value = item.head;
    onPoint(null);
    if (item.isFolded) onOpen(item);
    else onPick(item);
  }
  /** @param {KeyboardEvent} event */
  function onKeyDown(event) {
    const move = MOVES[event.key];
    if (!current || !(move || event.key === "Enter")) return;
    event.preventDefault();
    if (!move || (event.key === "ArrowDown" && current.isFolded)) return use(current);
    const next = move(current, items) ?? current;
    chosen.value = next.head;
    onPoint(nodes[items.indexOf(next)] ?? null);
  }
  /** @param {Item} item */
  const classOf = (item) =>
    [item.isActive && "active", item.isBest && "on-best", isSaved(shown, item) && "saved"].filter(Boolean).join(" ");

  return (
    <div ref={box} class="tree-box">
      {items.length === 0 && <p class="quiet">{t("tree.empty")}</p>}
      {levelsAbove > 0 && <p class="above">{t("tree.above", { count: levelsAbove })}</p>}
      {items.length > 0 && (
        <div
          role="tree"
          tabIndex={0}
          aria-label={label}
          aria-activedescendant={current ? `${id}-${current.head}` : undefined}
          onKeyDown={onKeyDown}
          style={{ width: `${size.width}px`, height: `${size.height}px` }}
          onBlur={() => onPoint(null)}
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
            {nodes.map((node) => {
              const { item, look, text, mark } = node;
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
                  onClick={() => use(item)}
                  onPointerMove={(event) => event.pointerType === "mouse" && onPoint(node)}
                  onPointerLeave={() => onPoint(null)}
                >
                  <circle class="reach" r={reach} />
                  <Mark mark={mark} />
                </g>
              );
            })}
          </svg>
        </div>
      )}
    </div>
  );
}
