// Curling 2.0, as the page sees it.

/** @import { Analysis, CurlingRecipe } from "../../../pkg/curlmaze.js" */
/** @import { Descriptor, Verdict } from "./index.js" */

/** A fraction of a second's work while drawing, and some seconds' after "Keep searching". */
const LIVE_NODES = 1_000_000;
const FURTHER_NODES = 40_000_000;

/** @type {Descriptor} */
export const curling = {
  kind: "curling",
  example: "opening",
  blankSize: { width: 10, height: 8 },
  options: ["maxThrows"],
  algorithm: "exhaustive",
  solver: "pruning",
  answerSpeed: 0.2,
  gameSpeed: 0,
  canBeLost: true,
  hasProofs: true,
  countsRoutes: false,
  hasTerrain: false,
  exhaustive: "exhaustive",
  formats: ["judge", "chars", "array", "json", "moves"],

  solve: (engine, { board, settings: { maxThrows } }, ticket, request) =>
    engine.run("solveCurling", [ticket, board, { maxThrows }, request.attempt ? FURTHER_NODES : LIVE_NODES], request),
  analyse: (engine, { board, settings: { maxThrows } }, ticket, signal) =>
    engine.run("analyse", [ticket, board, { maxThrows }, LIVE_NODES], { signal }),
  findIdleBlocks: (engine, { board }, signal) => engine.run("idleBlocks", [board], { signal }),

  verdict({ status, moves, lowerBound = 0, visited }, { settings, analysis }) {
    if (status === "unsolvable") return noRoute(settings.maxThrows, analysis);
    if (status === "stopped") {
      const values = { lowerBound, best: moves.length, visited };
      return { headline: ["answer.stopped"], detail: [moves ? "answer.between" : "answer.at_least", values] };
    }
    const routes = analysis?.capped ? "answer.many_routes" : "answer.routes";
    return {
      headline: ["count.curling", { count: moves.length }],
      detail: analysis?.par ? [routes, { count: analysis.bestRoutes }] : ["answer.fewest"],
      tone: "good",
    };
  },

  recipes: {
    easy: { width: 6, height: 6, throws: 4, difficulty: "easy" },
    medium: { width: 8, height: 8, throws: 7, difficulty: "medium" },
    hard: { width: 10, height: 10, throws: 9, difficulty: "hard" },
    custom: { width: 10, height: 10, throws: 8, difficulty: "any", unique: true },
  },
  recipeFields: [
    { name: "throws", min: 1, max: 999 },
    { name: "difficulty", choices: ["any", "easy", "medium", "hard"] },
    { name: "unique" },
  ],

  async generate(engine, { difficulty, ...given }, { signal, onProgress }) {
    const recipe = /** @type {CurlingRecipe} */ ({ ...given, ...(difficulty !== "any" && { difficulty }) });
    const board = await engine.run("generateCurling", [recipe], {
      signal,
      onProgress: (reached) => onProgress?.(["new.progress", { ...reached, wanted: recipe.throws }]),
    });
    const isOverLimit = recipe.throws > (engine.rules.describePuzzle("curling").maxThrows ?? Infinity);
    return { board, settings: isOverLimit ? { maxThrows: null } : {} };
  },
};

/**
 * @param {number | null} limit
 * @param {Analysis | null} analysis
 * @returns {Verdict}
 */
function noRoute(limit, analysis) {
  const { obstacle, par } = analysis ?? {};
  const isHopeless = limit === null || (obstacle && obstacle !== "over_limit");
  const reason = obstacle === "over_limit" && !par ? "far_over_limit" : obstacle;
  return {
    headline: isHopeless ? ["answer.no_route"] : ["answer.none_within", { limit }],
    detail: reason ? [`obstacle.${reason}`, { par: par ?? 0, limit: limit ?? 0 }] : undefined,
    tone: "bad",
  };
}
