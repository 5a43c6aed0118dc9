// Keeps the drafts saved and the address up to date, and opens them again on the next visit.

import { isLarge } from "./board.js";

/** @import { Kind } from "../pkg/curlmaze.js" */
/** @import { App, Problem } from "./app.js" */
/** @import { SavedDraft } from "./storage.js" */
/** @typedef {{ draft: SavedDraft | null, isUnsaved: boolean }} Slot */

/** How long the changes must pause before a save. A large board takes a while to encode. */
const PAUSE_MS = { small: 100, large: 1000 };
/** Past this, a browser may refuse the address. The draft is still saved. */
const LONGEST_ADDRESS = 60_000;

export class Keeper {
  #app;
  #setFragment;
  /**
   * The draft that each kind's edits go to. A board from elsewhere has none until it is edited,
   * and then gets a new one, so opening a link never destroys a draft.
   * @type {Record<Kind, Slot>}
   */
  #slots = { curling: { draft: null, isUnsaved: false }, maze: { draft: null, isUnsaved: false } };
  #shown = "";
  #timer = 0;

  /**
   * @param {App} app
   * @param {(fragment: string) => void} setFragment
   */
  constructor(app, setFragment) {
    this.#app = app;
    this.#setFragment = setFragment;
    app.onEdit = (kind) => this.keep(kind);
    app.beforeOpen = (kind) => {
      this.#save(kind).catch(app.report);
      this.#slots[kind] = { draft: null, isUnsaved: false };
    };
  }

  /**
   * Opens the latest draft of each kind, and then the address's board if it has one.
   * @param {string} fragment
   * @param {SavedDraft[]} drafts the newest first
   */
  async restore(fragment, drafts) {
    const latest = drafts.filter((draft, index) => drafts.findIndex(({ kind }) => kind === draft.kind) === index);
    for (const draft of latest.reverse()) {
      await this.openDraft(draft);
      this.#app.editor.forgetHistory();
    }
    if (fragment && (await this.openLink(fragment))) {
      const { kind, editor } = this.#app;
      // Undo leads from someone's link back to one's own draft, and otherwise to nothing.
      if (this.#slots[kind].draft || !latest.some((draft) => draft.kind === kind)) editor.forgetHistory();
    }
    this.#app.restart(this.#app.watch.timeline.step);
    this.#shown = this.#state();
  }

  /** @param {SavedDraft} draft */
  async openDraft(draft) {
    const puzzle = await this.#decode(draft.link, (problem) => {
      if (problem.code === "link_too_new") this.#app.report(problem);
      else this.#app.shelf.setDraftAside(draft.id);
    });
    if (!puzzle) return;
    this.#app.open({ settings: {}, ...puzzle });
    this.#slots[puzzle.kind].draft = draft;
  }

  /**
   * Returns whether the link could be opened.
   * @param {string} link
   */
  async openLink(link) {
    const puzzle = await this.#decode(link, this.#app.report);
    if (!puzzle) return false;
    this.#app.open({ settings: {}, ...puzzle });
    // After a reload the address holds our own draft, and edits should go on into it.
    const slot = this.#slots[puzzle.kind];
    const own = await this.#draftLink(puzzle.kind);
    slot.draft ??= this.#app.shelf.drafts().find((draft) => draft.link === own) ?? null;
    return true;
  }

  /**
   * Marks a board as one to save, whether edited, imported or generated.
   * @param {Kind} kind
   */
  keep(kind) {
    this.#slots[kind].isUnsaved = true;
  }

  /** Called once a frame. Saving waits until the changes pause. */
  follow() {
    const state = this.#state();
    if (state === this.#shown) return;
    this.#shown = state;
    clearTimeout(this.#timer);
    const pause = PAUSE_MS[isLarge(this.#app.board) ? "large" : "small"];
    this.#timer = Number(setTimeout(() => this.flush().catch(this.#app.report), pause));
  }

  /** Saves and updates the address now. */
  async flush() {
    await Promise.all([this.#save("curling"), this.#save("maze")]);
    const { engines, puzzle } = this.#app;
    const state = this.#state();
    const link = await engines.quick.call("encodeLink", [{ ...puzzle, settings: this.#app.linkSettings() }]);
    if (state === this.#state()) this.#setFragment(link.length > LONGEST_ADDRESS ? "" : link);
  }

  #state() {
    // Browsers ration changes of address, so a running search is followed only when it pauses.
    const { isPlaying, step } = this.#app.watch.timeline;
    return `${this.#app.revision} ${isPlaying || step}`;
  }

  /** @param {Kind} kind */
  #draftLink(kind) {
    const { engines, editors } = this.#app;
    const settings = this.#app.linkSettings("edit", kind);
    return engines.quick.call("encodeLink", [{ kind, board: editors[kind].board, settings }]);
  }

  /** @param {Kind} kind */
  async #save(kind) {
    const slot = this.#slots[kind];
    if (!slot.isUnsaved) return;
    slot.isUnsaved = false;
    const { width, height } = this.#app.editors[kind].board;
    const link = await this.#draftLink(kind);
    slot.draft = this.#app.shelf.saveDraft({ kind, link, width, height, savedAt: Date.now() }, slot.draft);
  }

  /**
   * @param {string} link
   * @param {(problem: Problem) => void} onRefused
   */
  async #decode(link, onRefused) {
    try {
      return await this.#app.engines.quick.call("decodeLink", [link]);
    } catch (thrown) {
      const problem = /** @type {Problem} */ (thrown);
      if (problem.code === "engine_failed") throw problem;
      onRefused(problem);
      return null;
    }
  }
}
