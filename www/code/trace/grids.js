// Finds the board among a program's arrays, and reads them in the board's own rows and columns.
import { cellAt, indexOf } from "../../model/board.js";
import { CELL_GAP, GRID_MARK } from "../../sandbox/protocol.js";

/** @import { Cell, DraftBoard } from "../../pkg/curlmaze.js" */
/** @import { Call, Replay } from "./replay.js" */
/** @import { ArrayHistory } from "./survey.js" */
/** @typedef {{ row: number, col: number, isTransposed: boolean }} Placement where the board's corner is in an array */
/**
 * @typedef {object} Grid
 * @property {string} name
 * @property {Set<number>} variables
 * @property {Placement} placement
 * @property {string | null} wall what stands for one, if this array holds the board
 * @property {number} since the step from which it does, or else exists
 * @property {number} first its value then
 */

/** An array may count from 1, or have a border of two. */
const PLACEMENTS = [false, true].flatMap((isTransposed) =>
  [
    [0, 0],
    [1, 1],
    [1, 0],
    [0, 1],
    [2, 2],
  ].map(([row = 0, col = 0]) => ({ row, col, isTransposed })),
);
const AT_CORNER = { row: 0, col: 0, isTransposed: false };
/** Enough for the largest board to be read in a cell at a time. */
const MOST_VALUES_TRIED = 20_000;
const NAMES_OF_OTHERS = /vis|seen|used|dis|step|flag|mark|book|cost|prev|done|line|data|input/i;

/** @param {string} text a variable's value */
export const previewOf = (text) => text.slice(text.lastIndexOf(GRID_MARK) + 1);

export class GridReader {
  #replay;
  /** @type {Map<string, string[]>} */
  #rows = new Map();

  /** @param {Replay} replay */
  constructor(replay) {
    this.#replay = replay;
  }

  /**
   * Empty if the value is no grid.
   * @param {number} value
   */
  rowsOf(value) {
    const ids = this.#replay.text(value).split(GRID_MARK)[1]?.split(" ") ?? [];
    return ids.map((id) => {
      if (!this.#rows.has(id)) this.#rows.set(id, this.#replay.text(Number(id)).split(CELL_GAP));
      return this.#rows.get(id) ?? [];
    });
  }

  /**
   * A text for each cell of the board.
   * @param {number} value
   * @param {Placement} placement
   * @param {DraftBoard} board
   */
  cellsOf(value, placement, board) {
    const rows = this.rowsOf(value);
    return Array.from(board.cells, (_, index) => symbolAt(rows, placement, cellAt(board, index)) ?? "");
  }

  /**
   * @param {Grid} grid
   * @param {Call[]} stack
   * @param {Cell} cell
   */
  symbolIn(grid, stack, cell) {
    return symbolAt(this.rowsOf(this.valueIn(grid, stack) ?? -1), grid.placement, cell);
  }

  /**
   * The grid's value in the innermost call that has it.
   * @param {Pick<Grid, "variables">} grid
   * @param {Call[]} stack
   */
  valueIn({ variables }, stack) {
    // Only the outermost calls and the innermost are kept up to date, and a search is seldom in between.
    for (
      let depth = stack.length - 1;
      depth >= 0;
      depth = Math.min(depth - 1, depth < stack.length - 2 ? 8 : Infinity)
    ) {
      for (const name of variables) {
        const value = stack[depth]?.variables.get(name);
        if (value !== undefined && this.#replay.text(value).startsWith(GRID_MARK)) return value;
      }
    }
    return null;
  }
}

/** @type {(rows: string[][], placement: Placement, cell: Cell) => string | undefined} */
function symbolAt(rows, { row, col, isTransposed }, cell) {
  return isTransposed ? rows[cell.col + col]?.[cell.row + row] : rows[cell.row + row]?.[cell.col + col];
}

/**
 * Rows hold the board if one symbol stands on every wall and another on every open cell. The ends
 * may have their own, and each that does is further evidence.
 * @param {string[][]} rows
 * @param {Placement} placement
 * @param {DraftBoard} board
 */
function fitOf(rows, placement, board) {
  const ends = [board.start, board.goal].flatMap((end) => (end ? indexOf(board, end) : []));
  /** @type {(string | undefined)[]} */
  const symbols = [];
  // From the last cell, so that an array which is still being read in fails at once.
  for (let index = board.cells.length - 1; index >= 0; index--) {
    const [symbol, content] = [symbolAt(rows, placement, cellAt(board, index)), board.cells[index] ?? 0];
    if (symbol === undefined) return null;
    if (ends.includes(index)) continue;
    symbols[content] ??= symbol;
    if (symbols[content] !== symbol || symbols[1 - content] === symbol) return null;
  }
  const [open, wall = null] = symbols;
  const [start, goal] = [board.start, board.goal].map((end) => end && symbolAt(rows, placement, end));
  if (start === wall) return null;
  return { wall, isGoalMarked: goal !== open, score: 1 + (start === open ? 0 : 1) + (goal === open ? 0 : 2) };
}

/**
 * The first of an array's values that holds the board best.
 * @param {ArrayHistory} array
 * @param {GridReader} reader
 * @param {DraftBoard} board
 */
function bestFitOf({ values }, reader, board) {
  let best = null;
  for (const [index, { step, value }] of values.slice(0, MOST_VALUES_TRIED).entries()) {
    // Later on, it is the search that makes the ends differ. But with no walls to go by, even an empty array fits.
    if (best && (best.isGoalMarked || (best.wall !== null && index > best.index + 2))) break;
    const rows = reader.rowsOf(value);
    const fits = PLACEMENTS.flatMap((placement) => {
      const fit = fitOf(rows, placement, board);
      return fit ? { ...fit, placement, step, value, index } : [];
    });
    const [fit] = fits.sort((a, b) => b.score - a.score);
    if (fit && (!best || (fit.isGoalMarked && fit.score > best.score))) best = fit;
  }
  return best;
}

/**
 * The array that holds the board, if there is one, and then the others that change.
 * @param {ArrayHistory[]} arrays
 * @param {GridReader} reader
 * @param {DraftBoard} board
 * @param {string} source
 * @returns {{ own: Grid | null, others: Grid[] }}
 */
export function findGrids(arrays, reader, board, source) {
  const indexed = new Set(source.match(/\w+(?=\s*\[[^\]\n]*\]\s*\[)/g));
  const fits = arrays.map((array) => ({ array, fit: bestFitOf(array, reader, board) }));
  /** @type {(entry: typeof fits[number]) => number} the one that the search works on is likeliest */
  const worthOf = ({ array, fit }) =>
    fit
      ? fit.score +
        Number(indexed.has(array.name)) +
        (NAMES_OF_OTHERS.test(array.name) ? 0 : 8) +
        4 * Math.tanh((array.values.length - 1 - fit.index) / 4)
      : 0;
  const [best] = fits.filter(({ fit }) => fit).sort((a, b) => worthOf(b) - worthOf(a));
  const since = best?.fit?.step ?? 0;

  /** @type {(entry: typeof fits[number]) => Grid} */
  function gridOf({ array: { name, variables, values }, fit }) {
    const begun = fit ?? values.findLast(({ step }) => step <= since) ?? values[0] ?? { step: 0, value: -1 };
    const corner = { row: board.height - 1, col: board.width - 1 };
    const choices = [best?.fit?.placement ?? AT_CORNER, AT_CORNER, { ...AT_CORNER, isTransposed: true }];
    const placement =
      (name === best?.array.name ? best.fit?.placement : null) ??
      choices.find((one) => symbolAt(reader.rowsOf(begun.value), one, corner) !== undefined) ??
      AT_CORNER;
    const wall = name === best?.array.name ? (fit?.wall ?? null) : null;
    return {
      name,
      variables,
      placement,
      wall,
      since: begun.step,
      first: begun.value,
    };
  }
  // An array that is passed to a function has two names, and the same values under both.
  const ownValues = new Set(best?.array.values.map(({ value }) => value));
  const aliases = fits.filter(
    ({ array, fit }) => fit && array.values.slice(fit.index).every(({ value }) => ownValues.has(value)),
  );
  /** @param {ArrayHistory} array one that grows or shrinks is a queue, and one with spaced digits is the input's lines */
  function isWorkedOn({ values }) {
    const [before, last = []] = values.slice(-2).map(({ value }) => reader.rowsOf(value));
    const isInput = last.some((row) => row.includes(" ") && row.includes("0"));
    return before?.length === last.length && !isInput && (values.at(-1)?.step ?? 0) > since;
  }
  const changing = fits.filter((entry) => !aliases.includes(entry) && isWorkedOn(entry.array));
  const variables = new Set([best, ...aliases].flatMap((entry) => [...(entry?.array.variables ?? [])]));

  return { own: best ? { ...gridOf(best), variables } : null, others: changing.map(gridOf) };
}
