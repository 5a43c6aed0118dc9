// Moves in words, and the list of an answer's or a game's moves.
import { t } from "../i18n/index.js";
import { cellAt } from "../model/board.js";
import { el } from "./dom.js";
import { pagedList } from "./paged-list.js";

/** @import { Direction, Kind, Motion } from "../pkg/curlmaze.js" */
/** @import { App } from "../model/app.js" */

export const ARROWS = { U: "↑", D: "↓", L: "←", R: "→" };
/** While a long route races by, the list stays where it is; nobody could read it. */
const FASTEST_FOLLOWED = 40;

/** @type {(kind: Kind, motion: Motion, number: number) => string} */
export const describeMotion = (kind, { outcome, direction, to, broke }, number) =>
  t(`motion.${kind}.${outcome}`, { number, direction, cell: to, block: broke ?? "" });

/**
 * @param {App} app
 * @param {number} index
 * @returns {Motion | undefined}
 */
function motionAt({ mode, game, answer: { maze, throws }, board }, index) {
  if (mode === "play") return game.motions[index];
  if (!maze) return throws[index];
  const [from, to] = [cellAt(board, maze.route[index] ?? 0), cellAt(board, maze.route[index + 1] ?? 0)];
  const direction = /** @type {Direction} */ (maze.moves[index]);
  return { from, to, direction, broke: null, outcome: index + 1 === maze.moves.length ? "goal" : "moved" };
}

/** @type {(app: App, step: number) => string} */
export function describeStep(app, step) {
  const motion = motionAt(app, step - 1);
  return motion ? describeMotion(app.kind, motion, step) : "";
}

/** @param {App} app */
export function moveList(app) {
  const { answer, game } = app;
  const isRacing = () => app.timeline.isPlaying && app.timeline.rate > FASTEST_FOLLOWED;
  return pagedList({
    name: "moves",
    key: () => [app.mode, answer.throws, game.motions],
    count: () => (app.mode === "play" || (app.mode === "edit" && answer.isRevealed) ? app.timeline.length : 0),
    current: () => (isRacing() || app.mode === "watch" ? -1 : app.timeline.step - 1),
    item(index) {
      const { direction = "U", to = { row: 0, col: 0 } } = motionAt(app, index) ?? {};
      const content = [
        el("span", { class: "number" }, index + 1),
        `${ARROWS[direction]} ${t(`direction.${direction}`)}`,
        el("span", { class: "aside" }, `(${to.row}, ${to.col})`),
      ];
      return { label: describeStep(app, index + 1), content };
    },
    onPick: (index) => (app.mode === "play" ? game.goBack(index + 1) : app.timeline.glideTo(index + 1)),
  });
}
