// After any run of actions in two tabs, every saved board is as its own edits left it.
//
// The expectation is kept by a ledger of plain snapshots that shares no code with the model. It
// learns from the model only the id under which a board was saved.
import assert from "node:assert/strict";
import { test } from "node:test";
import { decode_link } from "curlmaze";
import { dice } from "../../benches/tools.js";
import { EXAMPLES } from "../../www/src/core/document/examples.js";
import { linkOf, passTime, StandInStorage, Tab } from "./stand-ins.js";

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
  renames = 0;

  pastOf(doc) {
    if (!this.#pasts.has(doc)) {
      const stored = this.boards.get(doc.id);
      const first = stored ?? snapshot(doc.toPuzzle());
      this.#pasts.set(doc, { states: [first], at: 0, isOwn: Boolean(stored), known: stored });
    }
    return this.#pasts.get(doc);
  }

  /** Does `act`, which should take the document to `next(state)`, or `by` places through its history. */
  change(doc, act, { next, by, isStroke, isRename }) {
    const [past, { id, name }] = [this.pastOf(doc), doc];
    const before = past.states[past.at];
    if (next && JSON.stringify(next(before)) !== JSON.stringify(before)) {
      past.states.splice(++past.at, Infinity, next(before));
      past.isOwn ||= isStroke;
    } else if (isRename) {
      past.states.splice(++past.at, Infinity, { ...before });
    } else if (by && past.states[past.at + by]) {
      past.at += by;
      this.reached.undos++;
    }
    act();
    const state = past.states[past.at];
    if (!past.isOwn || (JSON.stringify(state) === JSON.stringify(before) && doc.name === name)) return;
    const stored = past.known && JSON.stringify(this.boards.get(id));
    const wouldWipe = stored && stored !== JSON.stringify(past.known) && stored !== JSON.stringify(state);
    const isNew = Boolean(!past.known || wouldWipe);
    assert.equal(doc.id !== id, isNew, "a board gets an id at its first save, and when another tab has changed it");
    assert.ok(!isNew || !this.boards.has(doc.id));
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
  const shown = () => snapshot(tab.doc.toPuzzle());
  function open() {
    const id = someId();
    tab.library.open(id);
    if (ledger.boards.has(id)) assert.deepEqual([tab.doc.id, shown()], [id, ledger.boards.get(id)]);
  }
  function rename() {
    const [id, name] = [someId(), `name ${++ledger.renames}`];
    if (!ledger.boards.has(id)) return;
    ledger.change(tab.workspace.load(id), () => tab.library.rename(id, name), { isRename: true });
    assert.equal(tab.shelf.board(id).name, name);
  }
  function follow() {
    const link = pick(LINKS);
    tab.follow(link);
    assert.deepEqual(shown(), snapshot(decode_link(link)));
  }
  function reload() {
    // A saved board comes back as it is stored, which another tab may have changed.
    const expected = ledger.boards.get(doc.id) ?? shown();
    // A first screen that nobody has touched is no place to come back to.
    const isUntouched = tab.history[tab.at].fragment === "";
    tab.reload();
    if (!isUntouched) assert.deepEqual(shown(), expected);
  }
  return [
    ...[
      stroke,
      stroke,
      stroke,
      stroke,
      configure,
      undo,
      undo,
      redo,
      open,
      open,
      duplicate,
      remove,
      rename,
      follow,
      reload,
    ],
    () => tab.back(),
    () => tab.workspace.newBoard(),
    () => tab.workspace.visit(EXAMPLES.opening),
    () => tab.workspace.showKind(pick(["curling", "maze"])),
  ];
}

test("every saved board is as its own edits left it", async (context) => {
  context.mock.timers.enable({ apis: ["setTimeout"] });
  const reached = { forks: 0, undos: 0 };
  for (let seed = 1; seed <= 200 * Number(process.env.PROPTEST_SCALE ?? 1); seed++) {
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
        await passTime(context);
        const { states, at } = ledger.pastOf(tab.doc);
        const { fragment } = tab.history[tab.at];
        assert.deepEqual(snapshot(fragment ? decode_link(fragment) : EXAMPLES.opening), states[at], where);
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
