// The tasks of the first module. A task that is a generator runs in slices: each `yield` reports
// progress and lets a cancel through.
import { headingOf, strideOf } from "../../document/headings.js";
import { Held } from "../held.js";
import { curlingSolution, mazeSolution } from "../solutions.js";

/** @import { CurlingOptions, CurlingSearch, DraftBoard, Hint, MazeOptions, Puzzle } from "../../../../pkg/core/curlmaze.js" */
/** @import { Ticket } from "../held.js" */

export const NODES_PER_SLICE = 20_000;
const MAZE_STEPS_PER_SLICE = 500_000;

/**
 * Runs a search until it ends or has had its budget, and frees it even if it is cancelled.
 * @template Result
 * @param {{ advance(steps: number): boolean, free(): void }} search
 * @param {number} budget
 * @param {number} slice
 * @param {() => Result} conclude
 */
function* inSlices(search, budget, slice, conclude) {
  try {
    for (let left = budget; left > 0 && !search.advance(slice); left -= slice) yield null;
    return conclude();
  } finally {
    search.free();
  }
}

/** @param {import("../modules.js").Core} wasm */
export function coreTasks(wasm) {
  /** @type {Held<CurlingSearch>} */
  const searches = new Held();
  /**
   * @param {DraftBoard} board
   * @param {MazeOptions} options
   */
  function searchMaze(board, options, steps = Infinity) {
    const search = new wasm.MazeSearch(board, options);
    return inSlices(search, steps, MAZE_STEPS_PER_SLICE, () => search.result());
  }

  return {
    /**
     * @param {Ticket} ticket the same ticket goes on with the same search
     * @param {DraftBoard} board
     * @param {CurlingOptions} options
     * @param {number} nodes
     */
    *solveCurling(ticket, board, options, nodes) {
      const search = searches.obtain(ticket, () => new wasm.CurlingSearch(board, options));
      for (let left = nodes; left > 0 && !search.advance(NODES_PER_SLICE); left -= NODES_PER_SLICE) {
        yield curlingSolution(search.result());
      }
      return curlingSolution(search.result());
    },

    /**
     * Goes on from that ticket's search, if this worker has made it.
     * @param {Ticket} ticket
     * @param {DraftBoard} board
     * @param {CurlingOptions} options
     * @param {number} nodes
     */
    *analyse(ticket, board, options, nodes) {
      const analyser = searches.get(ticket)?.analyser() ?? new wasm.CurlingAnalyser(board, options);
      return yield* inSlices(analyser, nodes, NODES_PER_SLICE, () => ({
        ...analyser.result(),
        rating: analyser.status === "solved" ? analyser.rating() : null,
      }));
    },

    /**
     * @param {DraftBoard} board
     * @param {MazeOptions} options
     * @param {number} steps
     */
    *solveMaze(board, options, steps) {
      const found = yield* searchMaze(board, options, steps);
      const mayHaveMissed = found.status === "solved" && !found.isExact;
      const best = mayHaveMissed && (yield* searchMaze(board, { algorithm: "shortest", diagonals: options.diagonals }));
      return mazeSolution({ ...found, ...(best && { least: best.cost }) }, board);
    },

    /**
     * The length of the route that each search finds, or null where it finds none.
     * @param {DraftBoard} board
     * @param {MazeOptions[]} searches
     */
    *routeLengths(board, searches) {
      const lengths = [];
      for (const options of searches) {
        const { status, moves } = yield* searchMaze(board, options);
        lengths.push(status === "solved" ? moves.length : null);
        yield null;
      }
      return lengths;
    },

    /**
     * A route through a maze, in the form that the page draws.
     * @param {DraftBoard} board
     * @param {string} moves
     */
    walk(board, moves) {
      const route = new Uint32Array(moves.length + 1).fill(
        (board.start?.row ?? 0) * board.width + (board.start?.col ?? 0),
      );
      for (let at = 0; at < moves.length; at++)
        route[at + 1] = (route[at] ?? 0) + strideOf(board, headingOf(moves.charAt(at)));
      return mazeSolution({ status: "solved", moves, route, marks: null, visited: route.length }, board);
    },

    /**
     * The best first move of each puzzle under its own rules, which also tells its par.
     * @param {Puzzle[]} puzzles
     */
    *firstHints(puzzles) {
      /** @type {Hint[]} */
      const hints = [];
      for (const puzzle of puzzles) {
        const isFinished = puzzle.board.start && puzzle.board.goal;
        const limits = {
          maxThrows: puzzle.settings?.maxThrows,
          maxNodes: 5 * NODES_PER_SLICE,
        };
        hints.push(isFinished ? wasm.find_hint(puzzle, "", limits) : { status: "unknown" });
        yield null;
      }
      return hints;
    },

    hint: wasm.find_hint,
    idleBlocks: wasm.find_idle_blocks,
    countRoutes: wasm.count_routes,
    listRoutes: wasm.list_routes,
    encodeLink: wasm.encode_link,
    decodeLink: wasm.decode_link,
    encodePack: wasm.encode_pack,
  };
}
