// Watch mode beside the board: the sentence for a step, the pseudocode, the stack and the counters.
import { t } from "../i18n/index.js";
import { FAMILIES, LINES, sentenceKey } from "../model/narration.js";
import { el, section } from "./dom.js";
import { ARROWS } from "./moves.js";

/** @import { Frame } from "../pkg/curlmaze.js" */
/** @import { Key } from "../i18n/index.js" */
/** @import { App } from "../model/app.js" */
/** @import { Search } from "../model/watch.js" */

/** @type {(search: Search) => string} */
export const searchName = ({ algorithm, order }) => [t(`algorithm.${algorithm}`), order].filter(Boolean).join(" · ");

/** @type {(search: Search, frame: Frame) => string} */
export function describeFrame(search, frame) {
  const { from, to, direction, value } = frame.step;
  return t(sentenceKey(search, frame), { from, to, direction: direction ?? "U", value, best: frame.best ?? 0 });
}

/** @param {App} app */
export function searchState(app) {
  const search = () => app.watch.searches[0];
  const frame = () => app.watch.frames[0];
  const isFrontier = () => FAMILIES[search()?.algorithm ?? "bfs"] === "frontier";

  const litLine = () => {
    const { event = "ready", direction } = frame()?.step ?? {};
    const algorithm = search()?.algorithm ?? "bfs";
    // A round of the pruning search ends back in its outer loop.
    return algorithm === "pruning" && event === "return" && !direction ? 0 : LINES[algorithm][event];
  };
  const code = section(
    el("ol", { class: "code", "aria-label": () => t("watch.code") }),
    () => [app.revision, litLine()],
    () => {
      const { algorithm = "bfs", order = "RLUD" } = search() ?? {};
      const lines = t(`code.${algorithm}`, { order: [...order].join(" ") }).split("\n");
      return lines.map((line, index) => {
        const depth = line.search(/\S/);
        return el("li", { class: `depth-${depth}`, "aria-current": index === litLine() ? "step" : null }, line.trim());
      });
    },
  );

  const counters = section(
    el("dl", { class: "counters" }),
    () => [frame()],
    () => {
      const { visited = 0, best, limit } = frame() ?? {};
      /** @type {[Key, number | null | undefined][]} */
      const counts = [
        [`watch.visited.${app.kind}`, visited],
        [`watch.best.${app.kind}`, best],
      ];
      if (app.kind === "curling") counts.push(["watch.limit", limit]);
      return counts.map(([name, count]) =>
        el("div", {}, el("dt", {}, t(name)), el("dd", {}, count?.toLocaleString("en") ?? "–")),
      );
    },
  );

  const pending = section(
    el("ol", { class: "pending" }),
    () => [frame()],
    () =>
      (frame()?.pending ?? []).map(({ cell, direction, value }) =>
        el("li", {}, `(${cell.row}, ${cell.col})`, el("b", {}, isFrontier() ? value : direction && ARROWS[direction])),
      ),
  );
  const heading = () =>
    t(`watch.pending.${isFrontier() ? (search()?.algorithm === "bfs" ? "bfs" : "astar") : "calls"}`, {
      count: frame()?.pendingCount ?? 0,
    });
  return el(
    "div",
    { class: "stack", hidden: () => app.mode !== "watch" },
    el("p", { class: "callout", hidden: () => !app.watch.traces.some(({ cut }) => cut) }, () =>
      t("watch.cut", { steps: app.watch.timeline.length }),
    ),
    code,
    counters,
    el("h3", {}, heading),
    pending,
  );
}
