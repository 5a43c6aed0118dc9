// A program's run, told in terms of the board: its grids, its present cell, its tree and its first slip.
import { signal } from "@preact/signals-core";
import { sameCell } from "../../model/board.js";
import { FIELD, FIELDS } from "../../model/steps.js";
import { Growth } from "../../model/tree/growth.js";
import { SearchTree } from "../../model/tree/tree.js";
import { STEP } from "../../sandbox/protocol.js";
import { CellReader, findCoordinates } from "./cells.js";
import { findGrids, GridReader, previewOf } from "./grids.js";
import { SHOWINGS } from "./puzzles.js";
import { Replay } from "./replay.js";
import { survey } from "./survey.js";

/** @import { Cell, Mistake, Puzzle, StepEvent } from "../../pkg/curlmaze.js" */
/** @import { Log } from "../../sandbox/protocol.js" */
/** @import { Scene } from "../../view/scene.js" */
/** @import { Coordinates } from "./cells.js" */
/** @import { Grid } from "./grids.js" */
/** @import { Call, Cursor } from "./replay.js" */
/** @import { Correction, Slip } from "./slips.js" */
/** @import { Survey } from "./survey.js" */
/** @typedef {{ puzzle: Puzzle, source: string, corrections: Correction[], mistakes: Mistake[] }} Background what the log does not say */

/** @type {StepEvent[]} a step is numbered by its place here, for the tree to grow from */
const EVENTS = ["ready", "enter", "return"];
const MOST_CALLS_KEPT = 5000;
const NOWHERE = 0xffffffff;
/** A program may stand outside the board. */
const OFFSET = 0x8000;

/** @type {(cell: Cell) => number} */
const pack = ({ row, col }) =>
  Math.max(Math.abs(row), Math.abs(col)) < OFFSET ? (row + OFFSET) * 0x10000 + col + OFFSET : NOWHERE;
/** @type {(packed?: number) => Cell | null} */
const unpack = (packed = NOWHERE) =>
  packed === NOWHERE ? null : { row: (packed >>> 16) - OFFSET, col: (packed & 0xffff) - OFFSET };

/** @type {(from: Cell | null | undefined, to: Cell | null) => number} as in a packed step */
function directionNumber(from, to) {
  if (!from || !to || sameCell(from, to) || (from.row !== to.row && from.col !== to.col)) return 0;
  return 1 + [to.row < from.row, to.row > from.row, to.col < from.col, true].indexOf(true);
}

export class Story {
  #puzzle;
  #replay;
  #survey;
  #verdict;
  #gridReader;
  #cellReader;
  #chosen = signal(/** @type {Grid | null} */ (null));
  /** @type {Coordinates | null} */
  #coordinates = null;
  /** The present cell at each step, packed. */
  #cells;
  /** @type {Cursor[]} the last two that were asked for */
  #recent = [];
  /** @type {Map<number, Call | undefined>} */
  #calls = new Map();
  /** @type {Call[]} */
  #openingStack = [];
  /** The array that holds the board. */
  own;
  /** @type {Grid[]} that, and the others */
  grids;
  /** The step at which the input has been read and the search begins. */
  opening = 0;
  /** @type {SearchTree | null} null if no function calls itself */
  tree = null;
  /** @type {Slip | null} */
  slip = null;

  /**
   * @param {Log} log
   * @param {Background} background
   * @param {AbortSignal} signal
   */
  static async of(log, background, signal) {
    const { puzzle, source } = background;
    const replay = new Replay(log);
    const story = new Story(replay, await survey(replay, signal), background);
    const clues = { board: puzzle.board, source, placement: story.own?.placement, since: story.own?.since ?? 0 };
    story.#coordinates = await findCoordinates(replay, story.#cellReader, story.#survey, clues, signal);
    await story.#follow(signal);
    return story;
  }

  /**
   * @param {Replay} replay
   * @param {Survey} surveyed
   * @param {Background} background
   */
  constructor(replay, surveyed, { puzzle, source, ...verdict }) {
    this.#verdict = verdict;
    this.#replay = replay;
    this.#survey = surveyed;
    this.#puzzle = puzzle;
    this.#gridReader = new GridReader(replay);
    this.#cellReader = new CellReader(replay);
    this.#cells = new Uint32Array(replay.steps + 1).fill(NOWHERE);
    const { own, others } = findGrids(surveyed.arrays, this.#gridReader, puzzle.board, source);
    this.own = own;
    this.grids = [...(own ? [own] : []), ...others];
  }

  /** The number of the last one. */
  get steps() {
    return this.#replay.steps;
  }

  /** The array on the board. */
  get shown() {
    return this.#chosen.value ?? this.grids[0] ?? null;
  }

  /** @param {string} name */
  show(name) {
    this.#chosen.value = this.grids.find((grid) => grid.name === name) ?? null;
  }

  /** @param {number} index of a name or a value */
  text = (index) => previewOf(this.#replay.text(index));

  /**
   * The board, the stack and the editor each ask for the same step, and for the one before.
   * @param {number} step
   */
  at(step) {
    const cursor = this.#recent.find((known) => known.step === step) ?? this.#replay.at(step);
    this.#recent = [cursor, ...this.#recent.filter((known) => known !== cursor)].slice(0, 2);
    return cursor;
  }

  /**
   * The call that begins at a step. The tree asks for the same ones frame after frame.
   * @param {number} step
   */
  callAt(step) {
    if (this.#calls.size > MOST_CALLS_KEPT) this.#calls.clear();
    if (!this.#calls.has(step)) this.#calls.set(step, this.#replay.at(step).top);
    return this.#calls.get(step);
  }

  /** @param {number} step */
  cellAt(step) {
    return unpack(this.#cells[step]);
  }

  /**
   * Null if the program is never there.
   * @param {Cell} cell
   */
  arrivalAt(cell) {
    const step = this.#cells.indexOf(pack(cell), this.opening);
    return step < 0 ? null : step;
  }

  /**
   * The next step on a line, going round at the end. Null if there is none.
   * @param {number} line
   * @param {number} after
   */
  nextOn(line, after) {
    const { lines } = this.#survey;
    return [lines.indexOf(line, after + 1), lines.indexOf(line)].find((step) => step >= 0) ?? null;
  }

  /**
   * @param {number} step
   * @returns {Scene}
   */
  sceneAt(step) {
    const [{ kind, board }, { shown, slip }, { stack }] = [this.#puzzle, this, this.at(step)];
    const cells = shown && this.#cellsOf(shown, stack);
    const present = this.cellAt(step);
    const calls = this.#coordinates?.areArguments ? stack.flatMap((call) => this.#cellOf(call) ?? []) : [];
    const walls = this.#wallsIn(stack, step);
    const drawn = SHOWINGS[kind].draw({
      board,
      walls,
      wallsBefore: step > this.opening ? this.#wallsIn(this.at(step - 1).stack, step - 1) : walls,
      shown: cells && {
        cells,
        first: step < this.opening ? cells : this.#firstCellsOf(shown),
        isOwn: shown === this.own,
      },
      path: calls.length > 0 || !present ? calls : [present],
    });
    const faulty = slip?.step === step && "cell" in slip ? [{ mark: "!", ...slip }] : [];
    const corrections = step === this.steps ? this.#verdict.corrections : faulty;
    return { kind, board, throws: [], progress: 0, corrections, ...drawn };
  }

  /** @param {Grid} grid */
  #firstCellsOf(grid) {
    const value = this.#gridReader.valueIn(grid, this.#openingStack) ?? grid.first;
    return this.#gridReader.cellsOf(value, grid.placement, this.#puzzle.board);
  }

  /** @type {(grid: Grid, stack: Call[]) => string[] | null} */
  #cellsOf = (grid, stack) => {
    const value = this.#gridReader.valueIn(grid, stack);
    return value === null ? null : this.#gridReader.cellsOf(value, grid.placement, this.#puzzle.board);
  };

  /**
   * Until the program has read the board, and once it has let go of it, they are the board's own.
   * @param {Call[]} stack
   * @param {number} step
   */
  #wallsIn(stack, step) {
    const { own } = this;
    const cells = own && step >= own.since && this.#cellsOf(own, stack);
    return cells ? Uint8Array.from(cells, (cell) => Number(cell === own.wall)) : this.#puzzle.board.cells;
  }

  /** @param {Call} call */
  #cellOf = (call) => this.#coordinates && this.#cellReader.cellOf(this.#coordinates, call);

  /**
   * The second pass, which knows what to look for.
   * @param {AbortSignal} signal
   */
  async #follow(signal) {
    const { recursive, overruns, arrays } = this.#survey;
    const [since, { board, kind }] = [this.own?.since ?? 0, this.#puzzle];
    const setting = {
      board,
      grid: this.own,
      reader: this.#gridReader,
      cellOf: this.#cellOf,
      ...this.#verdict,
    };
    const detectors = SHOWINGS[kind].detectors.map((detector) => detector(setting));
    const growth = new Growth({ steps: this.steps, origin: undefined });
    const numbers = new Uint32Array(FIELDS);
    /** @type {(event: StepEvent, step: number, direction?: number) => void} */
    function grow(event, step, direction = 0) {
      [numbers[FIELD.event], numbers[FIELD.direction]] = [EVENTS.indexOf(event), direction];
      growth.add({ after: step - 1, events: EVENTS, numbers });
    }
    /** @type {Call[]} the running calls of recursive functions */
    const searching = [];
    /** @type {Slip[]} */
    const slips = overruns
      .filter(({ name }) => arrays.some((array) => array.name === name))
      .map((one) => ({ ...one, kind: "outside" }));
    let [present, isSlipFound] = [NOWHERE, false];
    /** @type {number | null} */
    let opening = null;

    const cursor = this.#replay.at(-1);
    const visit = () => {
      const { step, kind, top } = cursor;
      const cell = top && step >= since && this.#cellOf(top);
      if (cell) present = pack(cell);
      this.#cells[step] = kind === STEP.end && cursor.line === 0 ? NOWHERE : present;
      if (cell && !this.#coordinates?.areArguments && !sameCell(cell, board.start) && opening === null)
        this.#cells[step] = present = NOWHERE;
      if (present !== NOWHERE) opening ??= step;
      if (!top || !recursive.includes(top.name) || (kind !== STEP.call && kind !== STEP.return)) return;
      if (kind === STEP.call) {
        const caller = searching.at(-1);
        grow("enter", step, directionNumber(caller && this.#cellOf(caller), cell || null));
        searching.push(top);
      }
      if (step < since || isSlipFound) return;
      if (!this.#coordinates) opening ??= step;
      const found = detectors.flatMap((detect) => detect(cursor, top, searching.at(-2)) ?? []);
      isSlipFound = found.length > 0;
      slips.push(...found);
    };
    await cursor.walk(visit, signal, {
      onPop: ({ began, name }) => {
        if (name === this.#coordinates?.owner) present = NOWHERE;
        if (searching.at(-1)?.began !== began) return;
        searching.pop();
        grow("return", cursor.step + 1);
      },
    });
    // Recursion that begins elsewhere may only be printing the route.
    const isAtStart = !this.#coordinates || sameCell(this.cellAt(opening ?? 0), board.start);
    this.opening = (isAtStart ? opening : null) ?? since;
    this.#openingStack = this.at(this.opening).stack;
    this.slip = slips.sort((a, b) => a.step - b.step)[0] ?? null;
    if (recursive.length > 0) this.tree = await SearchTree.grownFrom(growth, false);
  }
}
