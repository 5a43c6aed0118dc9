// My boards: the saved boards as a list, to open, rename and delete.
import { batch, signal } from "@preact/signals-core";
import { isLarge } from "../document/board.js";
import { labelled } from "../document/label.js";
import { onePer } from "../state/one-per.js";

/** @import { Puzzle } from "../../../pkg/curlmaze.js" */
/** @import { Services } from "../services.js" */
/** @import { SavedBoard, Visit } from "./shelf.js" */
/** @typedef {SavedBoard & { state: "saved" | "refused" | "deleted" }} Entry */

export class Library {
  #services;
  /** They keep their places in the list until the page is closed, so a delete moves no other board. */
  #deleted = signal(/** @type {{ board: SavedBoard, visit: Visit | null }[]} */ ([]));

  /** @param {Services} services */
  constructor(services) {
    this.#services = services;
  }

  /**
   * The newest first. A board that storage would not take is here too, so that it can be backed up.
   * @returns {Entry[]}
   */
  get entries() {
    const { shelf, keeper } = this.#services;
    /** @type {Map<string, Entry>} */
    const byId = new Map();
    for (const { board } of this.#deleted.value) byId.set(board.id, { ...board, state: "deleted" });
    for (const board of shelf.boards()) byId.set(board.id, { ...board, state: "saved" });
    for (const doc of keeper.refused) byId.set(doc.id, { ...keeper.recordOf(doc), state: "refused" });
    return [...byId.values()].sort((a, b) => b.savedAt - a.savedAt || a.id.localeCompare(b.id));
  }

  /**
   * @param {Pick<SavedBoard, "link" | "width" | "height">} board
   * @returns {Promise<Puzzle>}
   */
  async puzzleOf({ link, width, height }) {
    const { engine } = this.#services;
    return isLarge({ width, height }) ? engine.run("decodeLink", [link]) : engine.rules.decodeLink(link);
  }

  /** @param {string} id */
  open(id) {
    const doc = this.#services.workspace.load(id);
    if (doc) this.#services.workspace.show(doc);
  }

  /**
   * @param {string} id
   * @param {string} name
   */
  rename(id, name) {
    this.#services.workspace.load(id)?.relabel("name", name);
  }

  /** @param {string} id */
  delete(id) {
    const { workspace, shelf } = this.#services;
    workspace.flush();
    const { state, ...board } = this.entries.find((entry) => entry.id === id) ?? { state: "deleted" };
    if (state === "deleted") return;
    batch(() => {
      this.#deleted.value = [
        ...this.#deleted.value,
        { board: /** @type {SavedBoard} */ (board), visit: shelf.visit(id) },
      ];
      shelf.deleteBoard(id);
      workspace.close(id);
    });
    // There may now be room for a board that was refused.
    workspace.flush();
  }

  /** @param {string} id */
  undelete(id) {
    const { shelf, workspace, engine } = this.#services;
    const { board, visit } = this.#deleted.value.findLast((other) => other.board.id === id) ?? {};
    if (!board) return;
    // Another tab may have gone on with the board and saved it again.
    const isBack = shelf.hasBoard(id) || shelf.saveBoard(board);
    if (isBack && visit && !shelf.visit(id)) shelf.saveVisit(visit);
    // With no room, it waits to be saved like any board that is being drawn.
    if (!isBack) workspace.open(labelled(engine.rules.decodeLink(board.link), board), { isOwn: true });
    this.#deleted.value = this.#deleted.value.filter((other) => other.board.id !== id);
  }
}

export const libraryOf = onePer((/** @type {Services} */ services) => new Library(services));
