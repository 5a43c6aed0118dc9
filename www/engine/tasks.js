// What the worker can be asked to do. A task that is a generator runs in slices: each `yield`
// reports progress and lets a cancel through.
import * as wasm from "../pkg/curlmaze.js";

/** @import { Board, CurlingOptions, CurlingRecipe, DraftBoard, MazeOptions, Puzzle, ReadOptions, StepFilter, TraceOptions } from "../pkg/curlmaze.js" */

const NODES_PER_SLICE = 20_000;
const MAZE_STEPS_PER_SLICE = 500_000;
const MOST_PICTURE_SIDE = 8192;

/**
 * The last curling search that stopped, kept so that "keep searching" need not begin again.
 * @type {{ id: number, search: wasm.CurlingSearch } | null}
 */
let paused = null;
/** @type {wasm.Trace[]} */
let traces = [];

export const tasks = {
  /**
   * @param {number} id the same id goes on with the same search
   * @param {Board} board
   * @param {CurlingOptions} options
   * @param {number} nodes
   */
  *solveCurling(id, board, options, nodes) {
    if (paused?.id !== id) {
      const search = new wasm.CurlingSearch(board, options);
      paused?.search.free();
      paused = { id, search };
    }
    const { search } = paused;
    for (let left = nodes; left > 0 && !search.advance(NODES_PER_SLICE); left -= NODES_PER_SLICE) {
      yield search.result();
    }
    return search.result();
  },

  /**
   * @param {DraftBoard} board
   * @param {MazeOptions} options
   */
  *solveMaze(board, options) {
    const search = new wasm.MazeSearch(board, options);
    try {
      while (!search.advance(MAZE_STEPS_PER_SLICE)) yield null;
      return withLayers(search.result(), board);
    } finally {
      search.free();
    }
  },

  /** @param {CurlingRecipe} recipe */
  *generateCurling(recipe) {
    const generator = new wasm.CurlingGenerator(recipe);
    try {
      for (;;) {
        const board = generator.advance(NODES_PER_SLICE);
        if (board) return board;
        yield generator.nearest;
      }
    } finally {
      generator.free();
    }
  },

  /**
   * @param {Puzzle} puzzle
   * @param {TraceOptions[]} searches
   */
  recordTraces(puzzle, searches) {
    for (const trace of traces.splice(0)) trace.free();
    traces = searches.map((options) => new wasm.Trace(puzzle, options));
    return traces.map(({ steps, cut }) => ({ steps, cut }));
  },

  /** @param {number} index */
  frames: (index) => traces.map((trace) => trace.frame(index)),

  /**
   * @param {number} which
   * @param {number} after
   * @param {StepFilter} filter
   */
  findStep: (which, after, filter) => traces[which]?.find(after, filter) ?? null,

  /**
   * @param {string | Blob} source
   * @param {ReadOptions} options
   */
  async read(source, options) {
    if (typeof source === "string") {
      const reading = wasm.parse_puzzles(source, options);
      return reading.puzzles.length === 1 && !options.kind ? withLinkSettings(reading, source) : reading;
    }
    if (/^image\/(?!svg)/.test(source.type)) return wasm.read_picture(await pixelsOf(source));
    // One byte past the limit is enough for the reader to refuse a file.
    return wasm.parse_puzzles(new Uint8Array(await source.slice(0, 2 ** 26 + 1).arrayBuffer()), options);
  },

  /**
   * The motion that the last of the moves makes.
   * @param {Puzzle} puzzle
   * @param {string} moves
   */
  lastMotion: (puzzle, moves) => wasm.play_moves(puzzle, moves).at(-1),

  /**
   * The fewest moves for each puzzle: -1 if there is no route, and null if that is not known.
   * @param {Puzzle[]} puzzles
   * @param {number | null} maxThrows
   */
  *answers(puzzles, maxThrows) {
    const answers = [];
    for (const { kind, board } of puzzles) {
      const solve = () =>
        kind === "maze"
          ? wasm.find_maze_path(board, { algorithm: "shortest" })
          : wasm.solve_curling(board, { maxThrows, maxNodes: 5 * NODES_PER_SLICE });
      const { status = "stopped", moves = [] } = board.start && board.goal ? solve() : {};
      answers.push({ solved: moves.length, unsolvable: -1, stopped: null }[status]);
      yield null;
    }
    return answers;
  },

  /**
   * @param {Board & { width: number }} board
   * @param {string} order
   */
  markedGrid: (board, order) =>
    wasm.write_marks(wasm.find_maze_path(board, { order }).marks ?? new Uint8Array(), board.width),

  ready: () => true,
  playMoves: wasm.play_moves,
  hint: wasm.find_hint,
  analyse: wasm.analyse_curling,
  idleBlocks: wasm.find_idle_blocks,

  generateMaze: wasm.generate_maze,
  writePuzzles: wasm.write_puzzles,

  encodeLink: wasm.encode_link,
  decodeLink: wasm.decode_link,
  testInput: wasm.test_input,
  checkOutput: wasm.check_output,
  checkRoute: wasm.check_route,
};

/** @typedef {ReturnType<typeof withLayers>} MazeAnswer */

/**
 * Adds what the page draws a route from, as in a trace's frame. For a huge maze that takes too
 * long for the main thread.
 * @param {wasm.PackedMazeResult} result
 * @param {DraftBoard} board the worker's own copy
 */
function withLayers(result, board) {
  const marks = result.marks ?? board.cells;
  const entered = new Uint8Array(marks.length);
  result.route.forEach((index, step) => {
    marks[index] = 2;
    if (step > 0) entered[index] = "UDLR".indexOf(result.moves.charAt(step - 1)) + 1;
  });
  return { ...result, marks, entered };
}

/**
 * A pasted link brings its settings as well as its board.
 * @param {wasm.Reading} reading
 * @param {string} source
 */
function withLinkSettings(reading, source) {
  try {
    return { ...reading, puzzles: [{ settings: {}, ...wasm.decode_link(source) }] };
  } catch {
    return reading;
  }
}

/** @param {Blob} file */
async function pixelsOf(file) {
  const bitmap = await createImageBitmap(file).catch(() => null);
  const fits = bitmap && Math.max(bitmap.width, bitmap.height) <= MOST_PICTURE_SIDE;
  const context = fits ? new OffscreenCanvas(bitmap.width, bitmap.height).getContext("2d") : null;
  if (!bitmap || !context) {
    throw Object.assign(new Error("unreadable picture"), {
      code: "bad_picture",
      details: { limit: MOST_PICTURE_SIDE },
    });
  }
  context.drawImage(bitmap, 0, 0);
  return context.getImageData(0, 0, bitmap.width, bitmap.height);
}
