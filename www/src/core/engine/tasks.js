// What workers can be asked to do, and where each task runs. A lane is one worker, so that no kind of work waits for another.

/** @import { Puzzle, Status, TraceOptions } from "../../../pkg/curlmaze.js" */
/** @typedef {ReturnType<typeof import("./tasks/core.js").coreTasks>} CoreTasks */
/** @typedef {ReturnType<typeof import("./tasks/tools.js").toolTasks>} ToolTasks */
/** @typedef {ReturnType<typeof import("./tasks/whole.js").wholeTasks>} WholeTasks */
/** @typedef {CoreTasks & ToolTasks & WholeTasks} Tasks */
/** @typedef {{ puzzle: Puzzle, options: TraceOptions }} Recording what a trace is made from */
/**
 * What a search has found, in the same terms for both puzzles.
 * @typedef {object} Solution
 * @property {Status} status
 * @property {string} moves a character for each
 * @property {number} visited cells or positions
 * @property {number} [lowerBound]
 * @property {number} [cost] of a route through a maze
 * @property {boolean} [isExact] false for a search that can miss the best route
 * @property {number} [least] from such a search, the cost of the best
 * @property {Uint32Array} [route] the cells of a route that goes a cell at a time, the start first
 * @property {Uint8Array} [marks] with `route`: as in a trace's frame
 * @property {Uint8Array} [entered]
 */

/** By module. The types demand each of its tasks, and refuse any other. */
export const LANES = {
  /** @type {Record<keyof CoreTasks, string>} */
  core: {
    solveCurling: "solver",
    solveMaze: "solver",
    analyse: "solver",
    idleBlocks: "solver",
    hint: "tutor",
    countRoutes: "counter",
    routeLengths: "counter",
    encodeLink: "scribe",
    decodeLink: "clerk",
    encodePack: "clerk",
    firstHints: "clerk",
    listRoutes: "clerk",
    walk: "clerk",
  },
  /** @type {Record<keyof ToolTasks, string>} */
  tools: {
    recordTrace: "tracer",
    frame: "tracer",
    findStep: "tracer",
    slice: "tracer",
    generateCurling: "maker",
    generateMaze: "maker",
    writePuzzles: "maker",
    markedGrid: "maker",
    addLinkToPng: "maker",
  },
  /** @type {Record<keyof WholeTasks, string>} */
  whole: {
    read: "reader",
    decodeText: "reader",
    judge: "reader",
    judgeMarks: "reader",
    judgeOwnBoard: "reader",
    judgeRoute: "reader",
    caseOf: "reader",
    samplePuzzle: "reader",
    testInputs: "reader",
    heaviestInput: "reader",
    problemInput: "reader",
    checkRoute: "reader",
    formOfSample: "reader",
    correctCells: "reader",
    exampleInputs: "reader",
    gridsOfInput: "reader",
    outputsAgree: "reader",
    encodeHomework: "reader",
    decodeHomework: "reader",
    tableOfMarks: "reader",
    beginTest: "tester",
    beginComparing: "tester",
    beginTests: "tester",
    beginMakingTests: "tester",
    advanceTest: "tester",
  },
};
