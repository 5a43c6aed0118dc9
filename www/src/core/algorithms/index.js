// How the page shows each algorithm. Whether one is exact, and its number in a link, come from Rust.
import { CURLING_ALGORITHMS } from "./curling.js";
import { MAZE_ALGORITHMS } from "./maze.js";

/** @import { Bug, CurlingAlgorithm, Frame, Kind, MazeAlgorithm, StepEvent } from "../../../pkg/curlmaze.js" */
/** @import { Key, Phrase } from "../words/index.js" */
/** @typedef {CurlingAlgorithm | MazeAlgorithm | Bug} AlgorithmName */
/** @typedef {"finish_call" | "dead_end" | "better_answer" | "goal" | "next_cell" | "next_round" | "next_cut" | "next_route"} Jump */
/** @typedef {import("../view/legend.js").LegendEntry} LegendEntry */
/**
 * The sentence for a step, the line of pseudocode that it lights, and the sign that it draws.
 * @typedef {{ text: Key, line: number, sign?: "try" | "fail" }} Telling
 */
/**
 * @typedef {object} Algorithm
 * @property {Key} code its pseudocode: a line of text for each line, with a space for each level
 * @property {Partial<Record<StepEvent, Telling | ((frame: Frame) => Telling)>>} steps
 * @property {Key} pending the heading of its stack or queue
 * @property {"direction" | "value"} pendingShows beside each cell there
 * @property {"marks" | "own"} [numbers] what it writes on the cells
 * @property {LegendEntry[]} legend in Watch
 * @property {LegendEntry[]} answerLegend in Edit
 * @property {Jump[]} jumps
 * @property {AlgorithmName} rival what it is compared with at first
 * @property {AlgorithmName} [watchedAs] for one that has no trace
 * @property {boolean} [ignoresOrder]
 * @property {boolean} [hasBudget] whether it can take too long to finish
 */

/** @type {Record<Kind, Partial<Record<AlgorithmName, Algorithm>>>} */
export const ALGORITHMS = { curling: CURLING_ALGORITHMS, maze: MAZE_ALGORITHMS };

/** @type {(kind: Kind, name: AlgorithmName) => Algorithm} */
export const algorithmOf = (kind, name) => /** @type {Algorithm} */ (ALGORITHMS[kind][name]);

/**
 * @param {Algorithm} algorithm
 * @param {Frame} frame
 * @returns {Telling | undefined}
 */
export function tell({ steps }, frame) {
  const telling = steps[frame.step.event];
  return typeof telling === "function" ? telling(frame) : telling;
}

/**
 * The sentence for a frame's step.
 * @param {Algorithm} algorithm
 * @param {Frame} frame
 * @returns {Phrase | undefined}
 */
export function narrate(algorithm, frame) {
  const { from, to, direction, value } = frame.step;
  const text = tell(algorithm, frame)?.text;
  const counts = { best: frame.best ?? 0, routes: frame.routes ?? 0, bound: frame.bound ?? 0 };
  return text && [text, { from, to, direction: direction ?? "U", value, ...counts }];
}
