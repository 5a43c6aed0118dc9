// Turns the state of the page into what each canvas should show.

/** @import { Cell, Direction, DraftBoard, Frame, Kind, Motion } from "../pkg/curlmaze.js" */
/** @import { MazeAnswer } from "../engine/tasks.js" */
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

/**
 * The step up to which each answer's marks show its route. They arrive showing all of it.
 * @type {WeakMap<MazeAnswer, number>}
 */
const markedSteps = new WeakMap();

/**
 * Marks a route up to a step, touching only the cells that change.
 * @param {MazeAnswer} answer
 * @param {number} step
 */
function markUpTo(answer, step) {
  const { marks, route } = answer;
  const before = markedSteps.get(answer) ?? answer.moves.length;
  const mark = step > before ? ROUTE : 0;
  for (let at = Math.min(before, step) + 1; at <= Math.max(before, step); at++) marks[route[at] ?? 0] = mark;
  markedSteps.set(answer, step);
}

/**
 * The part of a route that has been walked, and the walker on it.
 * @param {DraftBoard} board
 * @param {Uint32Array} route
 * @param {number} progress
 */
function walked(board, route, progress) {
  const step = Math.floor(progress);
  const [from, to] = [cellAt(board, route[step] ?? 0), cellAt(board, route[step + 1] ?? 0)];
  const part = progress - step;
  const walker = { row: from.row + (to.row - from.row) * part, col: from.col + (to.col - from.col) * part };
  return { thread: route.subarray(0, step + 1), walker };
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
  // At rest the whole route shows, so that it can be seen to change under the brush.
  const isWhole = progress === 0 && !answer.timeline.isPlaying;
  const shown = isWhole ? maze.moves.length : progress;
  markUpTo(maze, Math.floor(shown));
  const { thread, walker } = walked(board, maze.route, shown);
  return { ...scene, marks: maze.marks, entered: maze.entered, thread, walker: isWhole ? null : walker };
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
  // A walk may cross itself, so it is drawn as a line and leaves no marks.
  const route = Uint32Array.from([start, ...motions.map(({ to }) => to)], (cell) => indexOf(board, cell));
  return { ...scene, ...walked(board, route, progress) };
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
