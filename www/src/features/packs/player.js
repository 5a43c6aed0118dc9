// Playing packs: opens their levels, and knows how far the visitor has got.
import { computed, signal } from "@preact/signals-core";
import { Lookup } from "../../core/state/lookup.js";
import { onePer } from "../../core/state/one-per.js";
import { Catalogue } from "./catalogue.js";
import { idOfDay } from "./daily.js";
import { PackDraft } from "./draft.js";
import { builtInLevelOf } from "./levels.js";
import { nextToPlay } from "./pack.js";
import { findPars } from "./pars.js";
import { PackStore } from "./store.js";
import { phrase } from "./words.js";

/** @import { Pack as SentPack } from "../../../pkg/curlmaze.js" */
/** @import { BoardDocument } from "../../core/document/document.js" */
/** @import { Services } from "../../core/services.js" */
/** @import { Level, Pack } from "./pack.js" */

const builtInLevels = onePer((/** @type {BoardDocument} */ doc) => computed(() => builtInLevelOf(doc.editor.puzzle)));

export class PackPlayer {
  #services;
  /** The received packs that the visitor has taken into the whole playground. */
  #studied = signal(/** @type {Pack[]} */ ([]));
  #parsOf = onePer((/** @type {Pack} */ pack) => {
    const puzzles = pack.levels.map(({ puzzle }) => puzzle);
    return new Lookup(
      () => pack.id,
      ({ signal }) => findPars(this.#services.engine, puzzles, signal),
    );
  });

  /** @param {Services} services */
  constructor(services) {
    this.#services = services;
    /** @readonly */
    this.store = new PackStore(services.shelf.store);
    /** @readonly */
    this.catalogue = new Catalogue(this.store, services.engine);
    /** @readonly */
    this.draft = new PackDraft(this.store, services);
  }

  /**
   * A built-in level is known by its board alone, since a later release may give it another place.
   * @param {BoardDocument} doc
   */
  levelOf(doc) {
    const { level } = doc.origin;
    const sent = doc.editor.isPristine && level && this.catalogue.find(level.pack, level.link)?.levels[level.index];
    return sent || builtInLevels(doc).value;
  }

  /** That of the document on show. */
  get shown() {
    return this.levelOf(this.#services.workspace.document)?.pack;
  }

  /** The pack on show is here even if storage would not take it. */
  get all() {
    const { catalogue, shown } = this;
    return [...new Set([...catalogue.all, ...(shown?.origin === "received" ? [shown] : [])])];
  }

  get today() {
    return /** @type {Pack} */ (this.catalogue.find(idOfDay()));
  }

  get bests() {
    return this.store.levelBests();
  }

  /**
   * Whether it is shown as a game alone, without the other modes.
   * @param {Pack} pack
   */
  isOnlyGame(pack) {
    return pack.origin === "received" && !this.#studied.value.includes(pack);
  }

  /** @param {Pack} pack */
  study(pack) {
    this.#studied.value = [...this.#studied.value, pack];
  }

  /** @param {Pick<Pack, "fragment">} pack */
  linkTo({ fragment }) {
    return `${this.#services.site}#${fragment}`;
  }

  /**
   * How the day's puzzle was first won, if that was in this browser.
   * @param {Pack} daily
   */
  resultOf({ id }) {
    return this.store.days.get(id);
  }

  /**
   * Undefined until it has been found, which `followPars` does.
   * @param {Level} level
   */
  parOf({ par, pack, index }) {
    return par ?? this.#parsOf(pack).value?.[index];
  }

  /**
   * Solves the levels that come without a par, until the returned function is called.
   * @param {Pack} pack
   */
  followPars(pack) {
    return this.#parsOf(pack).follow(() => pack.levels.some(({ par }) => !par));
  }

  /** @param {Level} level */
  visit({ puzzle, pack, index }) {
    this.#services.workspace.visit(puzzle, pack.origin === "built_in" ? {} : { level: { pack: pack.id, index } });
  }

  /**
   * A win tells how far a built-in pack has been played. One in a sent pack may have come from another.
   * @param {Pack} pack
   */
  nextIn(pack) {
    const { bests } = this;
    const reached =
      pack.origin === "built_in"
        ? pack.levels.findLast(({ id }) => id in bests)
        : this.#services.shelf.visits().find(({ level }) => level?.pack === pack.id)?.level;
    return nextToPlay(pack, bests, reached?.index ?? 0);
  }

  /**
   * Goes on from where the visitor has got to.
   * @param {Pack} pack
   */
  play(pack) {
    this.visit(this.nextIn(pack) ?? /** @type {Level} */ (pack.levels[0]));
  }

  /**
   * Keeps a pack and plays it. Throws a problem with a code if the fragment is no pack.
   * @param {string} fragment
   */
  open(fragment) {
    const pack = this.catalogue.read(fragment);
    this.#keep(pack);
    this.play(pack);
  }

  /**
   * Opens a pack that has been read from a text. Returns false if it is past the limits of one.
   * @param {SentPack} sent
   */
  receive(sent) {
    const { engine, notices } = this.#services;
    try {
      this.open(engine.rules.encodePack(sent));
      return true;
    } catch (problem) {
      notices.report(problem);
      return false;
    }
  }

  /**
   * Plays a pack from its beginning without keeping it, for its maker to try.
   * @param {string} fragment
   */
  preview(fragment) {
    this.visit(/** @type {Level} */ (this.catalogue.read(fragment).levels[0]));
  }

  /**
   * Its wins stay, in case it is opened again.
   * @param {Pack} pack
   */
  remove(pack) {
    this.store.received.remove(pack.id);
    if (this.shown === pack) this.play(/** @type {Pack} */ (this.catalogue.all[0]));
    this.#services.notices.offerUndo(phrase("pack.removed"), () => this.#keep(pack));
  }

  /** @param {Pack} pack */
  #keep(pack) {
    if (!this.catalogue.keep(pack)) this.#services.notices.tell(["storage.full"]);
  }
}
