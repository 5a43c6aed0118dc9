// A browser for the model to live in: storage, tabs with their histories, and workers on this thread.
import assert from "node:assert/strict";
import { setImmediate as nextTurn, setTimeout as sleep } from "node:timers/promises";
import { decode_link, encode_link, write_puzzles } from "curlmaze";
import { fromDrawing } from "../../www/src/core/document/board.js";
import { libraryOf } from "../../www/src/core/storage/library.js";
import { backUp, restore } from "../../www/src/features/boards/model.js";
import { editingOf } from "../../www/src/features/edit/model.js";
import { importerOf } from "../../www/src/features/import/model.js";
import * as lessons from "../../www/src/features/lessons/model.js";
import * as packs from "../../www/src/features/packs/model.js";
import { gameOf } from "../../www/src/features/play/model.js";
import { Sharing } from "../../www/src/features/share/model.js";
import { watchingOf } from "../../www/src/features/watch/model.js";
import { startModel } from "../../www/src/shell/model.js";
import { MemoryStorage } from "./memory-storage.js";
import { standInEngine } from "./stand-in-engine.js";

export const puzzleOf = (kind, drawing, settings) => ({ kind, board: fromDrawing(drawing), settings });
export const linkOf = (...puzzle) => encode_link(puzzleOf(...puzzle));
export const drawingOf = (puzzle) => write_puzzles([puzzle], "chars").trim().replaceAll("\n", " ");
export const OPEN = "S... .... ...G";
export const RUN_UP = "#.S##G ......";
export const drawings = (tab) => tab.saved.map(({ link }) => drawingOf(decode_link(link))).sort();

export class StandInStorage extends MemoryStorage {
  room = Infinity;

  get used() {
    return [...this.items.values()].join("").length;
  }

  setItem(key, text) {
    if (this.used - (this.getItem(key)?.length ?? 0) + text.length > this.room) throw new Error("QuotaExceededError");
    super.setItem(key, text);
  }
}

/** The features without their panels, all there from the start. */
export const FEATURES = {
  ...Object.fromEntries(["edit", "play", "watch", "code"].map((mode) => [mode, { bundled: {} }])),
  packs: { bundled: packs, offers: ["openLink"] },
  lessons: { bundled: lessons },
};

export class Tab {
  /** The name of each task that a worker was given. */
  tasks = [];
  /** The names of tasks that never end. */
  held = new Set();
  history;
  at = 0;

  constructor(storage, fragment = "", features = FEATURES) {
    this.storage = storage;
    this.entries = features;
    this.history = [{ fragment, id: null }];
    this.#load();
  }

  #load() {
    const addressBar = {
      read: () => this.history[this.at],
      write: (entry) => (this.history[this.at] = entry),
      add: (entry) => this.history.splice(++this.at, Infinity, entry),
      goBack: () => queueMicrotask(() => this.back()),
    };
    const engine = standInEngine(this.tasks, this.held);
    const host = { engine, storage: () => this.storage, addressBar, features: this.entries, site: "http://localhost/" };
    const model = startModel(host);
    const { services } = model;
    Object.assign(this, model, services, {
      library: libraryOf(services),
      packs: packs.packsOf(services),
      importer: importerOf(services),
    });
  }

  get doc() {
    return this.workspace.document;
  }

  get editing() {
    return editingOf(this.doc);
  }

  get game() {
    return gameOf(this.doc);
  }

  get watch() {
    return watchingOf(this.doc).watch;
  }

  get turn() {
    return watchingOf(this.doc).turn;
  }

  get course() {
    return lessons.courseOf(this.doc);
  }

  get level() {
    return this.packs.levelOf(this.doc);
  }

  share = (doc) => new Sharing(doc, this.services);
  backUp = () => backUp(this.services);
  restore = (source) => restore(source, this.services);

  get drawing() {
    return drawingOf(this.doc.editor.puzzle);
  }

  get saved() {
    return this.library.entries.filter(({ state }) => state === "saved");
  }

  draw(row, col) {
    this.doc.editor.paint([{ row, col }], true);
    this.doc.editor.endStroke();
    return this.doc.id;
  }

  follow(fragment) {
    this.history.splice(++this.at, Infinity, { fragment, id: null });
    this.address.arrive();
  }

  back() {
    this.at = Math.max(0, this.at - 1);
    this.address.arrive();
  }

  close() {
    this.workspace.flush();
    this.stop();
  }

  reload() {
    this.close();
    this.#load();
  }
}

/** Makes tabs that share one storage, and are closed when the test ends. */
export function browserFor(context) {
  const storage = new StandInStorage();
  function openTab(fragment, features) {
    const tab = new Tab(storage, fragment, features);
    context.after(() => tab.stop());
    return tab;
  }
  return { storage, openTab };
}

export async function until(isSo) {
  for (let turn = 0; turn < 20_000; turn++) {
    if (isSo()) return;
    await (turn < 100 ? nextTurn() : sleep(2));
  }
  assert.fail(`never so: ${isSo}`);
}

/** Lets the address catch up, in a test whose `setTimeout` is mocked. */
export async function passTime(context) {
  context.mock.timers.tick(500);
  await nextTurn();
}
