// Text or a file on its way to becoming a document, with the answers to what it leaves unclear.
import { signal } from "@preact/signals-core";
import { BoardList } from "./board-list.js";
import { Lookup } from "./lookup.js";
import { isBackup } from "./storage/backup.js";

/** @import { Reading, ReadOptions } from "../pkg/curlmaze.js" */
/** @import { Engine } from "../engine/index.js" */
/** @import { Library } from "./library.js" */
/** @import { Workspace } from "./workspace.js" */
/** @typedef {{ source: string | File, options: ReadOptions }} Input */

/** A longer text would stall its field, so it is read without being shown. */
const LONGEST_SHOWN = 300_000;

export class Importer {
  #services;
  #input = signal({ source: /** @type {string | File} */ (""), options: /** @type {ReadOptions} */ ({}), turn: 0 });
  #text = signal("");
  /** @type {Lookup<Reading>} */
  #reading;
  #lastReceived = new AbortController();

  /** @param {{ workspace: Workspace, engine: Engine, library: Library }} services */
  constructor(services) {
    this.#services = services;
    this.#reading = new Lookup(
      () => this.#input.value.turn,
      ({ signal }) => services.engine.clerk.call("read", [this.source, this.options], { signal }),
    );
  }

  get source() {
    return this.#input.value.source;
  }

  get options() {
    return this.#input.value.options;
  }

  /** The source, if it is text and short enough to edit. */
  get text() {
    return this.#text.value;
  }

  get reading() {
    return this.#reading.value;
  }

  get problem() {
    return this.#reading.problem;
  }

  /**
   * Takes what is pasted, dropped or chosen. A backup is restored, and boards are opened. What is
   * unclear or faulty is only loaded, for the visitor to settle.
   * @param {string | File} source
   * @param {{ isPreviewed?: boolean }} options whether to load even what is clear
   * @returns {Promise<"restored" | "opened" | "loaded">}
   */
  async receive(source, { isPreviewed = false } = {}) {
    const { engine, library } = this.#services;
    this.#lastReceived.abort();
    this.#lastReceived = new AbortController();
    const { signal } = this.#lastReceived;
    if (await isBackup(source)) return library.restore(source).then(() => "restored");
    const input = { source, options: {} };
    const reading = isPreviewed ? null : await engine.clerk.call("read", [source, {}], { signal }).catch(() => null);
    if (!reading) return this.load(input).then(() => "loaded");
    this.#open(reading, input);
    return "opened";
  }

  /** @param {Input} input */
  async load({ source, options }) {
    this.#change({ source, options });
    const isText = typeof source === "string";
    const isShown = isText
      ? source.length <= LONGEST_SHOWN
      : source.size <= LONGEST_SHOWN && !/^image/.test(source.type);
    this.#text.value = isShown && isText ? source : "";
    if (isText || !isShown) return;
    const text = await source.text();
    if (source === this.source && !text.includes("\0")) this.#text.value = text;
  }

  /** @param {string} text as it is being typed, so the answers given stay */
  edit(text) {
    this.#text.value = text;
    this.#change({ source: text, options: text ? this.options : {} });
  }

  /** @param {ReadOptions} answers */
  answer(answers) {
    this.#change({ options: { ...this.options, ...answers } });
  }

  /** Opens what has been read, and is empty again for the next text. */
  accept() {
    const { reading, source, options } = this;
    if (!reading) return;
    this.#open(reading, { source, options });
    this.edit("");
  }

  /** Reads the source after every change, until the returned function is called. */
  follow() {
    return this.#reading.follow(() => this.source !== "");
  }

  /** @param {Partial<Input>} changes */
  #change(changes) {
    this.#input.value = { ...this.#input.value, ...changes, turn: this.#input.value.turn + 1 };
  }

  /**
   * @param {Reading} reading
   * @param {Input} input
   */
  #open({ puzzles, notes }, input) {
    const imported = { ...input, notes };
    const [puzzle] = puzzles;
    if (puzzles.length > 1) new BoardList({ puzzles, imported }, this.#services).pick(0);
    else if (puzzle) this.#services.workspace.open(puzzle, { isOwn: true, origin: { imported } });
  }
}
