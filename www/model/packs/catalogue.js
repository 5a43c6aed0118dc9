// Finds a pack by its id or its link, and keeps those that have been received.
import { dailyPack, dayIn } from "./daily.js";
import { idOfBoard, idOfPack } from "./ids.js";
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
   * @param {string} [address] a fragment that may be the only copy of a pack that is not kept
   */
  find(id, address) {
    const fragment = dayIn(id) ?? this.#shelf.pack(id)?.link ?? address;
    try {
      if (fragment && !this.#known.has(id)) this.read(fragment);
    } catch {
      // Whoever opens the link itself is told why it cannot be read.
    }
    return this.#known.get(id) ?? null;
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
    const sent = this.#rules.decodePack(link);
    // Written afresh, since an address may have anything around the link.
    const fragment = this.#rules.encodePack(sent);
    const boards = sent.puzzles.map((puzzle) => ({ id: idOfBoard(puzzle), puzzle }));
    return makePack({ id: idOfPack(sent), origin: "received", title: sent.title, fragment }, boards);
  }
}
