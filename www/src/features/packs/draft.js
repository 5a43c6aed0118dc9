// The pack that is being put together from My boards. It is stored, so a reload loses none of the choosing.
import { computed, signal } from "@preact/signals-core";
import { labelled } from "../../core/document/label.js";
import { Lookup } from "../../core/state/lookup.js";
import { together } from "../../core/state/removers.js";
import { libraryOf } from "../../core/storage/library.js";
import { findPars } from "./pars.js";

/** @import { Services } from "../../core/services.js" */
/** @import { Par } from "./pars.js" */
/** @import { PackChoice, PackStore } from "./store.js" */

export class PackDraft {
  #store;
  #library;
  #choice;
  /** The pack that `clear` emptied, until another is begun. */
  #cleared = signal(/** @type {PackChoice | null} */ (null));
  /** @type {Lookup<string>} */
  #fragment;
  /** @type {Lookup<Par[]>} */
  #pars;
  #boards = computed(() => this.#library.entries.filter(({ state }) => state === "saved"));
  #chosen = computed(() => this.#choice.value.ids.flatMap((id) => this.boards.find((board) => board.id === id) ?? []));

  /**
   * @param {PackStore} store
   * @param {Services} services
   */
  constructor(store, services) {
    const { engine } = services;
    this.#store = store;
    this.#library = libraryOf(services);
    this.#choice = signal(store.choice.get() ?? { title: "", ids: [] });
    this.#fragment = new Lookup(
      () => JSON.stringify([this.title, this.chosen]),
      async ({ signal }) =>
        engine.run("encodePack", [{ title: this.title.trim(), puzzles: await this.#puzzles() }], { signal }),
    );
    this.#pars = new Lookup(
      () => this.chosen.map(({ link }) => link).join(),
      async ({ signal }) => findPars(engine, await this.#puzzles(), signal),
    );
  }

  get title() {
    return this.#choice.value.title;
  }

  /** Every board that could be chosen, the newest first. */
  get boards() {
    return this.#boards.value;
  }

  /** In order. A board that is deleted drops out, and is back in its place if that is undone. */
  get chosen() {
    return this.#chosen.value;
  }

  /** Null while it is being made, or if there is a `problem`. */
  get fragment() {
    return this.#fragment.value;
  }

  get problem() {
    return this.#fragment.problem;
  }

  /** One for each chosen board, once they are known. */
  get pars() {
    return this.#pars.value ?? [];
  }

  /** @param {string} title */
  rename(title) {
    this.#change({ title });
  }

  /**
   * A board that is chosen goes to the end.
   * @param {string} id
   * @param {boolean} isChosen
   */
  choose(id, isChosen) {
    const others = this.#choice.value.ids.filter((other) => other !== id);
    this.#change({ ids: isChosen ? [...others, id] : others });
  }

  /**
   * @param {string} id
   * @param {-1 | 1} places
   */
  move(id, places) {
    const chosen = this.chosen.map((board) => board.id);
    const other = chosen.includes(id) && chosen[chosen.indexOf(id) + places];
    if (other) this.#change({ ids: this.#choice.value.ids.map((one) => ({ [id]: other, [other]: id })[one] ?? one) });
  }

  clear() {
    const before = this.#choice.value;
    this.#change({ title: "", ids: [] });
    this.#cleared.value = before;
  }

  get canUnclear() {
    return this.#cleared.value !== null;
  }

  unclear() {
    this.#change(this.#cleared.value ?? {});
  }

  /** Keeps the link and the pars up to date, until the returned function is called. */
  follow() {
    const hasBoards = () => this.chosen.length > 0;
    return together(this.#fragment.follow(hasBoards), this.#pars.follow(hasBoards));
  }

  /** Programs stay behind, so that none is given away by accident. */
  #puzzles() {
    return Promise.all(
      this.chosen.map(async (board) =>
        labelled({ ...(await this.#library.puzzleOf(board)), program: undefined }, board),
      ),
    );
  }

  /** @param {Partial<PackChoice>} changes */
  #change(changes) {
    this.#cleared.value = null;
    this.#choice.value = { ...this.#choice.value, ...changes };
    this.#store.choice.put("", this.#choice.value);
  }
}
