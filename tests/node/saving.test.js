// After any run of actions in two tabs, every saved board is as its own edits left it.
//
// The expectation is kept by a ledger of plain snapshots that shares no code with the model. It
// looks at the model only to learn which document is on show and under which id it was saved.
import assert from "node:assert/strict";
import { test } from "node:test";
import { decode_link } from "curlmaze";
import { dice } from "../../benches/tools.js";
import { EXAMPLES } from "../../www/model/examples.js";
import { linkOf, StandInStorage, Tab } from "./stand-ins.js";

const LINKS = [linkOf("maze", "S... .... ...G"), linkOf("curling", "S... .... ...G"), linkOf("maze", "S... .#.. ...G")];
const SETTINGS = { curling: ["maxThrows", [3, 7, null]], maze: ["order", ["LURD", "UDLR"]] };
const DEFAULTS = { maxThrows: 10, order: "DRUL" };

function snapshot({ kind, board, settings }) {
  const [name] = SETTINGS[kind];
  return { kind, cells: board.cells.join(""), setting: { ...DEFAULTS, ...settings }[name] };
}

class Ledger {
  /** What storage should hold, by id. */
  boards = new Map();
  /** Each document's states, and what it last knew storage to hold. */
  #pasts = new WeakMap();
  reached = { forks: 0, undos: 0 };

  pastOf(doc) {
    if (!this.#pasts.has(doc)) {
      const stored = this.boards.get(doc.id);
      const first = stored ?? snapshot(doc.toPuzzle());
      this.#pasts.set(doc, { states: [first], at: 0, isOwn: Boolean(stored), known: stored });
    }
    return this.#pasts.get(doc);
  }

  /** Does `act`, which should take the document to `next(state)`, or `by` places through its history. */
  change(doc, act, { next, by, isStroke }) {
    const [past, id] = [this.pastOf(doc), doc.id];
    const before = past.states[past.at];
    if (next && JSON.stringify(next(before)) !== JSON.stringify(before)) {
      past.states.splice(++past.at, Infinity, next(before));
      past.isOwn ||= isStroke;
    } else if (by && past.states[past.at + by]) {
      past.at += by;
      this.reached.undos++;
    }
    act();
    const state = past.states[past.at];
    if (!past.isOwn || state === before) return;
    const stored = JSON.stringify(this.boards.get(id));
    const wouldWipe = stored && stored !== JSON.stringify(past.known) && stored !== JSON.stringify(state);
    assert.equal(doc.id !== id, Boolean(wouldWipe), "a board forks just when another tab has changed it");
    if (wouldWipe) this.reached.forks++;
    this.boards.set(doc.id, state);
    past.known = state;
  }
}

function actions(tab, ledger, roll) {
  const pick = (list) => list[roll(list.length)];
  const { doc } = tab;
  const { editor, type } = doc;
  const someId = () => pick([...ledger.boards.keys()]) ?? "none";
  function stroke() {
    const [index, isBlock] = [1 + roll(3), roll(3) > 0];
    const act = () => [editor.paint([{ row: 0, col: index }], isBlock), editor.endStroke()];
    const next = (state) => ({ ...state, cells: [...state.cells].with(index, Number(isBlock)).join("") });
    ledger.change(doc, act, { next, isStroke: true });
  }
  function configure() {
    const [name, values] = SETTINGS[type.kind];
    const setting = pick(values);
    ledger.change(doc, () => editor.configure({ [name]: setting }), { next: (state) => ({ ...state, setting }) });
  }
  const undo = () => ledger.change(doc, () => editor.undo(), { by: -1 });
  const redo = () => ledger.change(doc, () => editor.redo(), { by: 1 });
  function duplicate() {
    const { states, at } = ledger.pastOf(doc);
    tab.workspace.duplicate(doc, "copy");
    ledger.boards.set(tab.doc.id, states[at]);
  }
  function remove() {
    const id = someId();
    tab.library.delete(id);
    if (roll(2)) tab.library.undelete(id);
    else ledger.boards.delete(id);
  }
  const open = () => tab.library.open(someId());
  return [
    ...[stroke, stroke, stroke, stroke, configure, undo, undo, redo, open, open, duplicate, remove],
    () => tab.follow(pick(LINKS)),
    () => tab.back(),
    () => tab.reload(),
    () => tab.workspace.newBoard(),
    () => tab.workspace.visit(EXAMPLES.opening),
    () => tab.workspace.showKind(pick(["curling", "maze"])),
  ];
}

test("every saved board is as its own edits left it", () => {
  const reached = { forks: 0, undos: 0 };
  for (let seed = 1; seed <= 150 * Number(process.env.PROPTEST_SCALE ?? 1); seed++) {
    const [roll, storage, ledger] = [dice(seed), new StandInStorage(), new Ledger()];
    const tabs = [new Tab(storage), new Tab(storage)];
    try {
      for (let step = 0; step < 60; step++) {
        const which = roll(2);
        if (roll(25) === 0) {
          tabs[which].close();
          tabs[which] = new Tab(storage);
        }
        const tab = tabs[which];
        const choices = actions(tab, ledger, roll);
        ledger.pastOf(tab.doc);
        const action = choices[roll(choices.length)];
        action();
        const where = `seed ${seed}, step ${step}: ${action.name || action}`;
        const { states, at } = ledger.pastOf(tab.doc);
        assert.deepEqual(snapshot(tab.doc.toPuzzle()), states[at], where);
        assert.deepEqual(
          new Map(tab.saved.map(({ id, link }) => [id, snapshot(decode_link(link))])),
          ledger.boards,
          where,
        );
      }
    } finally {
      for (const tab of tabs) tab.stop();
    }
    for (const name of Object.keys(reached)) reached[name] += ledger.reached[name];
  }
  assert.ok(reached.forks > 20 && reached.undos > 200, JSON.stringify(reached));
});
