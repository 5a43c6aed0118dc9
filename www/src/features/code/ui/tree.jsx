// The tree of a program's search: the cells that it takes in turn, or its recursive calls.
import { describeProgramItem } from "../../../core/tree/describe.js";
import { Grove } from "../../../core/tree/grove.jsx";
import { t } from "../words.js";
import { describeCall } from "./state.jsx";

/** @import { CodeProps } from "../index.jsx" */

/** @param {CodeProps} props */
export function CallTree({ session: { stepper } }) {
  const { story, timeline } = stepper;
  /** @type {typeof describeProgramItem} */
  function describe(tree, item, step) {
    const { look, reason, text: ofCell } = describeProgramItem(tree, item, step);
    if (tree.hasFrontier) return { look, reason, text: ofCell };
    const { born } = tree.describe(item.tip);
    const cell = story?.search.cellAt(born);
    const text = [
      cell ? t("tree.node", { step: born, cell }) : t("program.node", { step: born }),
      item.calls > 1 && t("tree.corridor", { calls: item.calls }),
      t(look === "running" ? "tree.running" : "tree.returned"),
    ];
    return { look, reason, text: text.filter(Boolean).join(" ") };
  }
  return (
    <Grove
      trees={story?.tree ? [{ tree: story.tree, isPruned: false, savedAt: undefined, describe }] : undefined}
      names={[t("program.calls")]}
      timeline={timeline}
      lack={t(story ? "program.no_recursion" : "program.no_tree")}
      onPoint={(pointed) => {
        // Finding a call's arguments takes a seek, so that is done only for the node that is pointed at.
        const call = pointed && story && !story.tree?.hasFrontier && story.at(pointed.step).top;
        return call ? describeCall(story, call) : undefined;
      }}
    />
  );
}
