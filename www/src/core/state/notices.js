// Short messages for the visitor. They are kept as keys, so the model needs no language.
import { signal } from "@preact/signals-core";

/** @import { Cell, Details, Sketch } from "../../../pkg/curlmaze.js" */
/** @import { Key, Phrase } from "../words/index.js" */
/** @typedef {{ code: string, details?: Details & Partial<Sketch>, cell?: Cell, line?: number, column?: number }} Problem */
/** @typedef {{ phrase?: Phrase, problem?: Problem, action?: { label: Key, run: () => void }, isLasting?: boolean }} Notice */

export class Notices {
  #current = signal(/** @type {Notice | null} */ (null));

  get current() {
    return this.#current.value;
  }

  /**
   * @param {Phrase} phrase
   * @param {Notice["action"]} [action] with one, the notice stays until it is closed
   */
  tell(phrase, action) {
    this.#current.value = { phrase, action, isLasting: Boolean(action) };
  }

  /** @param {unknown} thrown a problem with a code */
  report = (thrown) => {
    this.#current.value = { problem: /** @type {Problem} */ (thrown) };
  };

  /**
   * Tells of something that has been done, with a button that takes it back. It goes by itself.
   * @param {Phrase} phrase
   * @param {() => void} undo
   */
  offerUndo(phrase, undo) {
    const run = () => {
      this.dismiss();
      undo();
    };
    this.#current.value = { phrase, action: { label: "undo", run } };
  }

  dismiss() {
    this.#current.value = null;
  }
}
