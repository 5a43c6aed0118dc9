// Finds a pack by its id or its link, and keeps those that have been received.
import { checksumOf } from "../storage/links.js";
import { dailyPack, dayIn } from "./daily.js";
import { BUILT_IN } from "./levels.js";
import { makePack } from "./pack.js";

/** @import { Engine } from "../../engine/index.js" */
/** @import { Shelf } from "../storage/shelf.js" */
/** @import { Pack } from "./pack.js" */

export class Catalogue {
  #shelf;
  #rules;
  /** Each pack is made once, so that its levels can be compared by identity. */
  #known = new Map(BUILT_IN.map((pack) => [pack.id, pack]));

  /** @param {{ shelf: Shelf, engine: Engine }} services */
  constructor({ shelf, engine }) {
    this.#shelf = shelf;
    this.#rules = engine.rules;
  }

  /** The built-in packs, and then the received ones, the latest first. */
  get all() {
    return [...BUILT_IN, ...this.#shelf.packs().flatMap(({ id }) => this.find(id) ?? [])];
  }

  /**
   * Null if it has been removed, or needs a newer release.
   * @param {string} id
   */
  find(id) {
    const fragment = dayIn(id) ?? this.#shelf.pack(id)?.link;
    try {
      return this.#known.get(id) ?? (fragment ? this.read(fragment) : null);
    } catch {
      return null;
    }
  }

  /**
   * The pack that a fragment holds or names. Throws a problem with a code if there is none.
   * @param {string} fragment
   */
  read(fragment) {
    const day = dayIn(fragment);
    const pack = day ? dailyPack(day, this.#rules) : this.#decode(fragment);
    if (!this.#known.has(pack.id)) this.#known.set(pack.id, pack);
    return /** @type {Pack} */ (this.#known.get(pack.id));
  }

  /**
   * Returns whether there was room.
   * @param {Pack} pack
   */
  keep({ id, origin, fragment }) {
    const isNew = origin === "received" && fragment && !this.#shelf.pack(id);
    return !isNew || this.#shelf.savePack({ id, link: fragment, savedAt: Date.now() });
  }

  /** @param {string} link */
  #decode(link) {
    const { title, puzzles } = this.#rules.decodePack(link);
    // Written afresh, since an address may have anything around the link.
    const fragment = this.#rules.encodePack({ title, puzzles });
    // A win belongs to the board, so it still counts when a corrected pack is sent.
    const boards = puzzles.map((puzzle) => {
      const bare = this.#rules.encodeLink({ kind: puzzle.kind, board: puzzle.board });
      return { id: `board-${checksumOf({ link: bare })}`, puzzle };
    });
    return makePack({ id: String(checksumOf({ link: fragment })), origin: "received", title, fragment }, boards);
  }
}
