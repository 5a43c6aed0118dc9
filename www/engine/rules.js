// The calls that are quick enough for the page's own thread. Since they answer at once, a move
// needs no queue and a board can be saved while its tab is closing.
import {
  decode_link,
  decode_pack,
  describe_puzzle,
  encode_link,
  encode_pack,
  generate_curling,
  MazeSearch,
  play_game,
  solve_curling,
} from "../pkg/curlmaze.js";
import { curlingSolution } from "./solutions.js";

/** @import { Puzzle } from "../pkg/curlmaze.js" */
/** @import { Solution } from "./tasks.js" */

/** Some hundredths of a second. */
const QUICK_NODES = 100_000;

/**
 * A shortest route, for a caller that cannot wait for a worker. A hard curling board comes back stopped.
 * @param {Puzzle} puzzle
 * @returns {Solution}
 */
function solveQuickly({ kind, board, settings }) {
  if (!board.start || !board.goal) return { status: "unsolvable", moves: "", visited: 0 };
  if (kind === "curling")
    return curlingSolution(solve_curling(board, { maxThrows: settings?.maxThrows, maxNodes: QUICK_NODES }));
  const search = new MazeSearch(board, { algorithm: "shortest" });
  search.advance(Number.MAX_SAFE_INTEGER);
  const { status, moves, route, visited } = search.result();
  search.free();
  return { status, moves, route, visited };
}

export const rules = {
  solveQuickly,
  describePuzzle: describe_puzzle,
  playGame: play_game,
  encodeLink: encode_link,
  decodeLink: decode_link,
  encodePack: encode_pack,
  decodePack: decode_pack,
  /** Only for the small boards of the daily puzzle, which take a few milliseconds. */
  generateCurling: generate_curling,
};
