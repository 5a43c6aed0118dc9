// The panel of tools and settings for each mode.
import { t } from "../i18n/index.js";
import { canReframe, MAX_SIDE } from "../model/board.js";
import { button, checkbox, field, fold, iconButton, numberInput, row, select, words } from "./controls.js";
import { el } from "./dom.js";
import { icon } from "./icons.js";
import { ARROWS } from "./moves.js";
import { notify } from "./notices.js";

/** @import { Direction } from "../pkg/curlmaze.js" */
/** @import { App, MazeSearch } from "../model/app.js" */

const NO_MARGINS = { top: 0, bottom: 0, left: 0, right: 0 };
const MOST_THROWS = 9999;

/** @type {(letters: string) => string[]} */
const permutations = (letters) =>
  letters
    ? [...letters].flatMap((first) => permutations(letters.replace(first, "")).map((rest) => first + rest))
    : [""];
const ORDERS = permutations("DRUL");

/** @param {App} app */
function drawingTools(app) {
  const tools = /** @type {const} */ (["block", "erase", "start", "goal", "pan"]).map((tool) => {
    const onclick = () => {
      app.tool = tool;
    };
    const name = () => t(tool === "block" ? `tool.block.${app.kind}` : `tool.${tool}`);
    return el("button", { type: "button", onclick, "aria-pressed": () => app.tool === tool }, icon(tool), name);
  });
  /** @type {(side: "width" | "height", margin: "right" | "bottom") => HTMLElement} */
  const sizeField = (side, margin) => {
    const set = (/** @type {number} */ length) =>
      app.editor.reframe({ ...NO_MARGINS, [margin]: length - app.board[side] });
    return field(side, numberInput({ min: 1, max: () => MAX_SIDE[app.kind], get: () => app.board[side], set }));
  };
  const edges = /** @type {const} */ (["top", "bottom", "left", "right"]).map((edge) => {
    const buttons = /** @type {const} */ (["remove", "add"]).map((change) => {
      const margins = { ...NO_MARGINS, [edge]: change === "add" ? 1 : -1 };
      return iconButton(
        `edge.${change}.${edge}`,
        change === "add" ? "plus" : "minus",
        () => app.editor.reframe(margins),
        {
          disabled: () => !canReframe(app.kind, app.board, margins),
        },
      );
    });
    return el("div", { class: "edge" }, el("span", {}, words(`edge.${edge}`)), ...buttons);
  });
  const brushes = el(
    "div",
    { class: "brushes", role: "group", "aria-label": words("tools"), hidden: () => app.mode !== "edit" },
    ...tools,
    button("clear", () => app.editor.clear(), {}, "clear"),
    button("undo", () => app.editor.undo(), { disabled: () => !app.editor.canUndo }, "undo"),
    button("redo", () => app.editor.redo(), { disabled: () => !app.editor.canRedo }, "redo"),
  );
  return {
    brushes,
    sizes: [row(sizeField("width", "right"), sizeField("height", "bottom")), fold("edges", {}, ...edges)],
  };
}

/** @param {App} app */
function limitFields(app) {
  const limit = () => app.settings.curling.maxThrows;
  const set = (/** @type {number | null} */ maxThrows) => app.configure("curling", { maxThrows });
  const number = numberInput({ min: 1, max: () => MOST_THROWS, get: () => limit() ?? 10, set });
  return el(
    "div",
    { class: "stack", hidden: () => app.kind !== "curling" },
    field("limit", number, { hidden: () => limit() === null }),
    checkbox(
      "no_limit",
      () => limit() === null,
      (isOff) => set(isOff ? null : 10),
    ),
  );
}

/**
 * @param {App} app
 * @param {boolean} isSecond whether these choose the search to compare with
 */
function searchFields(app, isSecond) {
  const { settings } = app;
  const maze = () => (isSecond ? settings.maze.compare : null) ?? settings.maze;
  /** @param {Partial<MazeSearch>} change */
  const setMaze = (change) => app.configure("maze", isSecond ? { compare: { ...maze(), ...change } } : change);
  /** @type {(names: MazeSearch["algorithm"][], get: () => MazeSearch["algorithm"], mode: string) => HTMLElement} */
  const mazeField = (names, get, mode) =>
    field(
      isSecond ? "algorithm.second" : "algorithm",
      select(
        names,
        (name) => t(`algorithm.${name}`),
        get,
        (algorithm) => setMaze({ algorithm }),
      ),
      {
        hidden: () => app.kind !== "maze" || app.mode !== mode,
      },
    );
  const orderName = (/** @type {string} */ order) =>
    `${order}  ${[...order].map((letter) => ARROWS[/** @type {Direction} */ (letter)]).join("")}`;
  const curling = select(
    ["exhaustive", "pruning"],
    (name) => t(`algorithm.${name}`),
    () => ((isSecond ? settings.curling.compare : null) ?? settings.curling).algorithm,
    (algorithm) => app.configure("curling", isSecond ? { compare: { algorithm } } : { algorithm }),
  );
  return [
    mazeField(["backtrack", "bfs", "astar", "shortest"], () => maze().algorithm, "edit"),
    mazeField(
      ["backtrack", "bfs", "astar"],
      () => (maze().algorithm === "shortest" ? "astar" : maze().algorithm),
      "watch",
    ),
    field(
      isSecond ? "order.second" : "order",
      select(
        ORDERS,
        orderName,
        () => maze().order,
        (order) => setMaze({ order }),
      ),
      {
        hidden: () => app.kind !== "maze" || (app.mode === "edit" && maze().algorithm === "shortest"),
      },
    ),
    field(isSecond ? "algorithm.second" : "algorithm", curling, {
      hidden: () => app.kind !== "curling" || app.mode !== "watch",
    }),
  ];
}

/** @param {App} app */
function watchTools(app) {
  const { watch, settings } = app;
  const isComparing = () => settings[app.kind].compare !== null;
  /** @param {boolean} isOn */
  function compare(isOn) {
    const { maze, curling } = settings;
    if (app.kind === "maze")
      app.configure("maze", {
        compare: isOn ? { algorithm: maze.algorithm === "bfs" ? "astar" : "bfs", order: maze.order } : null,
      });
    else
      app.configure("curling", {
        compare: isOn ? { algorithm: curling.algorithm === "pruning" ? "exhaustive" : "pruning" } : null,
      });
  }
  const hasCalls = () => !["bfs", "astar"].includes(watch.searches[0]?.algorithm ?? "");
  /** @type {(key: "watch.step_out" | "watch.next_dead_end" | "watch.next_better", jump: () => Promise<boolean>, isOffered: () => boolean) => HTMLElement} */
  const jumper = (key, jump, isOffered) =>
    button(key, async () => (await jump()) || notify(t("watch.no_more")), { hidden: () => !isOffered() });
  const legend = /** @type {const} */ (["route", "done", "frontier"]).map((mark) =>
    el(
      "li",
      { hidden: () => mark === "frontier" && hasCalls() && !isComparing() },
      el("i", { class: mark }),
      words(`legend.${mark}`),
    ),
  );
  return [
    checkbox("compare", isComparing, compare),
    el("div", { class: "stack", hidden: () => !isComparing() }, ...searchFields(app, true)),
    checkbox(
      "watch.numbers",
      () => app.showsNumbers,
      (isOn) => Object.assign(app, { showsNumbers: isOn }),
      {
        hidden: () => watch.searches.every(({ algorithm }) => algorithm === "exhaustive"),
      },
    ),
    jumper("watch.step_out", () => watch.stepOut(), hasCalls),
    jumper("watch.next_dead_end", () => watch.nextDeadEnd(), hasCalls),
    jumper(
      "watch.next_better",
      () => watch.nextBetterAnswer(),
      () => true,
    ),
    el("ul", { class: "legend", hidden: () => app.kind !== "maze" }, ...legend),
    el(
      "p",
      { class: "quiet", hidden: () => !watch.searches.some(({ algorithm }) => algorithm === "pruning") },
      words("legend.bound"),
    ),
    el("p", { class: "quiet" }, words("watch.click")),
  ];
}

/** @param {App} app */
export function toolsPanel(app) {
  const pad = /** @type {const} */ (["U", "L", "D", "R"]).map((direction) =>
    iconButton(`direction.${direction}`, direction, () => app.game.move(direction)),
  );
  /** @type {(isShown: () => boolean, ...children: HTMLElement[]) => HTMLElement} */
  const part = (isShown, ...children) => el("div", { class: "stack", hidden: () => !isShown() }, ...children);
  const { brushes, sizes } = drawingTools(app);
  const settings = el(
    "div",
    { class: "stack settings" },
    part(() => app.mode === "edit", ...sizes),
    part(
      () => app.mode === "play",
      el("div", { class: "pad" }, ...pad),
      el("p", { class: "quiet" }, () => t(`rules.${app.kind}`)),
    ),
    part(() => app.mode !== "play", ...searchFields(app, false), limitFields(app)),
    part(() => app.mode === "watch", ...watchTools(app)),
  );
  return el("section", { class: "panel tools", "aria-label": words("tools") }, brushes, settings);
}
