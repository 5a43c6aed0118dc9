// How the page shows each algorithm. Whether one is exact, and its number in a link, come from Rust.
import { exhaustive, pruning } from "./curling.js";
import { astar, backtrack, bfs, shortest } from "./maze.js";

/** @import { CurlingAlgorithm, Frame, MazeAlgorithm, StepEvent } from "../../pkg/curlmaze.js" */
/** @import { Key } from "../../i18n/index.js" */

/** @typedef {CurlingAlgorithm | MazeAlgorithm} AlgorithmName */
/** @typedef {"finish_call" | "dead_end" | "better_answer" | "goal" | "next_cell" | "next_round" | "next_cut"} Jump */
/** @typedef {{ look: "route" | "dead_end" | "frontier" | "trail" | "broken" | "number", text: Key }} LegendEntry */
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
 */

/** @type {Record<AlgorithmName, Algorithm>} */
export const ALGORITHMS = { backtrack, bfs, astar, shortest, exhaustive, pruning };

/**
 * @param {AlgorithmName} name
 * @param {Frame} frame
 * @returns {Telling | undefined}
 */
export function tell(name, frame) {
  const telling = ALGORITHMS[name].steps[frame.step.event];
  return typeof telling === "function" ? telling(frame) : telling;
}
