// Finds which two numbers of a program are the row and the column where its search stands: the
// arguments of a recursive function, or else the variables of a loop, as in a breadth-first search.
import { contains, indexOf, sameCell } from "../../model/board.js";
import { GRID_MARK, STEP } from "../../sandbox/protocol.js";

/** @import { Cell, DraftBoard } from "../../pkg/curlmaze.js" */
/** @import { Placement } from "./grids.js" */
/** @import { Call, Replay } from "./replay.js" */
/** @typedef {[variable: number, part: number]} Slot a number in a variable, which may be a pair or a struct */
/**
 * @typedef {object} Coordinates
 * @property {number} owner the name of the function that has them
 * @property {boolean} areArguments
 * @property {Slot} row
 * @property {Slot} col
 * @property {Cell} origin what they are at the board's corner
 */
/** @typedef {{ board: DraftBoard, source: string, placement: Placement | undefined, since: number }} Clues */

const STEPS_SAMPLED = 30_000;
const CALLS_SAMPLED = 400;
const MOST_SLOTS = 10;
const MOST_GUESSES = 100;
/** So many of a search's calls are on or beside the board, and in line with their callers. */
const MOSTLY = 0.8;
const [ROW_NAMES, COLUMN_NAMES] = [/^[a-z]?(r|y|i|row)$/i, /^[a-z]?(c|x|j|col|column)$/i];

export class CellReader {
  #replay;
  /** @type {Map<number, number[]>} */
  #numbers = new Map();

  /** @param {Replay} replay */
  constructor(replay) {
    this.#replay = replay;
  }

  /**
   * The whole numbers in a value, if it is one or holds a few.
   * @param {number} value
   */
  numbersIn(value) {
    if (!this.#numbers.has(value)) {
      const text = this.#replay.text(value);
      const isSmall = !text.startsWith(GRID_MARK) && !/["'…]|.[[(].*[[(]/.test(text);
      const numbers = isSmall ? (text.match(/(?<![\w.])-?\d+(?![\w.])/g) ?? []) : [];
      this.#numbers.set(value, numbers.length <= 4 ? numbers.map(Number) : []);
    }
    return this.#numbers.get(value) ?? [];
  }

  /** @type {(variables: Iterable<[number, number]>) => Slot[]} */
  slotsIn = (variables) =>
    [...variables].flatMap(([name, value]) =>
      this.numbersIn(value).map((_, part) => /** @type {Slot} */ ([name, part])),
    );

  /**
   * Null if the call is another function's, or has no such numbers now.
   * @param {Coordinates} coordinates
   * @param {Call} call
   * @returns {Cell | null}
   */
  cellOf({ owner, areArguments, row, col, origin }, call) {
    if (call.name !== owner) return null;
    /** @param {Slot} slot */
    const read = ([name, part]) => {
      const value = areArguments ? call.args.find(([given]) => given === name)?.[1] : call.variables.get(name);
      return value === undefined ? undefined : this.numbersIn(value)[part];
    };
    const [down, across] = [read(row), read(col)];
    return down === undefined || across === undefined ? null : { row: down - origin.row, col: across - origin.col };
  }
}

/** @type {<T>(items: T[], isSo: (item: T) => unknown) => number} */
const shareOf = (items, isSo) => (items.length === 0 ? 1 : items.filter(isSo).length / items.length);

/** @type {(board: DraftBoard, cell: Cell | null) => boolean} */
const isOpen = (board, cell) => cell !== null && contains(board, cell) && !board.cells[indexOf(board, cell)];

class Finder {
  #replay;
  #reader;
  #clues;
  /** @type {Set<string>} such as "x y", for `grid[x][y]` or `grid[x + 1][y]` in the source */
  #indexed;

  /**
   * @param {Replay} replay
   * @param {CellReader} reader
   * @param {Clues} clues
   */
  constructor(replay, reader, clues) {
    this.#replay = replay;
    this.#reader = reader;
    this.#clues = clues;
    const pairs = [...clues.source.matchAll(/\[\s*(\w+)[^\]\n]{0,20}\]{1,2}\s*\[\s*(\w+)/g)].map((match) =>
      match.slice(1),
    );
    this.#indexed = new Set(pairs.map((pair) => (clues.placement?.isTransposed ? pair.reverse() : pair).join(" ")));
  }

  /**
   * Every way to take two of the slots as a cell.
   * @param {Slot[]} slots
   * @param {Pick<Coordinates, "owner" | "areArguments">} kind
   * @returns {Coordinates[]}
   */
  #guesses(slots, kind) {
    const { row = 0, col = 0 } = this.#clues.placement ?? {};
    const origins = [
      { row, col },
      ...[0, 1].map((base) => ({ row: base, col: base })).filter((other) => !sameCell(other, { row, col })),
    ];
    return origins.flatMap((origin) =>
      slots.flatMap((row) => slots.filter((col) => col !== row).map((col) => ({ ...kind, row, col, origin }))),
    );
  }

  /**
   * What the source and the names say, which settles it where the numbers cannot: many mazes start at (1, 1).
   * @param {Coordinates} guess
   */
  #likelihood({ row, col, origin }) {
    const [down, across] = [this.#replay.text(row[0]), this.#replay.text(col[0])];
    const isIndexed = ["", "n", "next_", "t"].some((next) => this.#indexed.has(`${next}${down} ${next}${across}`));
    const areNamed =
      (ROW_NAMES.test(down) && COLUMN_NAMES.test(across)) || (row[0] === col[0] && row[1] + 1 === col[1]);
    return 2 * Number(isIndexed) + Number(areNamed) / 2 + Number(sameCell(origin, this.#clues.placement ?? null));
  }

  /**
   * @param {number[]} functions
   * @param {boolean} areRecursive
   * @param {AbortSignal} signal
   */
  async amongArguments(functions, areRecursive, signal) {
    const { board, since } = this.#clues;
    /** @type {Map<number, { call: Call, caller: Call | undefined }[]>} */
    const samples = new Map(functions.map((name) => [name, []]));
    await this.#replay.at(since - 1).walk(({ kind, top, stack, step }) => {
      const calls = kind === STEP.call && top && samples.get(top.name);
      if (calls && calls.length < CALLS_SAMPLED)
        calls.push({ call: top, caller: stack.findLast((other) => other !== top && other.name === top.name) });
      return step > since + STEPS_SAMPLED;
    }, signal);

    const scored = [...samples].flatMap(([owner, calls]) => {
      const slots = this.#reader.slotsIn(calls[0]?.call.args ?? []).slice(0, MOST_SLOTS);
      return this.#guesses(slots, { owner, areArguments: true }).map((guess) => {
        const cells = calls.map(({ call }) => this.#reader.cellOf(guess, call));
        const moves = calls.flatMap(({ caller }, index) =>
          caller ? { from: this.#reader.cellOf(guess, caller), to: cells[index] } : [],
        );
        const near = shareOf(
          cells,
          (cell) =>
            cell &&
            contains({ width: board.width + 2, height: board.height + 2 }, { row: cell.row + 1, col: cell.col + 1 }),
        );
        const inLine = shareOf(moves, ({ from, to }) => from?.row === to?.row || from?.col === to?.col);
        const begins = sameCell(cells[0] ?? null, board.start) ? 4 : 2 * Number(sameCell(cells[0] ?? null, board.goal));
        const likelihood = this.#likelihood(guess);
        const isPlausible = areRecursive
          ? inLine >= MOSTLY && (begins > 0 || likelihood >= 2) && (near >= MOSTLY || likelihood >= 2)
          : begins === 4 && likelihood >= 1.5;
        const score = begins + likelihood + near + inLine + 2 * shareOf(moves, ({ from }) => isOpen(board, from));
        return { guess, score: isPlausible ? score : 0 };
      });
    });
    return bestOf(scored);
  }

  /**
   * The two that are once at the start, and from then on go to the most open cells and the fewest walls.
   * @param {AbortSignal} signal
   */
  async amongVariables(signal) {
    const { board, since } = this.#clues;
    /** @type {Map<string, { guess: Coordinates, last: Cell | null, seen: Map<string, boolean> }>} */
    const trials = new Map();
    const { row = -2, col = -2 } = board.start ?? {};
    /** @type {Set<string>} */
    const tried = new Set();
    await this.#replay.at(since - 1).walk(({ top, step }) => {
      if (!top) return;
      const isNearStart = (/** @type {Slot} */ [name, part]) =>
        [row, col].some((end) =>
          [0, 1, 2].includes((this.#reader.numbersIn(top.variables.get(name) ?? -1)[part] ?? -9) - end),
        );
      const slots =
        trials.size < MOST_GUESSES ? this.#reader.slotsIn(top.variables).filter(isNearStart).slice(-MOST_SLOTS) : [];
      const state = `${top.name} ${slots.map(([name]) => [name, top.variables.get(name)])}`;
      for (const guess of tried.has(state) ? [] : this.#guesses(slots, { owner: top.name, areArguments: false })) {
        const [key, isAtStart] = [JSON.stringify(guess), sameCell(this.#reader.cellOf(guess, top), board.start)];
        if (isAtStart && !trials.has(key) && this.#likelihood(guess) >= 1)
          trials.set(key, { guess, last: null, seen: new Map() });
      }
      tried.add(state);
      for (const trial of trials.values()) {
        const cell = this.#reader.cellOf(trial.guess, top);
        // A row and a column are often set in two steps.
        if (cell && contains(board, cell) && sameCell(cell, trial.last))
          trial.seen.set(`${cell.row} ${cell.col}`, isOpen(board, cell));
        trial.last = cell;
      }
      return step > since + STEPS_SAMPLED / 3;
    }, signal);

    return bestOf(
      [...trials.values()].map(({ guess, seen }) => {
        const open = [...seen.values()].filter(Boolean).length;
        const lead = open - 2 * (seen.size - open);
        // A loop over the whole board also begins at a start in the corner, but it meets every wall.
        const keepsOffWalls =
          open > MOSTLY * seen.size && seen.size - open < board.cells.reduce((sum, cell) => sum + cell, 1) / 2;
        return { guess, score: lead > 1 ? lead * (keepsOffWalls ? 8 : 1) * (1 + this.#likelihood(guess)) : 0 };
      }),
    );
  }
}

/** @type {(scored: { guess: Coordinates, score: number }[]) => Coordinates | null} */
const bestOf = (scored) => scored.filter(({ score }) => score > 0).sort((a, b) => b.score - a.score)[0]?.guess ?? null;

/**
 * @param {Replay} replay
 * @param {CellReader} reader
 * @param {{ functions: number[], recursive: number[] }} survey
 * @param {Clues} clues
 * @param {AbortSignal} signal
 */
export async function findCoordinates(replay, reader, { functions, recursive }, clues, signal) {
  const finder = new Finder(replay, reader, clues);
  return (
    (await finder.amongArguments(recursive, true, signal)) ??
    (await finder.amongVariables(signal)) ??
    // A search whose first call goes no further has not recurred.
    (await finder.amongArguments(functions, false, signal))
  );
}
