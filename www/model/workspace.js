// The open documents, and which of them is on show. Opening a board switches documents and edits none.
import { batch, effect, signal, untracked } from "@preact/signals-core";
import { blankBoard, isLarge } from "./board.js";
import { BoardDocument } from "./document.js";
import { EXAMPLES } from "./examples.js";
import { KINDS, puzzleType } from "./puzzles/index.js";
import { together } from "./removers.js";

/** @import { Kind, Puzzle } from "../pkg/curlmaze.js" */
/** @import { Engine } from "../engine/index.js" */
/** @import { Origin } from "./document.js" */
/** @import { Remover } from "./removers.js" */
/** @import { Keeper } from "./storage/keeper.js" */
/** @import { Shelf } from "./storage/shelf.js" */

/** Past this, the one that was shown longest ago is closed. It opens again without its undo history. */
const MOST_OPEN = 12;

export class Workspace {
  #engine;
  #shelf;
  #keeper;
  /**
   * Each with the function that stops saving it; the one shown last comes last.
   * @type {Map<BoardDocument, Remover>}
   */
  #open = new Map();
  #shown;
  /** @type {BoardDocument | null} */
  #welcome = null;
  #noteVisit = () => {};

  /**
   * Begins with the document that has this id, or else where the visitor left off.
   * @param {{ engine: Engine, shelf: Shelf, keeper: Keeper }} services
   * @param {string | null} id
   */
  constructor({ engine, shelf, keeper }, id = null) {
    this.#engine = engine;
    this.#shelf = shelf;
    this.#keeper = keeper;
    const left = (id && this.find(id)) || this.#lastOf(KINDS);
    this.#welcome = left ? null : this.#exampleOf(/** @type {Kind} */ (KINDS[0]));
    this.#shown = signal(/** @type {BoardDocument} */ (left ?? this.#welcome));
  }

  /** The document on show. */
  get document() {
    return this.#shown.value;
  }

  /** Whether the example that greets a first visit is on show, and nobody chose it. */
  get isWelcoming() {
    return this.document === this.#welcome;
  }

  /**
   * The document with this id, as storage has it if another tab has changed it.
   * @param {string} id
   */
  find(id) {
    const open = [...this.#open.keys()].find((doc) => doc.id === id);
    if (open && !this.#keeper.isOutdated(open)) return open;
    const loaded = this.#keeper.load(id);
    if (!loaded) return open ?? null;
    this.#add(loaded);
    if (open) this.#remove(open, () => loaded);
    return loaded;
  }

  /**
   * The document that was on show last for a kind of puzzle.
   * @param {Kind} kind
   */
  documentOf(kind) {
    return this.#lastOf([kind]) ?? this.#exampleOf(kind);
  }

  /** @param {BoardDocument} doc */
  show(doc) {
    const before = this.#shown.peek();
    if (doc === before) return;
    batch(() => {
      before.pause();
      if (this.#open.has(before)) this.#noteVisit();
      const stopSaving = this.#open.get(doc) ?? this.#keeper.track(doc);
      this.#open.delete(doc);
      this.#open.set(doc, stopSaving);
      this.#welcome = null;
      this.#shown.value = doc;
    });
    for (const oldest of [...this.#open.keys()].slice(0, -MOST_OPEN)) {
      if (!oldest.needsSaving) this.#remove(oldest, () => doc);
    }
  }

  /** @param {Kind} kind */
  showKind(kind) {
    if (kind !== this.document.type.kind) this.show(this.documentOf(kind));
  }

  /**
   * Shows a puzzle in a new document.
   * @param {Puzzle} puzzle
   * @param {{ name?: string, isOwn?: boolean, origin?: Origin }} [details]
   */
  open(puzzle, details) {
    const doc = new BoardDocument(puzzle, this.#engine, details);
    this.show(doc);
    return doc;
  }

  /**
   * Shows an example, a level or someone's link. If the visitor has met it before, that goes on.
   * @param {Puzzle} puzzle
   * @param {Origin} origin
   */
  visit(puzzle, origin = {}) {
    const fresh = new BoardDocument(puzzle, this.#engine, { origin });
    const known = isLarge(puzzle.board) ? null : this.#knownAs(fresh);
    batch(() => {
      known?.openAt(puzzle.settings ?? {});
      this.show(known ?? fresh);
    });
  }

  newBoard() {
    const { kind, blankSize } = this.document.type;
    this.open({ kind, board: blankBoard(blankSize) });
  }

  /**
   * @param {BoardDocument} doc
   * @param {string} name
   */
  duplicate(doc, name) {
    this.open(doc.toPuzzle(), { name, isOwn: true });
  }

  /**
   * Forgets a document that has been deleted. If it was on show, the one before it takes its place.
   * @param {string} id
   */
  close(id) {
    const doc = [...this.#open.keys()].find((other) => other.id === id);
    if (doc) this.#remove(doc, () => this.documentOf(doc.type.kind));
  }

  /** Saves all that is not yet saved before it returns, as the page has to when it is hidden. */
  flush() {
    for (const doc of this.#open.keys()) {
      doc.editor.endStroke();
      this.#keeper.save(doc);
    }
    this.#noteVisit();
  }

  /** Keeps the document on show at work, until the returned function is called. */
  follow() {
    const stopFollowing = effect(() => {
      const doc = this.document;
      return untracked(() => {
        const { note, stop } = this.#keeper.trackVisit(doc, !this.isWelcoming);
        this.#noteVisit = note;
        return together(doc.follow(), stop);
      });
    });
    return () => together(stopFollowing, ...this.#open.values())();
  }

  /** @param {BoardDocument} doc */
  #add(doc) {
    // Until it is shown, it counts as the oldest.
    this.#open = new Map([[doc, this.#keeper.track(doc)], ...this.#open]);
    return doc;
  }

  /**
   * @param {BoardDocument} doc
   * @param {() => BoardDocument} successor to show if `doc` is on show
   */
  #remove(doc, successor) {
    this.#open.get(doc)?.();
    this.#open.delete(doc);
    if (doc === this.#shown.peek()) this.show(successor());
  }

  /** @param {Kind} kind */
  #exampleOf(kind) {
    return this.#add(new BoardDocument(EXAMPLES[puzzleType(kind, this.#engine).example], this.#engine));
  }

  /**
   * This tab's own past comes first, then that of the browser.
   * @param {Kind[]} kinds
   */
  #lastOf(kinds) {
    const open = [...this.#open.keys()].reverse().map(({ id, type }) => ({ id, kind: type.kind }));
    for (const past of [() => open, () => this.#shelf.visits(), () => this.#shelf.boards()]) {
      for (const { id, kind } of past()) {
        const doc = kinds.includes(kind) && this.find(id);
        if (doc) return doc;
      }
    }
    return null;
  }

  /**
   * A document with the same board and settings. One's own board counts only for the link that was
   * last in the address, so that an example or a friend's link never leads into it.
   * @param {BoardDocument} fresh
   */
  #knownAs({ link, origin }) {
    /** @param {BoardDocument | null} doc */
    const isSame = (doc) => doc?.isLinkReady && doc.link === link;
    if (origin.fragment && isSame(this.document)) return this.document;
    const open = [...this.#open.keys()].find((doc) => !doc.isOwn && isSame(doc));
    const visit = open ? undefined : this.#shelf.visits().find((other) => other.link === link);
    const known = open ?? (visit ? this.find(visit.id) : null);
    return known && !known.isOwn && isSame(known) ? known : null;
  }
}
