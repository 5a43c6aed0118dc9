// The puzzles, each as a table that the rest of the page calls through without asking which it has.
import { algorithmOf } from "../algorithms/index.js";
import { curling } from "./curling.js";
import { maze } from "./maze.js";

/** @import { Analysis, Cell, Diagonals, Difficulty, DraftBoard, Format, Guide, Kind, LinkSettings, MazeMethod, PuzzleDescription, Rating, TraceOptions } from "../../../pkg/curlmaze.js" */
/** @import { AlgorithmName } from "../algorithms/index.js" */
/** @import { ExampleId } from "../document/examples.js" */
/** @import { CallOptions } from "../engine/client.js" */
/** @import { Ticket } from "../engine/held.js" */
/** @import { Engine } from "../engine/index.js" */
/** @import { Solution } from "../engine/tasks.js" */
/** @import { Request } from "../state/lookup.js" */
/** @import { Phrase } from "../words/index.js" */
/** @typedef {Guide & { algorithm: AlgorithmName, order: string }} Search its guide is kept for an algorithm that takes one */
/** @typedef {Search & { maxThrows: number | null, diagonals: Diagonals, compare: Search | null }} Settings */
/** @typedef {{ board: DraftBoard, settings: Settings }} Question */
/** @typedef {Analysis & { rating: Rating | null }} RatedAnalysis */
/** @typedef {{ headline: Phrase, detail?: Phrase, tone?: "good" | "bad" }} Verdict */
/** @typedef {Exclude<Format, "link"> | "marks" | "moves"} TextFormat */
/** @typedef {Record<string, number | boolean | string>} Recipe */
/**
 * @typedef {{ name: "width" | "height" | "throws" | "loops", min: number, max: number }
 *   | { name: "unique" }
 *   | { name: "method", choices: MazeMethod[] }
 *   | { name: "difficulty", choices: (Difficulty | "any")[] }} RecipeField
 */
/**
 * @typedef {object} Descriptor
 * @property {Kind} kind
 * @property {ExampleId} example what a first visit shows
 * @property {{ width: number, height: number }} blankSize
 * @property {("maxThrows" | "order" | "diagonals")[]} options the settings that its searches take
 * @property {AlgorithmName} algorithm the one chosen at first
 * @property {AlgorithmName} [solver] finds every answer; without it, the chosen algorithm does
 * @property {number} answerSpeed of the timeline when Solve is pressed
 * @property {number} gameSpeed of a move in Play
 * @property {boolean} canBeLost whether a move can leave a player with no way to win
 * @property {boolean} hasProofs whether an answer can take long to prove, and is small enough to store
 * @property {boolean} countsRoutes
 * @property {boolean} hasTerrain whether its cells can have costs
 * @property {AlgorithmName} exhaustive the search that tries everything: its bugs are mistakes in this one, and branch and bound prunes it
 * @property {TextFormat[]} formats for export, the usual one first
 * @property {(engine: Engine, question: Question & { search: TraceOptions }, ticket: Ticket, request: Request<Solution>) => Promise<Solution>} solve
 * @property {(engine: Engine, question: Question, ticket: Ticket, signal: AbortSignal) => Promise<RatedAnalysis>} [analyse]
 * @property {(engine: Engine, question: Question, signal: AbortSignal) => Promise<Cell[] | null>} [findIdleBlocks]
 * @property {(solution: Solution, facts: { settings: Settings, isPriced: boolean, analysis: Analysis | null }) => Verdict} verdict
 * @property {Record<Difficulty | "custom", Recipe>} recipes
 * @property {RecipeField[]} recipeFields besides the size
 * @property {(engine: Engine, recipe: Recipe, options: CallOptions<Phrase>) => Promise<{ board: DraftBoard, settings?: LinkSettings }>} generate
 */
/** @typedef {Descriptor & PuzzleDescription} PuzzleType the page's descriptor, with the limits that Rust reports */

/** @type {Record<Kind, Descriptor>} */
const DESCRIPTORS = { curling, maze };
export const KINDS = /** @type {Kind[]} */ (Object.keys(DESCRIPTORS));

/** @type {(kind: Kind, engine: Pick<Engine, "rules">) => PuzzleType} */
export const puzzleType = (kind, { rules }) => ({ ...DESCRIPTORS[kind], ...rules.describePuzzle(kind) });

/**
 * Fills in what a link leaves out.
 * @param {PuzzleType} type
 * @param {LinkSettings} given
 * @returns {Settings}
 */
export function settingsFrom(type, given = {}) {
  const { maxThrows = type.maxThrows, algorithm = type.algorithm, order = type.order, compare } = given;
  const { diagonals = "never", heuristic, weight } = given;
  const second = compare ? { ...compare, order: compare.order ?? type.order } : null;
  return { maxThrows, algorithm, order, diagonals, heuristic, weight, compare: second };
}

/** @type {(type: PuzzleType, search: Search) => Guide} as much of its guide as the algorithm takes, and is not the usual */
const guideOf = ({ kind }, { algorithm, heuristic, weight = 1 }) =>
  algorithmOf(kind, algorithm).takesGuide ? { ...(heuristic && { heuristic }), ...(weight !== 1 && { weight }) } : {};

/**
 * What a link needs to say: only what differs from the defaults.
 * @param {PuzzleType} type
 * @param {Settings} settings
 * @returns {LinkSettings}
 */
export function settingsForLink(type, settings) {
  const { maxThrows, algorithm, order, diagonals, compare } = settings;
  const secondOrder = type.options.includes("order") && { order: compare?.order };
  return {
    ...(maxThrows !== type.maxThrows && { maxThrows }),
    ...(algorithm !== type.algorithm && { algorithm: /** @type {LinkSettings["algorithm"]} */ (algorithm) }),
    ...(order !== type.order && { order }),
    ...(diagonals !== "never" && { diagonals }),
    ...guideOf(type, settings),
    ...(compare && { compare: { algorithm: compare.algorithm, ...secondOrder, ...guideOf(type, compare) } }),
  };
}

/**
 * A search with just the options that Rust takes for this puzzle.
 * @param {PuzzleType} type
 * @param {Omit<Settings, "compare">} settings
 */
export const searchOptions = (type, settings) =>
  /** @type {TraceOptions} */ ({
    ...Object.fromEntries(/** @type {const} */ (["algorithm", ...type.options]).map((name) => [name, settings[name]])),
    ...guideOf(type, settings),
  });
