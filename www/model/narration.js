// Which sentence and which line of pseudocode go with a step of a search.

/** @import { Frame, StepEvent } from "../pkg/curlmaze.js" */
/** @import { Key } from "../i18n/index.js" */
/** @import { Search } from "./watch.js" */

const FRONTIER_LINES = { ready: 0, take: 2, goal: 3, blocked: 5, off_board: 5, seen: 6, add: 7, finished: 8 };
/**
 * For each search, the line of its pseudocode that each event belongs to.
 * @type {Record<Search["algorithm"], Partial<Record<StepEvent, number>>>}
 */
export const LINES = {
  backtrack: { ready: 0, enter: 1, goal: 2, blocked: 4, off_board: 4, on_route: 5, seen: 5, return: 7, finished: 7 },
  bfs: FRONTIER_LINES,
  astar: FRONTIER_LINES,
  exhaustive: {
    ready: 0,
    over_limit: 1,
    blocked: 3,
    off_board: 4,
    goal: 5,
    goal_again: 5,
    enter: 6,
    return: 7,
    finished: 8,
  },
  pruning: {
    ready: 0,
    deepen: 0,
    blocked: 3,
    off_board: 4,
    goal: 5,
    cut: 6,
    seen: 7,
    enter: 8,
    return: 9,
    finished: 10,
  },
};
export const FAMILIES = {
  backtrack: "backtrack",
  bfs: "frontier",
  astar: "frontier",
  exhaustive: "curling",
  pruning: "curling",
};

/**
 * The message for a step. A few events read differently at the very start or end of a search.
 * @param {Search} search
 * @param {Frame} frame
 */
export function sentenceKey({ algorithm }, { step: { event, direction }, best }) {
  const isSpecial = {
    enter: !direction,
    return: !direction,
    goal: algorithm === "pruning",
    finished: best !== null,
    take: algorithm === "astar",
  }[/** @type {string} */ (event)];
  return /** @type {Key} */ (`step.${FAMILIES[algorithm]}.${event}${isSpecial ? ".special" : ""}`);
}
