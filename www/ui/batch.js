// The boards of one import or one check, each with its answer.
import { t } from "../i18n/index.js";
import { button } from "./controls.js";
import { el, onChange, section } from "./dom.js";
import { PAGE, pagedList } from "./paged-list.js";

/** @import { Report } from "../pkg/curlmaze.js" */
/** @import { App } from "../model/app.js" */

/** @param {Report} report */
function findings({ rows, smallestWrong, mistakes, remarks }) {
  const right = rows.filter(({ expected, actual }) => expected === actual).length;
  const count = t(right === rows.length && remarks.length === 0 ? "check.all_right" : "check.count", {
    right,
    total: rows.length,
  });
  const verdict =
    mistakes.length === 0 ? "check.no_mistake" : mistakes.length === 1 ? "check.one_mistake" : "check.some_mistakes";
  return [
    el("p", { class: "strong" }, count),
    ...remarks.map(({ code, details }) => el("p", {}, t(`remark.${code}`, details))),
    ...(smallestWrong === null ? [] : [el("p", {}, t(verdict))]),
    ...mistakes.map((mistake) => el("p", { class: "callout" }, t(`mistake.${mistake}`))),
  ];
}

/**
 * @param {App} app
 * @param {() => void} openCheck
 */
export function batchPanel(app, openCheck) {
  const batch = () => (app.mode === "edit" ? app.origin.batch : undefined);
  /** @type {(number | null)[]} */
  let answers = [];
  let asked = new AbortController();

  const page = () => Math.floor((batch()?.index ?? 0) / PAGE) * PAGE;
  // Only the page of the list that is on show is solved.
  onChange(
    () => [batch()?.puzzles, page(), app.settings.curling.maxThrows],
    async () => {
      asked.abort();
      [asked, answers] = [new AbortController(), []];
      const shown = batch()?.report ? undefined : batch()?.puzzles.slice(page(), page() + PAGE);
      if (!shown) return;
      const { maxThrows } = app.settings.curling;
      answers = await app.engines.search.call("answers", [shown, maxThrows], { signal: asked.signal }).catch(() => []);
      app.changed();
    },
  );

  const list = pagedList({
    name: "batch",
    key: () => [batch()?.puzzles, answers],
    count: () => batch()?.puzzles.length ?? 0,
    current: () => batch()?.index ?? -1,
    item(index) {
      const row = batch()?.report?.rows[index];
      const number = el("span", { class: "number" }, index + 1);
      if (row) {
        const isRight = row.actual === row.expected;
        const text = t(isRight ? "check.right" : "check.wrong", { expected: row.expected, actual: row.actual ?? "–" });
        return { class: isRight ? "" : "wrong", content: [number, text] };
      }
      const { kind = "curling", board } = batch()?.puzzles[index] ?? {};
      const count = answers[index % PAGE] ?? null;
      const answer =
        count === null
          ? "…"
          : count < 0
            ? t("batch.none")
            : t(kind === "maze" ? "answer.steps" : "answer.throws", { count });
      return { content: [number, answer, el("span", { class: "aside" }, `${board?.width}×${board?.height}`)] };
    },
    onPick(index) {
      const shown = batch();
      if (shown) app.openFromBatch({ ...shown, index });
    },
  });

  const report = () => batch()?.report;
  const summary = section(
    el("div", { class: "stack", "aria-live": "polite" }),
    () => [report()],
    () => {
      const shown = report();
      return shown ? findings(shown) : [];
    },
  );
  return el(
    "div",
    { class: "stack batch", hidden: () => !batch() },
    summary,
    button("check.again", openCheck, { class: "link", hidden: () => !report() }),
    el("h3", {}, () => t("batch.position", { number: (batch()?.index ?? 0) + 1, total: batch()?.puzzles.length ?? 0 })),
    list,
  );
}
