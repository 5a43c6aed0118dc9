// Playing packs: opens their levels, and knows how far the visitor has got.
import { idOfDay } from "./daily.js";
import { firstNotWon } from "./pack.js";

/** @import { Notices } from "../notices.js" */
/** @import { Shelf } from "../storage/shelf.js" */
/** @import { Workspace } from "../workspace.js" */
/** @import { Catalogue } from "./catalogue.js" */
/** @import { Level, Pack } from "./pack.js" */

export class PackPlayer {
  #services;

  /** @param {{ workspace: Workspace, catalogue: Catalogue, shelf: Shelf, notices: Notices, page: string }} services */
  constructor(services) {
    this.#services = services;
  }

  /** The pack on show is here even if storage would not take it. */
  get all() {
    const { catalogue, workspace } = this.#services;
    const shown = workspace.document.level?.pack;
    return [...new Set([...catalogue.all, ...(shown?.origin === "received" ? [shown] : [])])];
  }

  get today() {
    return /** @type {Pack} */ (this.#services.catalogue.find(idOfDay()));
  }

  get bests() {
    return this.#services.shelf.levelBests();
  }

  /** @param {Pick<Pack, "fragment">} pack */
  linkTo({ fragment }) {
    return `${this.#services.page}#${fragment}`;
  }

  /**
   * Goes on at its first level that has not been won.
   * @param {Pack} pack
   */
  play(pack) {
    const { workspace, catalogue, notices } = this.#services;
    if (!catalogue.keep(pack)) notices.tell(["storage.full"]);
    workspace.visitLevel(firstNotWon(pack, this.bests) ?? /** @type {Level} */ (pack.levels[0]));
  }

  /**
   * Throws a problem with a code if the fragment is no pack.
   * @param {string} fragment
   */
  open(fragment) {
    this.play(this.#services.catalogue.read(fragment));
  }

  /**
   * Its wins stay, in case it is opened again.
   * @param {Pack} pack
   */
  remove(pack) {
    const { workspace, catalogue, shelf, notices } = this.#services;
    shelf.deletePack(pack.id);
    if (workspace.document.level?.pack === pack) this.play(/** @type {Pack} */ (catalogue.all[0]));
    notices.tell(["pack.removed"], { label: "undo", run: () => catalogue.keep(pack) && notices.dismiss() });
  }
}
