// The region that holds the tree of each search on show, over a line with their key or with what is pointed at.
import { useSignal } from "@preact/signals";
import { useLayoutEffect, useRef } from "preact/hooks";
import { measure } from "../controls/measure.js";
import { TreeDrawing } from "./drawing.jsx";
import { easySizeOf, KEY, keyOf, layOut } from "./layout.js";
import { t } from "./words.js";
import "./tree.css";

/** @import { Timeline } from "../state/timeline.js" */
/** @import { ShownTree } from "./layout.js" */
/** @import { SearchTree } from "./tree.js" */
/** @typedef {{ which: number, step: number, text: string }} Pointed a node of one of the trees */
/**
 * @typedef {object} Props
 * @property {ShownTree[] | undefined} trees
 * @property {string[]} names of their searches
 * @property {Timeline} timeline
 * @property {string} lack is said while there are no trees
 * @property {string} [summary] stands before the key
 * @property {(pointed: Pointed | null) => string | undefined} onPoint gives any words to put before the node's own
 */

/** @param {Props} props */
export function Grove({ trees, names, timeline, lack, summary, onPoint }) {
  const box = useRef(/** @type {HTMLDivElement | null} */ (null));
  const size = useSignal({ width: 0, height: 0 });
  const pointed = useSignal("");
  const lastPlace = useRef("");
  const opened = useSignal(/** @type {{ tree: SearchTree, head: number }[]} */ ([]));
  // The room stays as it was while other trees are being grown.
  const room = useRef({ width: 0, height: 0 });
  const { step } = timeline;
  const first = trees?.[0]?.tree;
  if (first) room.current = easySizeOf(first);

  /** @param {Pointed | null} target */
  function point(target) {
    // Every move of the mouse over a node comes here, and what `onPoint` does can take a seek.
    const place = JSON.stringify(target);
    if (place === lastPlace.current) return;
    lastPlace.current = place;
    pointed.value = [onPoint(target), target?.text].filter(Boolean).join(" ");
  }
  useLayoutEffect(() => (box.current ? measure(box.current, (viewport) => (size.value = viewport)) : undefined), []);
  useLayoutEffect(() => () => (opened.value = []), [first]);
  // A look at another step ends when the search moves, or the board would not move with it.
  useLayoutEffect(() => point(null), [step, first]);

  const each = { ...size.value, width: Math.floor(size.value.width / (trees?.length ?? 1)) };
  const layouts = (each.width > 0 ? (trees ?? []) : []).map((shown) => {
    const heads = opened.value.flatMap(({ tree, head }) => (tree === shown.tree ? head : []));
    return layOut(shown, step, each, new Set(heads));
  });
  const key = keyOf(layouts).map((sign) => (
    <span key={sign} class={`key ${sign}`}>
      <i aria-hidden="true">{KEY[sign]}</i> {t(`tree.key.${sign}`)}
    </span>
  ));
  const style = { "--easy-width": `${room.current.width}px`, "--easy-height": `${room.current.height}px` };
  return (
    <section class="trees" aria-label={t("tree")} data-is-bare={!trees || undefined} style={style}>
      <div ref={box} class="grove">
        {!trees && <p class="quiet">{lack}</p>}
        {layouts.map((layout, which) => {
          const shown = /** @type {ShownTree} */ (trees?.[which]);
          return (
            <TreeDrawing
              key={which}
              shown={shown}
              layout={layout}
              label={t("tree.label", { name: names[which] ?? "" })}
              onPick={({ tip }) => timeline.seek(shown.tree.stepOf(tip, step))}
              onOpen={({ head }) => (opened.value = [...opened.value, { tree: shown.tree, head }])}
              onPoint={(node) =>
                point(node && { which, step: shown.tree.stepOf(node.item.tip, step), text: node.text })
              }
            />
          );
        })}
      </div>
      <p class="tree-line">{pointed.value || [summary && <span key="summary">{summary}</span>, key]}</p>
    </section>
  );
}
