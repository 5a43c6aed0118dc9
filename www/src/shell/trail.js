// Adds entries to the browser's history, so that Back closes a dialog or returns to the board before.
//
// A dialog gets a spare entry: a twin of the one under it. Closing the dialog leaves that in place, since
// `history.back()` takes its time and would race with whatever the dialog opens. The next dialog or board uses the
// spare entry, and Back passes over one that nothing has used.

/** @import { AddressBar, Entry } from "./address.js" */

export class Trail {
  #bar;
  /** The entry on show, which the browser has already left when it tells of Back. */
  #present;

  /** @param {AddressBar} bar */
  constructor(bar) {
    this.#bar = bar;
    this.#present = bar.read();
  }

  /** @param {Omit<Entry, "isSpare">} entry in place of the one on show, which stays a spare only for the same document */
  rewrite(entry) {
    const { id, isSpare } = this.#bar.read();
    this.#present = { ...entry, ...(isSpare && id === entry.id && { isSpare }) };
    this.#bar.write(this.#present);
  }

  /** @param {Omit<Entry, "isSpare">} entry for another document */
  goOn(entry) {
    if (this.#bar.read().isSpare) return this.rewrite(entry);
    this.#present = entry;
    this.#bar.add(entry);
  }

  keepSpare() {
    if (this.#bar.read().isSpare) return;
    this.#present = { ...this.#bar.read(), isSpare: true };
    this.#bar.add(this.#present);
  }

  /** @param {boolean} hasClosedDialog whether the browser's move has had that effect */
  arrive(hasClosedDialog) {
    const [left, arrived] = [this.#present, this.#bar.read()];
    this.#present = arrived;
    const isUnderSpare = left.isSpare && !arrived.isSpare && arrived.id === left.id;
    if (isUnderSpare && !hasClosedDialog) this.#bar.goBack();
  }
}
