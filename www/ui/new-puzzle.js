// New puzzle: by difficulty, to order, or from the ladder of levels.
import { describeProblem, t } from "../i18n/index.js";
import { MAX_SIDE } from "../model/board.js";
import { LEVELS } from "../model/levels.js";
import { button, checkbox, dialog, field, fold, numberInput, row, select, words } from "./controls.js";
import { el, section } from "./dom.js";

/** @import { MazeMethod } from "../pkg/curlmaze.js" */
/** @import { Key } from "../i18n/index.js" */
/** @import { App, Mode, Problem } from "../model/app.js" */
/** @import { Keeper } from "../model/keeper.js" */

/** For each difficulty: a curling board's side and throws, and a maze's side. */
const DIFFICULTIES = /** @type {const} */ ([
  ["easy", 6, 4, 11],
  ["medium", 8, 7, 21],
  ["hard", 10, 10, 35],
]);
/** @type {MazeMethod[]} */
const METHODS = ["backtracker", "wilson", "division", "scatter"];

/**
 * @param {App} app
 * @param {Keeper} keeper
 */
export function newPuzzleDialog(app, keeper) {
  const recipes = {
    curling: { width: 10, height: 10, throws: 8, unique: true },
    maze: { width: 31, height: 21, method: /** @type {MazeMethod} */ ("backtracker"), loops: 0 },
  };
  /** @type {AbortController | null} */
  let making = null;
  let progress = "";
  let openings = 0;

  function cancel() {
    making?.abort();
    [making, progress] = [null, ""];
    app.changed();
  }

  /** @type {(wanted: typeof recipes, mode: Mode) => Promise<void>} */
  async function make({ curling, maze }, mode) {
    cancel();
    making = new AbortController();
    const { kind, engines } = app;
    const [{ signal }, seed] = [making, Math.floor(Math.random() * 2 ** 32)];
    /** @param {number} nearest */
    const onProgress = (nearest) => {
      progress = t("new.progress", { nearest, wanted: curling.throws });
      app.changed();
    };
    progress = t("new.working");
    try {
      const board = await (kind === "curling"
        ? engines.search.call("generateCurling", [{ ...curling, seed }], { signal, onProgress })
        : engines.search.call("generateMaze", [{ ...maze, loops: maze.loops / 100, seed }], { signal }));
      element.close();
      const needsMore = kind === "curling" && curling.throws > 10;
      app.open({ kind, board, settings: { mode, ...(needsMore && { maxThrows: null }) } });
      if (mode === "edit") keeper.keep(kind);
    } catch (problem) {
      [making, progress] = [null, describeProblem(/** @type {Problem} */ (problem))];
      app.changed();
    }
  }

  const difficulties = DIFFICULTIES.map(([name, side, throws, mazeSide]) => {
    const curling = { width: side, height: side, throws, unique: true };
    const maze = { width: mazeSide, height: mazeSide, method: /** @type {const} */ ("wilson"), loops: 0 };
    return button(`new.${name}`, () => make({ curling, maze }, "play"), { class: "wide" });
  });
  /** @type {(key: Key, target: () => object, name: string, min: number, max: () => number) => HTMLElement} */
  const number = (key, target, name, min, max) =>
    field(
      key,
      numberInput({
        min,
        max,
        get: () => Reflect.get(target(), name),
        set: (value) => Reflect.set(target(), name, value),
      }),
    );
  const isCurling = () => app.kind === "curling";
  const custom = fold(
    "new.custom",
    {},
    row(
      ...["width", "height"].map((side) =>
        number(
          /** @type {Key} */ (side),
          () => recipes[app.kind],
          side,
          1,
          () => MAX_SIDE[app.kind],
        ),
      ),
    ),
    el(
      "div",
      { class: "row", hidden: () => !isCurling() },
      number(
        "new.throws",
        () => recipes.curling,
        "throws",
        1,
        () => 999,
      ),
      checkbox(
        "new.unique",
        () => recipes.curling.unique,
        (unique) => Object.assign(recipes.curling, { unique }),
      ),
    ),
    el(
      "div",
      { class: "row", hidden: isCurling },
      field(
        "new.method",
        select(
          METHODS,
          (name) => t(`method.${name}`),
          () => recipes.maze.method,
          (method) => Object.assign(recipes.maze, { method }),
        ),
      ),
      number(
        "new.loops",
        () => recipes.maze,
        "loops",
        0,
        () => 100,
      ),
    ),
    button("new.make", () => make(recipes, "edit"), { class: "primary" }),
  );

  const ladder = section(
    el("div", { class: "ladder" }),
    () => [openings],
    () =>
      LEVELS.map((level, index) => {
        const best = app.shelf.levelBest(level.id);
        const state = best === null ? "open" : best <= level.par ? "par" : "won";
        const onclick = () => {
          element.close();
          app.openLevel(level);
        };
        const label = t(`levels.${state}`, { number: index + 1, par: level.par });
        return el(
          "button",
          { type: "button", class: state, "aria-label": label, title: label, onclick },
          index + 1,
          { open: "", won: " ✓", par: " ★" }[state],
        );
      }),
  );
  const element = dialog(
    "new.title",
    el("p", {}, () => t(`new.about.${app.kind}`)),
    row(...difficulties),
    custom,
    el(
      "div",
      { class: "row", hidden: () => !progress },
      el("p", { class: "callout wide", "aria-live": "polite" }, () => progress),
      button("cancel", cancel, { hidden: () => !making }),
    ),
    el("h3", {}, words("levels")),
    el("p", { class: "quiet" }, words("levels.about")),
    ladder,
  );
  element.addEventListener("close", cancel);
  return {
    element,
    open() {
      openings++;
      element.showModal();
    },
  };
}
