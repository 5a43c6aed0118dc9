// Saves each document as it changes, and makes a document again from what was saved.
import { effect, signal, untracked } from "@preact/signals-core";
import { BoardDocument, newId } from "../document.js";
import { together } from "../removers.js";

/** @import { Engine } from "../../engine/index.js" */
/** @import { Notices, Problem } from "../notices.js" */
/** @import { SavedBoard, Shelf } from "./shelf.js" */

/** A large board is encoded in a worker, once the changes have paused for this long. */
const PAUSE_MS = 250;
const RETRY_MS = 3000;
/** Past this, a browser may refuse an address, and visits would crowd the boards out of storage. */
export const LONGEST_LINK = 60_000;

export class Keeper {
  #shelf;
  #engine;
  #notices;
  #onSaved;
  #refused = signal(/** @type {BoardDocument[]} */ ([]));
  #lastVisitedAt = 0;

  /**
   * @param {Shelf} shelf
   * @param {Engine} engine
   * @param {Notices} notices
   * @param {() => void} onSaved
   */
  constructor(shelf, engine, notices, onSaved) {
    this.#shelf = shelf;
    this.#engine = engine;
    this.#notices = notices;
    this.#onSaved = onSaved;
  }

  /** The documents whose last change storage would not take. */
  get refused() {
    return this.#refused.value;
  }

  /**
   * Null if there is no such document, or if it cannot be opened.
   * @param {string} id
   */
  load(id) {
    const [record, visit] = [this.#shelf.board(id), this.#shelf.visit(id)];
    const link = record?.link ?? visit?.link;
    if (typeof link !== "string") return null;
    try {
      const doc = new BoardDocument(this.#engine.rules.decodeLink(link), this.#engine, { id });
      if (record) doc.markSaved(record);
      if (visit) doc.resume(visit);
      return doc;
    } catch (thrown) {
      // Only a link that is known to be bad is moved. Any other fault may pass.
      const { code } = /** @type {Problem} */ (thrown);
      if (code && code !== "link_too_new") this.#shelf.setAside(id);
      else this.#notices.report(thrown);
      return null;
    }
  }

  /**
   * Whether another tab has changed the board, and this one has nothing to lose by reading it again.
   * @param {BoardDocument} doc
   */
  isOutdated(doc) {
    const stored = doc.record && !doc.needsSaving && this.#shelf.board(doc.id);
    return Boolean(stored && (stored.link !== doc.record?.link || stored.name !== doc.name));
  }

  /**
   * Saves a document after every change, until the returned function is called.
   * @param {BoardDocument} doc
   */
  track(doc) {
    const saveChanges = effect(() => {
      if (doc.editor.isDrawing || !doc.needsSaving) return void untracked(() => this.#setRefused(doc, false));
      return this.#whenLinkIsReady(doc, () => this.save(doc));
    });
    const retry = effect(() => {
      if (!this.refused.includes(doc)) return;
      const timer = setInterval(() => doc.isLinkReady && !doc.editor.isDrawing && this.save(doc), RETRY_MS);
      return () => clearInterval(timer);
    });
    return together(saveChanges, retry, () => this.#setRefused(doc, false));
  }

  /**
   * Notes where the visitor is in the document on show, until the returned function is called.
   * @param {BoardDocument} doc
   * @param {boolean} isChosen false for an example that was only put up for lack of anything else
   * @returns {{ note: () => void, stop: () => void }}
   */
  trackVisit(doc, isChosen) {
    const state = () => JSON.stringify([doc.id, doc.isOwn, doc.contents, doc.progress]);
    const untouched = isChosen ? null : untracked(state);
    const note = () => state() !== untouched && this.#saveVisit(doc);
    const noteChanges = effect(() => {
      // A run is noted when it pauses, and not sixty times a second.
      if (doc.editor.isDrawing || doc.timeline.isPlaying || state() === untouched) return;
      return doc.isOwn ? void untracked(note) : this.#whenLinkIsReady(doc, note);
    });
    const noteWins = effect(() => {
      const { level, mode, game } = doc;
      if (level && mode === "play" && game.status === "won") this.#shelf.recordWin(level.id, game.motions.length);
    });
    this.#shelf.pruneVisits();
    return { note, stop: together(noteChanges, noteWins) };
  }

  /**
   * Saves now, however large the board. If another tab has changed the record since this one read
   * it, the document becomes a new board, so that neither wipes the other's work.
   * @param {BoardDocument} doc
   */
  save(doc) {
    if (!doc.needsSaving) return;
    const stored = this.#shelf.board(doc.id);
    const isOvertaken = stored !== null && stored.link !== doc.record?.link && stored.link !== doc.link;
    const record = this.recordOf(doc);
    if (isOvertaken) record.id = newId();
    else if (stored && doc.name === doc.record?.name) record.name = stored.name;

    let isSaved = this.#shelf.saveBoard(record);
    if (!isSaved) {
      this.#shelf.pruneVisits(0);
      isSaved = this.#shelf.saveBoard(record);
    }
    if (!isSaved) return this.#setRefused(doc, true);
    if (isOvertaken && doc.record) this.#notices.tell(["storage.forked"]);
    doc.markSaved(record);
    this.#onSaved();
  }

  /**
   * @param {BoardDocument} doc
   * @returns {SavedBoard}
   */
  recordOf({ id, name, link, record, type, editor }) {
    // A new name does not move a board up the list.
    const savedAt = record?.link === link ? record.savedAt : Date.now();
    return { id, name, kind: type.kind, link, width: editor.board.width, height: editor.board.height, savedAt };
  }

  /** @param {BoardDocument} doc */
  #saveVisit(doc) {
    const link = doc.isOwn || !doc.isLinkReady || doc.link.length > LONGEST_LINK ? null : doc.link;
    // Two documents can be visited in one millisecond.
    this.#lastVisitedAt = Math.max(Date.now(), this.#lastVisitedAt + 1);
    this.#shelf.saveVisit({ id: doc.id, kind: doc.type.kind, link, ...doc.progress, visitedAt: this.#lastVisitedAt });
  }

  /**
   * For an effect: runs `use` at once if it can, and returns what calls it off if it has to wait.
   * @param {BoardDocument} doc
   * @param {() => void} use
   */
  #whenLinkIsReady(doc, use) {
    if (doc.isLinkReady) return void untracked(use);
    let isWanted = true;
    // Should the worker fail, `use` encodes the board on this thread.
    const finish = () => isWanted && use();
    const timer = setTimeout(() => doc.prepareLink().then(finish, finish), PAUSE_MS);
    return () => {
      isWanted = false;
      clearTimeout(timer);
    };
  }

  /**
   * @param {BoardDocument} doc
   * @param {boolean} isRefused
   */
  #setRefused(doc, isRefused) {
    const refused = this.#refused.peek();
    if (isRefused === refused.includes(doc) || (!isRefused && doc.editor.isDrawing)) return;
    this.#refused.value = isRefused ? [...refused, doc] : refused.filter((other) => other !== doc);
    if (isRefused) this.#notices.tell(["storage.full"]);
  }
}
