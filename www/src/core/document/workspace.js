// The open documents, and which of them is on show. Opening a board switches documents and edits none.
import { batch, signal } from "@preact/signals-core";
import { KINDS, puzzleType } from "../puzzles/index.js";
import { followEach, together } from "../state/removers.js";
import { blankBoard, isLarge } from "./board.js";
import { BoardDocument } from "./document.js";
import { EXAMPLES } from "./examples.js";
import { labelled, sameLabel } from "./label.js";

/** @import { Kind, Puzzle } from "../../../pkg/curlmaze.js" */
/** @import { Engine } from "../engine/index.js" */
/** @import { Remover } from "../state/removers.js" */
/** @import { Keeper } from "../storage/keeper.js" */
/** @import { Shelf } from "../storage/shelf.js" */
/** @import { Visits } from "../storage/visits.js" */
/** @import { Origin } from "./document.js" */

/** Past this, one is closed. It opens again as it was, but without its undo history. */
const MOST_OPEN = 12;

/** @param {Origin} origin */
const placeOf = ({ level }) => level && `${level.pack} ${level.index}`;

export class Workspace {
  #services;
  /**
   * Each with the function that stops saving it.
   * @type {Map<BoardDocument, Remover>}
   */
  #open = new Map();
  /**
   * The open documents that have been on show, the latest first.
   * @type {BoardDocument[]}
   */
  #recent = [];
  #shown;
  #welcome;

  /**
   * Begins with the document that has this id, or else where the visitor left off.
   * @param {{ engine: Engine, shelf: Shelf, keeper: Keeper, visits: Visits }} services
   * @param {{ id: string | null, fragment: string }} address
   */
  constructor(services, { id, fragment }) {
    this.#services = services;
    const left = (id && this.load(id, fragment)) || this.#lastOf(KINDS);
    const first = left ?? this.#exampleOf(/** @type {Kind} */ (KINDS[0]));
    this.#welcome = left ? null : first;
    this.#recent = [first];
    this.#shown = signal(first);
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
   * Looks only among the open documents.
   * @param {(doc: BoardDocument) => boolean} isWanted
   */
  find(isWanted) {
    return [...this.#open.keys()].find(isWanted) ?? null;
  }

  /** @param {BoardDocument} doc */
  isOpen(doc) {
    return this.#open.has(doc);
  }

  /**
   * Opens the document with this id, without showing it. If it is open and another tab has changed
   * it since, the stored board takes its place, also on the screen.
   * @param {string} id
   * @param {string} [fragment] of the address that named the id
   */
  load(id, fragment) {
    const { keeper } = this.#services;
    const open = this.find((doc) => doc.id === id);
    if (open && keeper.catchUp(open)) return open;
    const loaded = keeper.load(id, fragment);
    if (!loaded) return open;
    this.#add(loaded);
    if (open) this.#remove(open);
    if (open && open === this.#shown.peek()) this.show(loaded);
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
    // Outside the batch, so that the last stroke is saved and noted while it is still on show.
    before.pause();
    batch(() => {
      if (!this.#open.has(doc)) this.#add(doc);
      this.#recent = [doc, ...this.#recent.filter((other) => other !== doc)];
      this.#welcome = null;
      this.#shown.value = doc;
    });
    this.#closeSpare();
  }

  /** @param {Kind} kind */
  showKind(kind) {
    if (kind !== this.document.type.kind) this.show(this.documentOf(kind));
  }

  /**
   * Shows a puzzle in a new document.
   * @param {Puzzle} puzzle
   * @param {{ isOwn?: boolean, origin?: Origin }} [details]
   */
  open(puzzle, details) {
    const doc = new BoardDocument(puzzle, this.#services.engine, details);
    this.show(doc);
    return doc;
  }

  /**
   * Shows an example, a lesson or someone's link. If the visitor has met it before, that goes on.
   * @param {Puzzle} puzzle
   * @param {Origin} origin
   */
  visit(puzzle, origin = {}) {
    const fresh = new BoardDocument(puzzle, this.#services.engine, { origin });
    const known = isLarge(puzzle.board) ? null : this.#knownAs(fresh);
    known?.openAt(puzzle.settings ?? {});
    this.show(known ?? fresh);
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
    this.open(labelled(doc.toPuzzle(), { ...doc.label, name }), { isOwn: true });
  }

  /**
   * Forgets a document that has been deleted. If it was on show, the one before it takes its place.
   * @param {string} id
   */
  close(id) {
    const doc = this.find((other) => other.id === id);
    if (!doc) return;
    this.#remove(doc);
    if (doc === this.#shown.peek()) this.show(this.documentOf(doc.type.kind));
  }

  /** Saves all that is not yet saved before it returns, as the page has to when it is hidden. */
  flush() {
    for (const doc of this.#open.keys()) {
      doc.editor.endStroke();
      this.#services.keeper.save(doc);
    }
    this.#services.visits.note();
  }

  /** Keeps the document on show at work, until the returned function is called. */
  follow() {
    const stopFollowing = followEach(
      () => this.document,
      (doc) => together(doc.follow(), this.#services.visits.follow(doc, !this.isWelcoming)),
    );
    return () => together(stopFollowing, ...this.#open.values())();
  }

  /** @param {BoardDocument} doc */
  #add(doc) {
    this.#open.set(doc, this.#services.keeper.track(doc));
    return doc;
  }

  /** @param {BoardDocument} doc */
  #remove(doc) {
    this.#open.get(doc)?.();
    this.#open.delete(doc);
    this.#recent = this.#recent.filter((other) => other !== doc);
  }

  /** Those with no history go first, so that leafing through a list costs no board its undo. */
  #closeSpare() {
    const latest = KINDS.map((kind) => this.#recent.find(({ type }) => type.kind === kind));
    const oldestFirst = [...new Set([...this.#recent, ...this.#open.keys()])].reverse();
    const closable = oldestFirst.filter((doc) => !latest.includes(doc) && !doc.needsSaving);
    /** @param {BoardDocument} doc */
    const worth = ({ editor }) => Number(editor.canUndo || editor.canRedo);
    const spare = closable.sort((a, b) => worth(a) - worth(b)).slice(0, Math.max(0, this.#open.size - MOST_OPEN));
    for (const doc of spare) this.#remove(doc);
  }

  /** @param {Kind} kind */
  #exampleOf(kind) {
    const { engine } = this.#services;
    return this.#add(new BoardDocument(EXAMPLES[puzzleType(kind, engine).example], engine));
  }

  /**
   * This tab's own past comes first, then that of the browser.
   * @param {Kind[]} kinds
   */
  #lastOf(kinds) {
    const { shelf } = this.#services;
    const recent = () => this.#recent.map(({ id, type }) => ({ id, kind: type.kind }));
    for (const past of [recent, () => shelf.visits(), () => shelf.boards()]) {
      for (const { id, kind } of past()) {
        const doc = kinds.includes(kind) && this.load(id);
        if (doc) return doc;
      }
    }
    return null;
  }

  /**
   * A document with the same board, settings, label and level. It is never one's own, since anyone may send such a link.
   * @param {BoardDocument} fresh
   */
  #knownAs({ link, label, origin }) {
    /** @param {BoardDocument} doc */
    const isSame = (doc) =>
      !doc.isOwn &&
      doc.isLinkReady &&
      doc.link === link &&
      sameLabel(doc.label, label) &&
      placeOf(doc.origin) === placeOf(origin);
    const open = this.find(isSame);
    if (open) return open;
    for (const visit of this.#services.shelf.visits()) {
      const known = visit.link === link && this.load(visit.id);
      if (known && isSame(known)) return known;
    }
    return null;
  }
}
