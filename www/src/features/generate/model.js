// Makes a new puzzle, with progress and a way to stop.
import { signal } from "@preact/signals-core";
import { puzzleType } from "../../core/puzzles/index.js";
import { onePer } from "../../core/state/one-per.js";
import { phrase } from "./words.js";

/** @import { Difficulty, Kind } from "../../../pkg/curlmaze.js" */
/** @import { Recipe, RecipeField } from "../../core/puzzles/index.js" */
/** @import { Services } from "../../core/services.js" */
/** @import { Notice, Problem } from "../../core/state/notices.js" */
/** @import { Phrase } from "../../core/words/index.js" */

class Maker {
  #services;
  #making = signal(/** @type {AbortController | null} */ (null));
  #notice = signal(/** @type {Notice | null} */ (null));
  #orders = signal(/** @type {Partial<Record<Kind, Recipe>>} */ ({}));

  /** @param {Services} services */
  constructor(services) {
    this.#services = services;
  }

  get isMaking() {
    return this.#making.value !== null;
  }

  /** Its progress, or why it failed. */
  get notice() {
    return this.#notice.value;
  }

  /**
   * @param {Kind} kind
   * @returns {RecipeField[]}
   */
  fieldsOf(kind) {
    const { maxSide: max, recipeFields } = this.#typeOf(kind);
    return [{ name: "width", min: 1, max }, { name: "height", min: 1, max }, ...recipeFields];
  }

  /**
   * The recipe for a board made to order, with its numbers as they were typed.
   * @param {Kind} kind
   */
  orderFor(kind) {
    return this.#orders.value[kind] ?? this.#typeOf(kind).recipes.custom;
  }

  /**
   * Opens a puzzle to play. Returns whether it could be made.
   * @param {Kind} kind
   * @param {Difficulty} difficulty
   */
  makeGame(kind, difficulty) {
    return this.#make(kind, this.#typeOf(kind).recipes[difficulty], false);
  }

  /**
   * Opens a board to edit, and keeps it. Returns whether it could be made.
   * @param {Kind} kind
   */
  async makeToOrder(kind) {
    const recipe = { ...this.orderFor(kind) };
    for (const field of this.fieldsOf(kind)) {
      if (!("max" in field)) continue;
      const { name, min, max } = field;
      const number = recipe[name] === "" ? NaN : Number(recipe[name]);
      recipe[name] = number;
      if (Number.isInteger(number) && number >= min && number <= max) continue;
      this.cancel();
      this.#notice.value = { phrase: phrase("new.out_of_range", { ingredient: name, min, max }) };
      return false;
    }
    return this.#make(kind, recipe, true);
  }

  /**
   * @param {Kind} kind
   * @param {Recipe} changes
   */
  changeOrder(kind, changes) {
    this.#orders.value = { ...this.#orders.value, [kind]: { ...this.orderFor(kind), ...changes } };
  }

  cancel() {
    this.#making.value?.abort();
    this.#making.value = null;
    this.#notice.value = null;
  }

  /** @param {Kind} kind */
  #typeOf(kind) {
    return puzzleType(kind, this.#services.engine);
  }

  /**
   * @param {Kind} kind
   * @param {Recipe} recipe
   * @param {boolean} isOwn
   */
  async #make(kind, recipe, isOwn) {
    const { workspace, engine } = this.#services;
    this.cancel();
    this.#making.value = new AbortController();
    /** @param {Phrase} phrase */
    const onProgress = (phrase) => {
      this.#notice.value = { phrase };
    };
    onProgress(["new.working"]);
    try {
      const seeded = { ...recipe, seed: Math.floor(Math.random() * 2 ** 32) };
      const options = { signal: this.#making.value.signal, onProgress };
      const { board, settings } = await this.#typeOf(kind).generate(engine, seeded, options);
      workspace.open({ kind, board, settings: { ...settings, mode: isOwn ? "edit" : "play" } }, { isOwn });
      this.cancel();
      return true;
    } catch (problem) {
      this.cancel();
      this.#notice.value = { problem: /** @type {Problem} */ (problem) };
      return false;
    }
  }
}

export const makerOf = onePer((/** @type {Services} */ services) => new Maker(services));
