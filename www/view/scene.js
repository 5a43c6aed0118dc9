// Turns the state of the page into what each canvas should show.

/** @import { Cell, Direction, DraftBoard, Frame, Kind, Motion, PackedMazeResult } from "../pkg/curlmaze.js" */
/** @import { App } from "../model/app.js" */
/**
 * A sign drawn on the board: an arrow out of a cell, or a cross at the end of a failed move.
 * @typedef {{ type: "hint" | "try" | "fail", from: Cell, to: Cell, direction: Direction }} Sign
 */
/**
 * @typedef {object} Scene
 * @property {Kind} kind
 * @property {DraftBoard} board
 * @property {Motion[]} throws curling: the trail
 * @property {number} progress how many of the throws have happened, with a fraction
 * @property {boolean} [showsPlan] whether the throws still to come are drawn faintly
 * @property {Uint8Array} [marks] mazes: as in a trace's frame
 * @property {Uint8Array | null} [entered]
 * @property {Uint32Array} [thread] mazes: the route's cells, drawn as a line when cells are tiny
 * @property {Cell | null} [walker] mazes: may lie between cells
 * @property {Uint32Array | "marks" | null} [numbers]
 * @property {Sign | null} [sign]
 * @property {Cell[] | null} [ringed] blocks to point out
 * @property {Cell | null} [restored] a block that has just come back
 * @property {boolean} [isWon]
 */
import { cellAt, HEADINGS, indexOf } from "../model/board.js";

const ROUTE = 2;
const FAILURES = ["blocked", "off_board", "on_route", "seen", "cut"];

/** Marks a route up to a step. Going to another step touches only the cells in between. */
class RouteLayer {
  #shown = -1;

  /**
   * @param {Uint8Array} marks
   * @param {Uint32Array} route
   * @param {string} moves
   */
  constructor(marks, route, moves) {
    this.marks = marks.slice();
    this.entered = new Uint8Array(marks.length);
    this.route = route;
    this.moves = moves;
    for (const index of route) this.marks[index] = 0;
  }

  /** @param {number} step */
  seek(step) {
    const { marks, entered, route, moves } = this;
    for (; this.#shown > step; this.#shown--) marks[route[this.#shown] ?? 0] = 0;
    while (this.#shown < Math.min(step, route.length - 1)) {
      const index = route[++this.#shown] ?? 0;
      marks[index] = ROUTE;
      entered[index] = "UDLR".indexOf(moves[this.#shown - 1] ?? "none") + 1;
    }
  }
}

/** @type {WeakMap<PackedMazeResult | Motion[], RouteLayer>} */
const layers = new WeakMap();

/**
 * @param {DraftBoard} board
 * @param {PackedMazeResult | Motion[]} source
 * @param {() => RouteLayer} make
 * @param {number} progress
 */
function routeParts(board, source, make, progress) {
  const layer = layers.get(source) ?? make();
  layers.set(source, layer);
  const step = Math.floor(progress);
  layer.seek(step);
  const [from, to] = [step, step + 1].map((at) => cellAt(board, layer.route[at] ?? layer.route[step] ?? 0));
  const part = progress - step;
  const walker = from &&
    to && { row: from.row + (to.row - from.row) * part, col: from.col + (to.col - from.col) * part };
  const { marks, entered, route } = layer;
  return { marks, entered, thread: route.subarray(0, step + 1), walker: route.length > 0 ? walker : null };
}

/**
 * @param {App} app
 * @param {number} progress
 * @returns {Scene}
 */
function answerScene({ kind, board, answer }, progress) {
  const { maze, isRevealed, throws, idleBlocks } = answer;
  const scene = { kind, board, throws: isRevealed ? throws : [], progress, showsPlan: true, ringed: idleBlocks };
  if (!maze || !isRevealed) return scene;
  const make = () => new RouteLayer(maze.marks ?? board.cells, maze.route, maze.moves);
  // At rest the whole route shows, so that it can be seen to change under the brush.
  const isWhole = progress === 0 && !answer.timeline.isPlaying;
  const parts = routeParts(board, maze, make, isWhole ? maze.moves.length : progress);
  return { ...scene, ...parts, walker: isWhole ? null : parts.walker };
}

/**
 * @param {App} app
 * @param {number} progress
 * @returns {Scene}
 */
function gameScene({ kind, board, game }, progress) {
  const { motions, refused, hint, position } = game;
  /** @type {Sign | null} */
  let sign = refused && { ...refused, type: "fail" };
  if (hint?.status === "move" && position)
    sign = { type: "hint", from: position, to: position, direction: hint.direction };
  const scene = {
    kind,
    board,
    throws: motions,
    progress,
    sign,
    isWon: game.status === "won" && progress === motions.length,
  };
  const { start } = board;
  if (kind === "curling" || !start) return scene;
  const route = () => Uint32Array.from([start, ...motions.map(({ to }) => to)], (cell) => indexOf(board, cell));
  // A walk may cross itself, so it is drawn as a line and leaves no marks.
  const { thread, walker } = routeParts(board, motions, () => new RouteLayer(new Uint8Array(), route(), ""), progress);
  return { ...scene, thread, walker };
}

/**
 * @param {App} app
 * @param {Frame} frame
 * @param {string} algorithm
 * @returns {Scene}
 */
function frameScene({ kind, board, showsNumbers }, { step, throws, marks, entered, numbers }, algorithm) {
  const { event, from, to, direction } = step;
  const type = FAILURES.includes(event) ? "fail" : ["add", "goal_again", "goal"].includes(event) ? "try" : null;
  const hasArrived = event === "goal" && (kind === "maze" || throws.at(-1)?.outcome === "goal");
  return {
    kind,
    board,
    throws,
    progress: throws.length,
    marks,
    entered,
    numbers: showsNumbers ? (numbers ?? (algorithm === "backtrack" ? "marks" : null)) : null,
    walker: ["enter", "return", "goal"].includes(event) ? to : from,
    sign: type && direction && !hasArrived ? { type, from, to: event === "blocked" ? from : to, direction } : null,
    restored: kind === "curling" && event === "return" && direction ? beyond(from, direction) : null,
  };
}

/** @type {(cell: Cell, direction: Direction) => Cell} */
const beyond = ({ row, col }, direction) => ({
  row: row + HEADINGS[direction].row,
  col: col + HEADINGS[direction].col,
});

/**
 * One scene, or two in a comparison.
 * @param {App} app
 * @param {boolean} isStill whether to skip the motion within a step
 * @returns {Scene[]}
 */
export function scenesOf(app, isStill) {
  const { kind, board, mode, watch, timeline } = app;
  const progress = isStill ? timeline.step : timeline.position;
  if (mode === "edit") return [answerScene(app, progress)];
  if (mode === "play") return [gameScene(app, progress)];
  return watch.searches.map(({ algorithm }, which) => {
    const frame = watch.frames[which];
    return frame ? frameScene(app, frame, algorithm) : { kind, board, throws: [], progress: 0 };
  });
}
