// One board with its label, settings, history, origin and place in storage. No document knows of another, so no
// action can touch two. What the visitor is doing with it belongs to the modes.
import { batch, computed, signal, untracked } from "@preact/signals-core";
import { puzzleType, settingsForLink, settingsFrom } from "../puzzles/index.js";
import { followEach, together } from "../state/removers.js";
import { Scoped } from "../state/scoped.js";
import { Timeline } from "../state/timeline.js";
import { isCount } from "../storage/records.js";
import { Answer } from "./answer.js";
import { clamp, isLarge } from "./board.js";
import { Camera } from "./camera.js";
import { Editor } from "./editor.js";
import { exampleOf } from "./examples.js";
import { isBlank, labelled, labelOf, sameLabel } from "./label.js";
import { LINK_MODES, PROGRAM_MODE, USUAL_MODE } from "./links.js";
import { definedModes, NO_PROGRESS } from "./modes.js";
import { Program } from "./program.js";

/** @import { Cell, DraftBoard, Note, Puzzle, ReadOptions } from "../../../pkg/curlmaze.js" */
/** @import { Engine } from "../engine/index.js" */
/** @import { SavedBoard } from "../storage/shelf.js" */
/** @import { Proof } from "./answer.js" */
/** @import { BoardList } from "./board-list.js" */
/** @import { Label } from "./label.js" */
/** @import { Opening } from "./links.js" */
/** @import { ModeState, Progress } from "./modes.js" */
/**
 * Where a board came from. It describes the board only for as long as that is unchanged.
 * @typedef {object} Origin
 * @property {{ source: string | File, options: ReadOptions, notes: Note[] }} [imported]
 * @property {{ list: BoardList, index: number }} [listed]
 * @property {string} [fragment] the link that it was opened from
 * @property {{ pack: string, index: number, link?: string }} [level] its place in a pack that came as a link
 */
/**
 * Where the visitor has left a document.
 * @typedef {Progress & { mode: string, proof: Proof | null, lastLimit?: number, hasSeenAnswer?: true }} Visited
 */

/** For a mode that has none, or is still on its way. */
const STANDSTILL = new Timeline({ key: () => null, length: () => 0, speed: 0 });

export const newId = () => `${Date.now().toString(36)}-${Math.random().toString(36).slice(2, 8)}`;

export class BoardDocument {
  #id;
  #isKept;
  #saved = signal(/** @type {{ record: SavedBoard, contents: string } | null} */ (null));
  #mode = signal(USUAL_MODE);
  /** @type {Map<string, ModeState>} */
  #states = new Map();
  /** @type {Scoped<Progress>} from an earlier visit, for the modes that have yet to take it */
  #earlier;
  /** What a link has asked of a mode that is still on its way. */
  #asked = signal(/** @type {Opening | null} */ (null));
  #hasSeenAnswer = new Scoped(() => this.editor.version, /** @type {true | undefined} */ (undefined));
  #cursor = signal({ row: 0, col: 0 });
  /** The last link that was worked out, which for a large board takes a while. */
  #encoded = { contents: "", link: "" };
  /** @type {{ board: DraftBoard, contents: string, link: Promise<string> } | null} */
  #preparing = null;

  #linkSettings = computed(() => settingsForLink(this.type, this.editor.settings));
  #contents = computed(
    () => `${this.editor.version} ${this.program.revision} ${JSON.stringify(this.#linkSettings.value)}`,
  );
  #example = computed(() =>
    this.isOwn || this.origin.level || !isBlank(this.label)
      ? undefined
      : exampleOf(this.editor.puzzle, this.#linkSettings.value),
  );

  /**
   * @param {Puzzle} puzzle
   * @param {Engine} engine
   * @param {{ id?: string, isOwn?: boolean, origin?: Origin, visited?: Visited }} details
   */
  constructor(
    { kind, board, title, note, settings, program },
    engine,
    { id = newId(), isOwn = false, origin = {}, visited } = {},
  ) {
    /** @readonly */
    this.engine = engine;
    this.#id = signal(id);
    this.#isKept = signal(isOwn);
    /** @readonly */
    this.origin = origin;
    /** @readonly */
    this.type = puzzleType(kind, engine);
    /** @readonly */
    this.editor = new Editor(this.type, board, settingsFrom(this.type, settings), {
      label: labelOf({ name: title, note }),
      lastLimit: isCount(visited?.lastLimit) ? visited?.lastLimit : undefined,
    });
    /** @readonly */
    this.answer = new Answer(this.editor, engine, visited?.proof);
    /** @readonly */
    this.program = new Program(program);
    /** @readonly */
    this.camera = new Camera(() => this.editor.board);
    this.#earlier = new Scoped(() => this.editor.version, /** @type {Progress} */ (NO_PROGRESS));
    if (visited?.hasSeenAnswer) this.noteAnswerSeen();
    if (visited) [this.#earlier.value, this.#mode.value] = [visited, visited.mode];
    else this.openAt(settings ?? {});
  }

  /** Its key in storage. */
  get id() {
    return this.#id.value;
  }

  get label() {
    return this.editor.label;
  }

  /** Empty if it has been given none. */
  get name() {
    return this.label.name;
  }

  /** Whether it belongs in My boards: it has been drawn on, given a program or a label, imported, copied or made to order. */
  get isOwn() {
    return this.#isKept.value || this.editor.hasEdits || this.program.hasEdits;
  }

  /** The record as this tab last read or wrote it. */
  get record() {
    return this.#saved.value?.record ?? null;
  }

  get needsSaving() {
    const saved = this.#saved.value;
    return this.isOwn && (saved?.contents !== this.contents || !sameLabel(saved.record, this.label));
  }

  /** Changes whenever the board, its settings or its program do. */
  get contents() {
    return this.#contents.value;
  }

  get example() {
    return this.#example.value;
  }

  get mode() {
    return this.#mode.value;
  }

  /** Whether a link is still to be opened at the point that it names. */
  get isOpening() {
    return !this.stateIn(this.mode) && this.#asked.value !== null;
  }

  /** The keyboard's place on the board. */
  get cursor() {
    const { row, col } = this.#cursor.value;
    const { width, height } = this.editor.board;
    return { row: clamp(row, 0, height - 1), col: clamp(col, 0, width - 1) };
  }

  get timeline() {
    return this.stateIn(this.mode)?.timeline ?? STANDSTILL;
  }

  /** @returns {Visited} */
  get visited() {
    const ofModes = Object.keys(definedModes()).map((mode) => this.stateIn(mode)?.progress);
    const { settings, lastLimit } = this.editor;
    return Object.assign({}, this.#earlier.value, ...ofModes, {
      mode: this.mode,
      proof: this.answer.proof,
      lastLimit: lastLimit === settings.maxThrows ? undefined : lastLimit,
      hasSeenAnswer: this.#hasSeenAnswer.value,
    });
  }

  /** Whether `link` can be read without holding up a frame. */
  get isLinkReady() {
    return !isLarge(this.editor.board) || this.#encoded.contents === this.contents;
  }

  /** The board with its settings and its program. It has no mode and no label, which change without changing the board. */
  get link() {
    if (this.#encoded.contents !== this.contents) {
      this.#encoded = { contents: this.contents, link: this.engine.rules.encodeLink(this.toPuzzle()) };
    }
    return this.#encoded.link;
  }

  /** Gives `link` without holding up a frame. Those who ask meanwhile share the work. */
  async prepareLink() {
    if (this.isLinkReady) return this.link;
    const [{ contents }, { board }] = [this, this.editor];
    if (this.#preparing?.board !== board || this.#preparing.contents !== contents) {
      this.#preparing = { board, contents, link: this.#encode(this.toPuzzle()) };
    }
    const link = await this.#preparing.link.finally(() => (this.#preparing = null));
    // A waiting task reads the cells when its turn comes, so even a change that was undone spoils it.
    if (board === this.editor.board && contents === this.contents) this.#encoded = { contents, link };
    return link;
  }

  /** @param {Opening} opening */
  linkTo(opening) {
    if (!opening.mode && !opening.step && this.program.isEmpty && isBlank(this.label)) return this.prepareLink();
    return this.#encode({
      ...labelled(this.toPuzzle(opening), this.label),
      ...(opening.mode !== PROGRAM_MODE && { program: undefined }),
    });
  }

  /** @param {Puzzle} puzzle */
  async #encode(puzzle) {
    const engine = this.engine;
    return isLarge(puzzle.board) ? engine.run("encodeLink", [puzzle]) : engine.rules.encodeLink(puzzle);
  }

  /**
   * @param {Opening} opening
   * @returns {Puzzle}
   */
  toPuzzle(opening = {}) {
    const { listing, isEmpty } = this.program;
    return {
      ...this.editor.puzzle,
      settings: { ...this.#linkSettings.value, ...opening },
      ...(!isEmpty && { program: listing }),
    };
  }

  /**
   * How a link opens in a mode, at the point that the visitor has reached there.
   * @param {string} name
   * @returns {Opening}
   */
  openingIn(name) {
    const mode = LINK_MODES.find((other) => other === name && other !== USUAL_MODE);
    return mode ? { mode, ...this.stateIn(mode)?.opening } : {};
  }

  /**
   * Undefined until the mode has been downloaded.
   * @param {string} mode
   */
  stateIn(mode) {
    const start = definedModes()[mode];
    if (start && !this.#states.has(mode)) untracked(() => this.#start(mode, start(this)));
    return this.#states.get(mode);
  }

  /** @param {ModeState} state */
  shows(state) {
    return this.stateIn(this.mode) === state;
  }

  /** @type {(mode: string, state: ModeState) => void} */
  #start(mode, state) {
    this.#states.set(mode, state);
    state.resume?.(this.#earlier.value);
    if (mode === this.mode && this.#asked.value) state.openAt?.(this.#asked.value);
  }

  /** @param {string} mode */
  setMode(mode) {
    if (mode === this.mode) return;
    batch(() => {
      this.pause();
      this.#asked.value = null;
      this.#mode.value = mode;
    });
  }

  /** Ends a stroke and stops playback, as when the visitor looks away. */
  pause() {
    this.editor.endStroke();
    if (this.timeline.isPlaying || this.timeline.isMoving) this.timeline.seek(this.timeline.step);
  }

  /** @param {Opening} opening */
  openAt(opening) {
    batch(() => {
      this.setMode(opening.mode ?? USUAL_MODE);
      const state = this.stateIn(this.mode);
      if (state) state.openAt?.(opening);
      else this.#asked.value = opening;
    });
  }

  /** Puts it in My boards, although the visitor has not changed it. */
  keep() {
    this.#isKept.value = true;
  }

  /**
   * Like drawing, this makes the board one's own.
   * @param {keyof Label} part
   * @param {string} text
   * @param {{ goesOn?: boolean }} [typing] whether this is a further keystroke, to be undone with those before it
   */
  relabel(part, text, { goesOn = false } = {}) {
    const fitting = labelOf({ [part]: text.trim() })[part];
    if (fitting === this.label[part]) return;
    batch(() => {
      this.editor.reword(part, fitting, goesOn);
      this.keep();
    });
  }

  /** For whatever shows a route. Winding it back does not make it unseen. */
  noteAnswerSeen() {
    this.#hasSeenAnswer.value = true;
  }

  /** @param {Cell} cell */
  moveCursor(cell) {
    this.#cursor.value = cell;
  }

  /** @param {SavedBoard} record holds the board as it is now */
  markSaved(record) {
    batch(() => {
      this.#encoded = { contents: this.contents, link: record.link };
      this.#id.value = record.id;
      if (!sameLabel(record, this.label)) this.editor.adoptLabel(labelOf(record));
      this.#isKept.value = true;
      this.#saved.value = { record, contents: this.contents };
    });
  }

  /** Takes a new place in storage, and leaves what is in the old one to another tab. */
  leaveRecord() {
    batch(() => {
      this.#saved.value = null;
      this.#id.value = newId();
    });
  }

  /** Works out whatever its mode shows, until the returned function is called. */
  follow() {
    return together(
      this.answer.follow(),
      followEach(
        () => this.stateIn(this.mode),
        (state) => state?.follow?.(),
      ),
    );
  }
}
