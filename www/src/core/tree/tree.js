// The whole tree of one search, and what it looks like at any step.
//
// Nodes are numbered as they are made, so the tree at a step is simply its first so many nodes. A
// corridor is a run of nodes that each have one child. No question here takes a pass over the tree.
import { slicesOf, unpackCell, unpackDirection, unpackSteps } from "../trace/steps.js";
import { Growth, KINDS } from "./growth.js";

/** @import { TraceSource } from "../trace/trace-source.js" */

/** A tree no deeper than this is drawn call by call. */
const MOST_UNFOLDED_DEPTH = 14;
const NODES_PER_TURN = 200_000;

/**
 * How many of the first `count` items of a rising list are at most `limit`.
 * @type {(count: number, limit: number, at: (index: number) => number) => number}
 */
function countUpTo(count, limit, at) {
  let [low, high] = [0, count];
  while (low < high) {
    const middle = (low + high) >>> 1;
    if (at(middle) <= limit) low = middle + 1;
    else high = middle;
  }
  return low;
}

/** @type {(column: ArrayLike<number>, node: number) => number} */
const read = (column, node) => column[node] ?? 0;

export class SearchTree {
  #nodes;
  #depth;
  #size;
  #firstChild;
  #nextSibling;
  /** The first node of each node's corridor. */
  #head;
  /** The nodes, with those of each corridor together and in order, and where each node is in that. */
  #byCorridor;
  #place;
  /** For the head of a corridor, its number of nodes. */
  #length;

  /**
   * @param {TraceSource} source
   * @param {AbortSignal} signal
   */
  static async of(source, signal) {
    const { pending } = await source.frame(0, signal);
    const [first] = unpackSteps(await source.slice(0, 1, signal));
    const origin = first?.event === "take" ? undefined : pending[0]?.cell;
    const growth = new Growth({ steps: source.steps, origin });
    for await (const slice of slicesOf(source, signal)) {
      growth.add(slice);
      if (growth.isFull) break;
    }
    return SearchTree.grownFrom(growth, source.cut);
  }

  /**
   * @param {Growth} growth
   * @param {boolean} isTraceCut
   */
  static async grownFrom(growth, isTraceCut) {
    const tree = new SearchTree(growth, isTraceCut);
    for (const _ of tree.#link()) await new Promise((resolve) => setTimeout(resolve));
    return tree;
  }

  /**
   * @param {Growth} nodes
   * @param {boolean} isTraceCut
   */
  constructor(nodes, isTraceCut) {
    const { count, kind } = nodes;
    const column = () => new Uint32Array(count);
    this.#nodes = nodes;
    /** @readonly */
    this.isPartial = isTraceCut || nodes.isFull;
    /** @readonly */
    this.hasFrontier = nodes.hasFrontier;
    /** @readonly Nothing is known of the steps after this one. */
    this.lastStep = nodes.isFull ? nodes.lastStep : Infinity;
    /** @readonly */
    this.hasRounds = KINDS[read(kind, 1)] === "round";
    /** The columns and rows that it would take to draw the whole of it. */
    this.extent = { columns: 0, rows: 0 };
    this.#depth = column();
    this.#size = column().fill(1);
    this.#firstChild = column();
    this.#nextSibling = column();
    this.#head = column();
    this.#byCorridor = column();
    this.#place = column();
    this.#length = column();
  }

  /** Works out all that follows from the nodes' parents. It yields whenever the page should have a turn. */
  *#link() {
    const { count, parent } = this.#nodes;
    for (let node = count - 1; node > 0; node--) {
      const above = read(parent, node);
      this.#size[above] = read(this.#size, above) + read(this.#size, node);
      this.#nextSibling[node] = read(this.#firstChild, above);
      this.#firstChild[above] = node;
      if (node % NODES_PER_TURN === 0) yield;
    }
    let deepest = 0;
    for (let node = 1; node < count; node++) {
      this.#depth[node] = read(this.#depth, read(parent, node)) + 1;
      deepest = Math.max(deepest, read(this.#depth, node));
      if (this.#firstChild[node] === 0) this.extent.columns++;
      if (node % NODES_PER_TURN === 0) yield;
    }
    this.extent.rows = deepest;
    yield* this.#findCorridors(deepest > MOST_UNFOLDED_DEPTH);
  }

  /** @param {boolean} areFolded */
  *#findCorridors(areFolded) {
    const { count, kind } = this.#nodes;
    let place = 0;
    for (let head = 0; head < count; head++) {
      if ((head + 1) % NODES_PER_TURN === 0) yield;
      if (head > 0 && this.#place[head] !== 0) continue;
      for (let node = head, goesOn = true; goesOn; node = read(this.#firstChild, node)) {
        this.#head[node] = head;
        this.#place[node] = place;
        this.#byCorridor[place++] = node;
        const child = read(this.#firstChild, node);
        const isOnlyCall = child > 0 && this.#nextSibling[child] === 0 && KINDS[read(kind, child)] === "call";
        goesOn = areFolded && isOnlyCall && this.depthOf(node) > 1;
      }
      this.#length[head] = place - read(this.#place, head);
    }
  }

  /** All its nodes but the root. */
  get size() {
    return this.#nodes.count - 1;
  }

  /** @param {number} node */
  describe(node) {
    const { kind, cell, direction, value, born, closed } = this.#nodes;
    return {
      kind: KINDS[read(kind, node)] ?? "call",
      cell: unpackCell(read(cell, node)),
      direction: unpackDirection(read(direction, node)),
      value: read(value, node),
      born: read(born, node),
      closed: read(closed, node),
    };
  }

  /**
   * The step to go to for a node: where it was made, or where it was taken from a frontier if that has happened.
   * @param {number} node
   * @param {number} step
   */
  stepOf(node, step) {
    const { born, closed, kind } = this.describe(node);
    return this.hasFrontier && closed <= step && kind !== "replaced" ? closed : born;
  }

  /** @param {number} node */
  parentOf(node) {
    return read(this.#nodes.parent, node);
  }

  /** @param {number} node */
  depthOf(node) {
    return read(this.#depth, node);
  }

  /**
   * The node and all that is ever below it.
   * @param {number} node
   */
  sizeOf(node) {
    return read(this.#size, node);
  }

  /** @param {number} node */
  headOf(node) {
    return read(this.#head, node);
  }

  /**
   * @param {number} node
   * @param {number} [step]
   */
  childrenOf(node, step = Infinity) {
    const children = [];
    let child = read(this.#firstChild, node);
    for (; child > 0 && read(this.#nodes.born, child) <= step; child = read(this.#nextSibling, child))
      children.push(child);
    return children;
  }

  /**
   * The last node of a corridor that has been made by a step.
   * @param {number} head
   * @param {number} step
   */
  tipOf(head, step) {
    const at = (/** @type {number} */ index) => read(this.#byCorridor, read(this.#place, head) + index);
    return at(countUpTo(read(this.#length, head), step, (index) => read(this.#nodes.born, at(index))) - 1);
  }

  /**
   * The call that is running after a step, or the cell last taken from the frontier; 0 if there is none.
   * @param {number} step
   */
  presentAt(step) {
    const { born, closed, count } = this.#nodes;
    if (step > this.lastStep) return 0;
    if (this.hasFrontier) return this.#latest(this.#nodes.taken, step);
    const newest = countUpTo(count, step, (node) => read(born, node)) - 1;
    // A corridor whose first call has returned is passed in one go.
    let node = newest;
    while (node > 0 && read(closed, this.headOf(node)) <= step) node = this.parentOf(this.headOf(node));
    const [head, first] = [this.headOf(node), read(this.#place, this.headOf(node))];
    const at = (/** @type {number} */ index) => read(this.#byCorridor, first + index);
    const running = countUpTo(
      this.depthOf(node) - this.depthOf(head) + 1,
      -step - 1,
      (index) => -read(closed, at(index)),
    );
    return at(running - 1);
  }

  /**
   * The win that is the best after a step; 0 if there is none.
   * @param {number} step
   */
  bestAt(step) {
    return this.#latest(this.#nodes.bests, step);
  }

  /**
   * @param {number[]} nodes in the order that they closed
   * @param {number} step
   */
  #latest(nodes, step) {
    return read(nodes, countUpTo(nodes.length, step, (index) => read(this.#nodes.closed, read(nodes, index))) - 1);
  }
}
