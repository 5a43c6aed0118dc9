// The tasks that the second module adds: a search step by step, making boards, and writing them down.
import { Held } from "../held.js";
import { NODES_PER_SLICE } from "./core.js";

/** @import { CurlingRecipe, DraftBoard, MazeOptions, StepFilter, Trace } from "../../../../pkg/tools/curlmaze.js" */
/** @import { Ticket } from "../held.js" */
/** @import { Recording } from "../tasks.js" */

/** @param {import("../modules.js").Tools} wasm */
export function toolTasks(wasm) {
  /** @type {Held<Trace>} */
  const traces = new Held();
  /** @type {(ticket: Ticket, recording: Recording) => Trace} */
  const record = (ticket, { puzzle, options }) => traces.obtain(ticket, () => new wasm.Trace(puzzle, options));
  /** @type {(ticket: Ticket, recording: Recording | null) => Trace | null} */
  const traceOf = (ticket, recording) => (recording ? record(ticket, recording) : traces.get(ticket));

  return {
    /**
     * @param {Ticket} ticket
     * @param {Recording} recording
     */
    recordTrace(ticket, recording) {
      const { steps, cut } = record(ticket, recording);
      return { steps, cut };
    },

    /**
     * Null if this worker does not hold the trace and is not told how to record it.
     * @param {Ticket} ticket
     * @param {Recording | null} recording
     * @param {number} index
     */
    frame: (ticket, recording, index) => traceOf(ticket, recording)?.frame(index) ?? null,

    /**
     * Null as for `frame`.
     * @param {Ticket} ticket
     * @param {Recording | null} recording
     * @param {number} after
     * @param {StepFilter} filter
     */
    findStep(ticket, recording, after, filter) {
      const trace = traceOf(ticket, recording);
      return trace && { step: trace.find(after, filter) };
    },

    /**
     * Null as for `frame`.
     * @param {Ticket} ticket
     * @param {Recording | null} recording
     * @param {number} after
     * @param {number} count
     */
    slice: (ticket, recording, after, count) => traceOf(ticket, recording)?.slice(after, count) ?? null,

    /**
     * @param {Blob} png
     * @param {string} link
     */
    async addLinkToPng(png, link) {
      const bytes = wasm.png_with_link(new Uint8Array(await png.arrayBuffer()), link);
      return new Blob([/** @type {Uint8Array<ArrayBuffer>} */ (bytes)], { type: png.type });
    },

    /**
     * @param {DraftBoard} board
     * @param {Pick<MazeOptions, "order" | "diagonals">} options
     */
    markedGrid: (board, { order, diagonals }) =>
      wasm.write_marks(wasm.find_maze_path(board, { order, diagonals }).marks ?? new Uint8Array(), board.width),

    /** @param {CurlingRecipe} recipe */
    *generateCurling(recipe) {
      const generator = new wasm.CurlingGenerator(recipe);
      try {
        for (;;) {
          const board = generator.advance(NODES_PER_SLICE);
          if (board) return board;
          yield { nearest: generator.nearest, percent: Math.floor(100 * generator.progress) };
        }
      } finally {
        generator.free();
      }
    },

    generateMaze: wasm.generate_maze,
    writePuzzles: wasm.write_puzzles,
  };
}
