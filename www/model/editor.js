// A board with undo and redo. History holds what changed, never a copy of what did not.
import { canReframe, contains, indexOf, reframed, sameCell } from "./board.js";

/** @import { Cell, DraftBoard, Kind } from "../pkg/curlmaze.js" */
/** @import { Margins } from "./board.js" */
/**
 * Done forwards: flip the cells, reframe, then set the ends. Or, with `other`, swap whole boards.
 * @typedef {object} Change
 * @property {Uint32Array} flips
 * @property {Margins} [margins]
 * @property {DraftBoard} [other]
 * @property {Pick<DraftBoard, "start" | "goal">} ends the ends on the far side of the change
 */

export class Editor {
  /** @type {Change[]} */
  #done = [];
  /** @type {Change[]} */
  #undone = [];
  /** @type {{ flips: number[], ends: Change["ends"] } | null} */
  #stroke = null;

  /**
   * @param {Kind} kind
   * @param {DraftBoard} board
   * @param {() => void} onChange
   */
  constructor(kind, board, onChange) {
    this.kind = kind;
    this.board = board;
    this.onChange = onChange;
  }

  get canUndo() {
    return this.#done.length > 0;
  }

  get canRedo() {
    return this.#undone.length > 0;
  }

  /** The memory that the history's cells take. */
  get historyBytes() {
    const bytes = (/** @type {Change} */ change) => change.flips.byteLength + (change.other?.cells.length ?? 0);
    return [...this.#done, ...this.#undone].reduce((sum, change) => sum + bytes(change), 0);
  }

  #ends() {
    return { start: this.board.start, goal: this.board.goal };
  }

  /** Changes gather in a stroke until `endStroke`, and are undone together. */
  #openStroke() {
    this.#stroke ??= { flips: [], ends: this.#ends() };
    return this.#stroke;
  }

  /**
   * Paints or erases, passing over the ends and whatever is off the board.
   * @param {Iterable<Cell>} cells
   * @param {boolean} blocked
   */
  paint(cells, blocked) {
    const { board } = this;
    const { flips } = this.#openStroke();
    const before = flips.length;
    for (const cell of cells) {
      const index = indexOf(board, cell);
      if (!contains(board, cell) || board.cells[index] === Number(blocked)) continue;
      if (sameCell(cell, board.start) || sameCell(cell, board.goal)) continue;
      board.cells[index] = Number(blocked);
      flips.push(index);
    }
    if (flips.length > before) this.onChange();
  }

  /**
   * Moves an end. A block in its way is lifted, and put back if the same drag moves on.
   * @param {"start" | "goal"} end
   * @param {Cell} cell
   */
  place(end, cell) {
    const { board } = this;
    if (!contains(board, cell) || sameCell(cell, board.start) || sameCell(cell, board.goal)) return;
    const { flips } = this.#openStroke();
    for (const lifted of flips.splice(0)) board.cells[lifted] = 1;
    if (board.cells[indexOf(board, cell)]) flips.push(indexOf(board, cell));
    board.cells[indexOf(board, cell)] = 0;
    board[end] = cell;
    this.onChange();
  }

  /** Returns whether the stroke changed anything. */
  endStroke() {
    const stroke = this.#stroke;
    this.#stroke = null;
    if (!stroke) return false;
    const { start, goal } = stroke.ends;
    if (stroke.flips.length === 0 && sameCell(start, this.board.start) && sameCell(goal, this.board.goal)) return false;
    this.#done.push({ flips: Uint32Array.from(stroke.flips), ends: stroke.ends });
    this.#undone = [];
    return true;
  }

  /** Takes back a stroke in progress as if it had never begun. */
  cancelStroke() {
    const undone = this.#undone;
    if (!this.endStroke()) return;
    this.undo();
    this.#undone = undone;
  }

  clear() {
    const { width, height } = this.board;
    const flips = this.#blocksIn([[0, width * height]]);
    if (flips.length > 0) this.#commit({ flips, ends: this.#ends() });
  }

  /**
   * Returns false, having done nothing, if the new size is past the limits.
   * @param {Margins} margins
   */
  reframe(margins) {
    if (!canReframe(this.kind, this.board, margins)) return false;
    const { width, height } = this.board;
    const { top, bottom, left, right } = margins;
    /** @type {[number, number][]} */
    const lost = [];
    for (let row = 0; row < height; row++) {
      const [first, end] = [row * width, (row + 1) * width];
      if (row < -top || row >= height + bottom) lost.push([first, end]);
      else lost.push([first, first - left], [end + right, end]);
    }
    const moved = reframed(this.board, margins);
    this.#commit({ flips: this.#blocksIn(lost), margins, ends: { start: moved.start, goal: moved.goal } });
    return true;
  }

  /** @param {DraftBoard} board */
  replace(board) {
    this.#commit({ flips: new Uint32Array(), other: board, ends: this.#ends() });
  }

  forgetHistory() {
    this.#done = [];
    this.#undone = [];
  }

  undo() {
    this.endStroke();
    this.#move(this.#done, this.#undone, false);
  }

  redo() {
    this.endStroke();
    this.#move(this.#undone, this.#done, true);
  }

  /** @param {[number, number][]} spans */
  #blocksIn(spans) {
    const { cells } = this.board;
    /** @param {(index: number) => void} visit */
    const each = (visit) => {
      for (const [first, end] of spans) for (let index = first; index < end; index++) if (cells[index]) visit(index);
    };
    let count = 0;
    each(() => count++);
    const blocks = new Uint32Array(count);
    each((index) => {
      blocks[--count] = index;
    });
    return blocks;
  }

  /** @param {Change} change */
  #commit(change) {
    this.endStroke();
    this.#undone = [change];
    this.redo();
  }

  /**
   * @param {Change[]} from
   * @param {Change[]} to
   * @param {boolean} isForwards
   */
  #move(from, to, isForwards) {
    const change = from.pop();
    if (!change) return;
    const { flips, margins, other, ends } = change;
    if (other) {
      [change.other, this.board] = [this.board, other];
    } else {
      change.ends = this.#ends();
      if (margins && !isForwards) {
        const { top, bottom, left, right } = margins;
        this.board = reframed(this.board, { top: -top, bottom: -bottom, left: -left, right: -right });
      }
      const { cells } = this.board;
      for (const index of flips) cells[index] = Number(!cells[index]);
      if (margins && isForwards) this.board = reframed(this.board, margins);
      Object.assign(this.board, ends);
    }
    to.push(change);
    this.onChange();
  }
}
