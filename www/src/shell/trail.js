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

  /** @param {Entry} entry in place of the one on show, which stays a spare if it is one */
  rewrite(entry) {
    const { twinId } = this.#bar.read();
    this.#write(twinId === undefined ? entry : { ...entry, twinId });
  }

  /** @param {Entry} entry for another document */
  goOn(entry) {
    const { id, twinId } = this.#bar.read();
    // If the document has taken a new id meanwhile, only the spare entry still leads to it.
    if (twinId === id) this.#write(entry);
    else this.#add(entry);
  }

  keepSpare() {
    const entry = this.#bar.read();
    if (entry.twinId === undefined) this.#add({ ...entry, twinId: entry.id ?? "" });
  }

  /** @param {boolean} hasClosedDialog whether the browser's move has had that effect */
  arrive(hasClosedDialog) {
    const [{ twinId, ...left }, arrived] = [this.#present, this.#bar.read()];
    this.#present = arrived;
    const isTwin = twinId && arrived.twinId === undefined && [twinId, left.id].includes(arrived.id);
    if (!isTwin) return;
    this.#write(left);
    if (!hasClosedDialog) this.#bar.goBack();
  }

  /** @param {Entry} entry */
  #write(entry) {
    this.#present = entry;
    this.#bar.write(entry);
  }

  /** @param {Entry} entry */
  #add(entry) {
    this.#present = entry;
    this.#bar.add(entry);
  }
}
