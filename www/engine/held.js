// Objects of the wasm module that a worker keeps between tasks, such as a search that has paused.

/** Enough for a few documents to take turns. A trace can take 48 MiB. */
const MOST_OWNERS = 3;

/** @typedef {{ owner: number, key: string }} Ticket whose objects they are, and what they were made from */

/** @template {{ free: () => void }} T */
export class Held {
  /**
   * By owner, the oldest first.
   * @type {Map<number, { key: string, objects: T[] }>}
   */
  #held = new Map();

  /** @param {Ticket} ticket */
  get({ owner, key }) {
    const entry = this.#held.get(owner);
    return entry?.key === key ? entry.objects : null;
  }

  /**
   * Frees what the owner held before, and then keeps what `make` returns.
   * @param {Ticket} ticket
   * @param {() => T[]} make
   */
  replace({ owner, key }, make) {
    this.#free(owner);
    const [oldest] = this.#held.keys();
    if (oldest !== undefined && this.#held.size === MOST_OWNERS) this.#free(oldest);
    const objects = make();
    this.#held.set(owner, { key, objects });
    return objects;
  }

  /** @param {number} owner */
  #free(owner) {
    for (const object of this.#held.get(owner)?.objects ?? []) object.free();
    this.#held.delete(owner);
  }
}
