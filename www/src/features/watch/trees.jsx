// The tree of each search on show.
import { useEffect } from "preact/hooks";
import { Grove } from "../../core/tree/grove.jsx";
import { t } from "./words.js";

/** @import { Watch } from "./watch.js" */

/** @param {Watch} watch */
function summaryOf({ trees = [], savings, timeline }) {
  const ended = trees.find(({ tree }) => timeline.step > tree.lastStep)?.tree;
  if (ended) return t("tree.partial", { step: ended.lastStep });
  if (!savings) return undefined;
  if (savings.saved === 0) return t("tree.saved_nothing");
  const isPartial = trees.some(({ tree }) => tree.isPartial);
  return t(isPartial ? "tree.saved_so_far" : "tree.saved", { saved: savings.saved, all: savings.all });
}

/** @param {{ watch: Watch }} props */
export function SearchTrees({ watch }) {
  useEffect(() => watch.followTrees(), [watch]);
  return (
    <Grove
      trees={watch.trees}
      names={watch.searches.map(({ algorithm }) => t(`algorithm.${algorithm}`))}
      timeline={watch.timeline}
      lack={watch.problem ? "" : t("watch.recording")}
      summary={summaryOf(watch)}
      onPoint={(pointed) => void watch.peek(pointed && { which: pointed.which, step: pointed.step })}
    />
  );
}
