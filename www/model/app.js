// The whole state of the page, with no DOM in it. Whoever changes it calls `changed`.
import { Answer } from "./answer.js";
import { clamp, fromDrawing } from "./board.js";
import { Editor } from "./editor.js";
import { EXAMPLES } from "./examples.js";
import { Game } from "./game.js";
import { levelOf } from "./levels.js";
import { Watch } from "./watch.js";

/** @import { Cell, CurlingAlgorithm, Details, Kind, LinkSettings, MazeAlgorithm, Note, Puzzle, Report } from "../pkg/curlmaze.js" */
/** @import { Level } from "./levels.js" */
/** @import { Engine } from "../engine/client.js" */
/** @import { Shelf } from "./storage.js" */
/** @typedef {{ code: string, details?: Details, cell?: Cell, line?: number, column?: number }} Problem */
/** @typedef {NonNullable<LinkSettings["mode"]>} Mode */
/** @typedef {"block" | "erase" | "start" | "goal" | "pan"} Tool */
/** @typedef {{ algorithm: MazeAlgorithm, order: string }} MazeSearch */
/**
 * @typedef {object} Settings
 * @property {{ maxThrows: number | null, algorithm: CurlingAlgorithm, compare: { algorithm: CurlingAlgorithm } | null }} curling
 * @property {MazeSearch & { compare: MazeSearch | null }} maze
 */
/**
 * The boards of one import or one check, and which of them is on show.
 * @typedef {{ puzzles: Puzzle[], notes: Note[], index: number, report?: Report }} Batch
 */
/**
 * Where the board on show came from.
 * @typedef {{ example?: keyof typeof EXAMPLES, level?: Level["id"], notes?: Note[], batch?: Batch }} Origin
 */

/** @type {Settings} */
const DEFAULTS = {
  curling: { maxThrows: 10, algorithm: "exhaustive", compare: null },
  maze: { algorithm: "backtrack", order: "DRUL", compare: null },
};

export class App {
  /** @type {Kind} */
  kind = "curling";
  /** @type {Mode} */
  mode = "edit";
  /** @type {Tool} */
  tool = "block";
  settings = structuredClone(DEFAULTS);
  showsNumbers = true;
  isLocked = false;
  /** The keyboard's place on the board. */
  cursor = { row: 0, col: 0 };
  /** @type {Record<Kind, Origin>} */
  origins = { curling: { example: "opening" }, maze: { example: "tutorial" } };
  /** Rises with each change to a board, or to which board is on show. */
  revision = 0;

  /** Asks for a redraw. */
  changed = () => {};
  /** @type {(kind: Kind) => void} */
  onEdit = () => {};
  /** @type {(kind: Kind) => void} */
  beforeOpen = () => {};
  #isOpening = false;

  /**
   * @param {{ search: Engine, quick: Engine }} engines two, so that a move never waits for a search
   * @param {Shelf} shelf
   * @param {(problem: Problem) => void} report
   */
  constructor(engines, shelf, report) {
    this.engines = engines;
    this.shelf = shelf;
    this.report = report;
    /** @type {(kind: Kind, id: keyof typeof EXAMPLES) => Editor} */
    const editor = (kind, id) => new Editor(kind, fromDrawing(EXAMPLES[id].drawing), () => this.#boardChanged(kind));
    this.editors = { curling: editor("curling", "opening"), maze: editor("maze", "tutorial") };
    this.answer = new Answer(this);
    this.game = new Game(this);
    this.watch = new Watch(this);
  }

  get editor() {
    return this.editors[this.kind];
  }

  get board() {
    return this.editor.board;
  }

  get origin() {
    return this.origins[this.kind];
  }

  /** @returns {Puzzle} */
  get puzzle() {
    return { kind: this.kind, board: this.board };
  }

  get timeline() {
    return { edit: this.answer, play: this.game, watch: this.watch }[this.mode].timeline;
  }

  /**
   * What a link needs to say to open a board as it is shown.
   * @returns {LinkSettings}
   */
  linkSettings(mode = this.mode, kind = this.kind) {
    const isWatching = mode === "watch";
    const own = Object.entries(this.settings[kind]).filter(([name, value]) => {
      const isForWatching = name === "compare" || (name === "algorithm" && kind === "curling");
      return value !== Reflect.get(DEFAULTS[kind], name) && (isWatching || !isForWatching);
    });
    const step = isWatching && this.mode === "watch" ? this.watch.timeline.step : 0;
    return { ...Object.fromEntries(own), ...(mode !== "edit" && { mode }), ...(step > 0 && { step }) };
  }

  /**
   * Shows a puzzle in place of the board of its kind, which undo brings back.
   * @param {Puzzle} puzzle
   * @param {Origin} origin
   */
  open({ kind, board, settings }, origin = {}) {
    this.beforeOpen(kind);
    const { mode = "edit", step = 0, ...own } = settings ?? {};
    // A puzzle that brings no settings, as from a file, keeps the present ones.
    if (settings) Object.assign(this.settings[kind], DEFAULTS[kind], own);
    Object.assign(this, { kind, mode });
    this.answer.isRevealed = false;
    this.#isOpening = true;
    this.editor.replace({ ...board, cells: board.cells.slice() });
    this.#isOpening = false;
    // A level is known by its board, so it is one also when it comes from a link.
    this.origins[kind] = { level: kind === "curling" ? levelOf(board) : undefined, ...origin };
    this.restart(step);
  }

  /** @param {keyof typeof EXAMPLES} id */
  openExample(id) {
    const { kind, drawing, settings = {} } = EXAMPLES[id];
    this.open({ kind, board: fromDrawing(drawing), settings }, { example: id });
  }

  /** @param {Level} level */
  openLevel({ drawing }) {
    this.open({ kind: "curling", board: fromDrawing(drawing), settings: { mode: "play" } });
  }

  /** @param {Batch} batch */
  openFromBatch(batch) {
    const puzzle = batch.puzzles[batch.index];
    if (!puzzle) return;
    this.open(puzzle, { batch, notes: batch.notes.filter((note) => note.puzzle === batch.index) });
    if (batch.report) this.answer.solve();
  }

  /** Makes the board one to look at and not to change, as in an embedded page. */
  lock() {
    Object.assign(this, { tool: "pan", isLocked: true });
    this.answer.isRevealed = true;
  }

  /** @param {Kind} kind */
  setKind(kind) {
    this.kind = kind;
    this.answer.isRevealed = false;
    this.restart();
  }

  /** @param {Mode} mode */
  setMode(mode) {
    this.mode = mode;
    this.restart();
  }

  /**
   * @template {Kind} K
   * @param {K} kind
   * @param {Partial<Settings[K]>} changes
   */
  configure(kind, changes) {
    Object.assign(this.settings[kind], changes);
    this.restart();
  }

  /** Starts the answer, the game and the trace again for the board on show. */
  restart(step = 0) {
    const { width, height } = this.board;
    this.revision++;
    this.cursor = { row: clamp(this.cursor.row, 0, height - 1), col: clamp(this.cursor.col, 0, width - 1) };

    this.game.restart();
    this.watch.stop();
    this.answer.refresh();
    if (this.mode === "watch") this.watch.refresh(step);
  }

  /** @param {Kind} kind */
  #boardChanged(kind) {
    if (this.#isOpening) return;
    this.onEdit(kind);
    this.origins[kind] = { batch: this.origins[kind].batch };
    this.restart();
  }
}
