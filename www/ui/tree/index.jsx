// The region that holds the tree of each search on show, with a line that says what is pointed at.
import { useSignal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { t } from "../../i18n/index.js";
import { TreeDrawing } from "./drawing.jsx";

/** @import { BoardDocument } from "../../model/document.js" */

const KEY = /** @type {const} */ ({ running: "●", dead_end: "×", cut: "⊘", best: "★" });

/** @param {{ doc: BoardDocument }} props */
export function SearchTrees({ doc: { watch } }) {
  const pointed = useSignal("");
  useEffect(() => watch.followTrees(), [watch]);
  const { trees, savings, searches, timeline } = watch;
  const isPartial = trees?.some((tree) => tree.isPartial);
  const key = Object.entries(KEY).map(([look, sign]) => (
    <span key={look} class={`key ${look}`}>
      <i aria-hidden="true">{sign}</i> {t(`tree.key.${/** @type {keyof typeof KEY} */ (look)}`)}
    </span>
  ));
  const summary = savings && (
    <span class="key saved">
      <i aria-hidden="true">▲</i>{" "}
      {t(isPartial ? "tree.saved_so_far" : "tree.saved", { saved: savings.saved, all: savings.all })}
    </span>
  );
  return (
    <section class="trees" aria-label={t("tree")}>
      <div class="grove">
        {!trees && !watch.problem && <p class="quiet">{t("watch.recording")}</p>}
        {trees?.map((tree, which) => (
          <TreeDrawing
            key={which}
            tree={tree}
            step={timeline.step}
            label={t("tree.label", { name: t(`algorithm.${searches[which]?.algorithm ?? "backtrack"}`) })}
            isPruned={which === savings?.pruned}
            savedAt={which === savings?.pruned ? savings.inPruned : savings?.inWhole}
            onPick={(step) => timeline.seek(step)}
            onPoint={(target) => {
              pointed.value = target?.text ?? "";
              watch.peek(target && { which, step: target.step });
            }}
          />
        ))}
      </div>
      <p class="tree-line">
        {pointed.value || summary || (isPartial ? t("tree.partial", { count: trees?.[0]?.size ?? 0 }) : key)}
      </p>
    </section>
  );
}
