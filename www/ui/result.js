// The panel beside the board: the result, and what can be done with it.
import { t } from "../i18n/index.js";
import { LEVELS } from "../model/levels.js";
import { batchPanel } from "./batch.js";
import { button, row, words } from "./controls.js";
import { bind, el } from "./dom.js";
import { moveList } from "./moves.js";
import { statusOf } from "./status.js";
import { searchState } from "./watch.js";

/** @import { App } from "../model/app.js" */
/** @import { Status } from "./status.js" */

/** @param {App} app */
function answerActions(app) {
  const { answer } = app;
  const isStopped = () =>
    !answer.isSearching && !answer.problem && !answer.maze && (answer.curling?.status ?? "stopped") === "stopped";
  const idle = () =>
    answer.idleBlocks !== undefined &&
    (answer.idleBlocks ? t("idle.count", { count: answer.idleBlocks.length }) : t("idle.unknown"));
  return el(
    "div",
    { class: "stack", hidden: () => app.mode !== "edit" },
    row(
      button("solve", () => answer.solve(), { class: "primary wide" }),
      button("cancel", () => answer.cancel(), { hidden: () => !answer.isSlow }),
      button("keep_searching", () => answer.keepSearching(), { hidden: () => !isStopped() }),
    ),
    button("idle.find", () => answer.findIdleBlocks(), {
      class: "link",
      hidden: () => answer.curling?.status !== "solved" || answer.idleBlocks !== undefined,
    }),
    el("p", { class: "quiet", "aria-live": "polite" }, idle),
  );
}

/** @param {App} app */
function gameActions(app) {
  const { game } = app;
  const lostSince = () => (game.hint?.status === "lost" ? game.hint.since : 0);
  const nextLevel = () => app.origin.level && LEVELS[LEVELS.findIndex(({ id }) => id === app.origin.level) + 1];
  const goBack = el(
    "button",
    { type: "button", hidden: () => !lostSince(), onclick: () => game.goBack(lostSince() - 1) },
    () => t("game.go_back", { since: lostSince() }),
  );
  const openNext = () => {
    const level = nextLevel();
    if (level) app.openLevel(level);
  };
  return el(
    "div",
    { class: "stack", hidden: () => app.mode !== "play" },
    goBack,
    button("game.next_level", openNext, { class: "primary", hidden: () => game.status !== "won" || !nextLevel() }),
    row(
      button("hint", () => game.askHint(), { class: "wide" }, "hint"),
      button("undo", () => game.undo(), { class: "wide" }, "undo"),
      button("restart", () => game.restart(), { class: "wide" }, "restart"),
    ),
  );
}

/**
 * @param {App} app
 * @param {() => void} openCheck
 */
export function resultPanel(app, openCheck) {
  /** @type {Status} */
  let status = { headline: "" };
  bind(
    () => statusOf(app),
    (latest) => {
      status = latest;
    },
  );
  const isRushing = () =>
    app.answer.isSearching || (app.mode === "watch" && app.timeline.isPlaying && app.timeline.rate > 1);
  return el(
    "section",
    { class: "panel result", "aria-label": words("result") },
    el(
      "div",
      { role: "status", class: () => `status ${status.tone ?? ""}`, "aria-busy": isRushing },
      el("strong", {}, () => status.headline),
      " ",
      el("span", {}, () => status.detail),
    ),
    answerActions(app),
    gameActions(app),
    batchPanel(app, openCheck),
    searchState(app),
    moveList(app),
  );
}
