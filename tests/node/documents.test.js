import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { decode_link, encode_link, generate_maze, parse_puzzles } from "curlmaze";
import { EXAMPLES } from "../../www/model/examples.js";
import { LEVELS, levelPuzzle } from "../../www/model/levels.js";
import { browserFor, drawingOf, linkOf, until } from "./stand-ins.js";

const OPEN = "S... .... ...G";
const RUN_UP = "#.S##G ......";
const drawings = (tab) => tab.saved.map(({ link }) => drawingOf(decode_link(link))).sort();

test("undo after opening another saved board changes neither", (context) => {
  const tab = browserFor(context).openTab(linkOf("maze", OPEN));
  const b = tab.draw(1, 1);
  tab.follow(linkOf("maze", OPEN));
  tab.draw(1, 2);
  tab.reload();
  tab.library.open(b);
  tab.doc.editor.undo();
  tab.reload();
  assert.deepEqual(drawings(tab), ["S... .#.. ...G", "S... ..#. ...G"]);
});

test("Back and then undo, after editing someone's link, undoes one's own last stroke", (context) => {
  const tab = browserFor(context).openTab(linkOf("maze", OPEN));
  tab.draw(1, 1);
  tab.draw(1, 2);
  tab.follow(linkOf("maze", "S.. ..G"));
  tab.draw(0, 1);
  tab.back();
  tab.doc.editor.undo();
  tab.reload();
  assert.deepEqual(drawings(tab), ["S#. ..G", "S... .#.. ...G"]);
  assert.equal(tab.drawing, "S... .#.. ...G");
});

test("New board and Duplicate each make a board of their own", (context) => {
  const { openTab } = browserFor(context);
  const tab = openTab();
  for (const col of [2, 3, 4]) {
    tab.workspace.newBoard();
    tab.draw(0, col);
  }
  tab.workspace.duplicate(tab.doc, "Twin");
  tab.draw(0, 5);
  const topRows = drawings(openTab()).map((drawing) => drawing.slice(0, 6));
  assert.deepEqual(topRows, ["..#...", "...#..", "....##", "....#."]);
});

test("settings are saved and undone like strokes", (context) => {
  const { openTab } = browserFor(context);
  const tab = openTab(linkOf("curling", OPEN));
  tab.draw(1, 1);
  tab.doc.editor.configure({ maxThrows: 3 });
  tab.doc.editor.configure({ algorithm: "pruning" });
  assert.deepEqual(openTab().doc.editor.settings, tab.doc.editor.settings);
  tab.doc.editor.undo();
  const { maxThrows, algorithm } = openTab().doc.editor.settings;
  assert.deepEqual([maxThrows, algorithm, tab.drawing], [3, "exhaustive", "S... .#.. ...G"]);
});

test("a setting on an example is remembered without making a saved board", (context) => {
  const { openTab } = browserFor(context);
  openTab().doc.editor.configure({ maxThrows: null });
  const later = openTab();
  assert.deepEqual([later.doc.editor.settings.maxThrows, later.saved], [null, []]);
  assert.deepEqual(later.doc.example, { id: "opening", isExact: false });
});

test("a large board is saved by a worker after a pause, or at once when the page goes", async (context) => {
  const board = generate_maze({ width: 600, height: 600, seed: 1 });
  const tab = browserFor(context).openTab(encode_link({ kind: "maze", board }));
  const open = (from) => board.cells.indexOf(0, from);
  const isSaved = (index) => tab.saved.length === 1 && decode_link(tab.saved[0].link).board.cells[index] === 1;
  tab.draw(1, open(700) - 600);
  assert.equal(isSaved(open(700)), false);
  await until(() => isSaved(open(700)));
  assert.ok(tab.tasks.includes("encodeLink"));
  tab.draw(1, open(800) - 600);
  tab.reload();
  assert.equal(isSaved(open(800)), true);
});

test("a save that finds no room says so, is in the backup, and is tried again", (context) => {
  context.mock.timers.enable({ apis: ["setInterval"] });
  const { storage, openTab } = browserFor(context);
  const tab = openTab(linkOf("maze", OPEN));
  storage.room = 0;
  tab.draw(1, 1);
  assert.deepEqual([tab.notices.current.phrase, tab.keeper.refused], [["storage.full"], [tab.doc]]);
  assert.equal(drawingOf(parse_puzzles(tab.library.backUp()).puzzles[0]), "S... .#.. ...G");
  tab.workspace.newBoard();
  storage.room = Infinity;
  context.mock.timers.tick(3000);
  assert.deepEqual([drawings(tab), tab.keeper.refused], [["S... .#.. ...G"], []]);
});

test("with no storage, a reload finds the last stroke in the address", async (context) => {
  const { storage, openTab } = browserFor(context);
  const tab = openTab(linkOf("maze", OPEN));
  tab.draw(1, 1);
  storage.room = 0;
  tab.draw(1, 2);
  await until(() => tab.history[0].fragment === linkOf("maze", "S... .##. ...G"));
  tab.reload();
  assert.equal(tab.drawing, "S... .##. ...G");
});

test("a game and a step outlast the same tab, the other puzzle, a setting and a reload", async (context) => {
  const tab = browserFor(context).openTab(linkOf("curling", RUN_UP, { mode: "watch", step: 5 }));
  tab.doc.setMode("play");
  tab.doc.game.move("L");
  tab.doc.game.move("R");
  for (const disturb of [
    () => tab.doc.setMode("play"),
    () => ["maze", "curling"].map((kind) => tab.workspace.showKind(kind)),
    () => tab.doc.editor.configure({ compare: { algorithm: "pruning", order: "RLUD" } }),
    () => tab.reload(),
    () => [tab.draw(1, 1), tab.doc.editor.undo()],
  ]) {
    disturb();
    assert.deepEqual([tab.doc.mode, tab.doc.game.tried, tab.doc.watch.timeline.step], ["play", "LR", 5], `${disturb}`);
  }
  tab.doc.setMode("watch");
  await until(() => tab.doc.watch.frames[0]?.index === 5);
  tab.draw(1, 1);
  assert.deepEqual([tab.doc.game.tried, tab.doc.watch.timeline.step], ["", 0]);
});

test("only what a change bears on is worked out again", async (context) => {
  const tab = browserFor(context).openTab(linkOf("curling", RUN_UP, { mode: "watch" }));
  const settled = () => tab.doc.watch.frames.length > 0 && tab.doc.answer.verdict.detail?.[0] === "answer.routes";
  await until(settled);
  tab.tasks.length = 0;
  for (const mode of ["edit", "play", "watch"]) tab.doc.setMode(mode);
  tab.doc.rename("Run-up");
  assert.deepEqual(tab.tasks, []);
  tab.doc.editor.configure({ algorithm: "pruning" });
  await until(settled);
  assert.deepEqual(tab.tasks, ["recordTraces", "frames"]);
});

test("a proof found with Keep searching outlasts an undone edit and a reload", async (context) => {
  const [, hard] = parse_puzzles(readFileSync(new URL("../data/hard.in", import.meta.url))).puzzles;
  const tab = browserFor(context).openTab(encode_link({ ...hard, settings: { maxThrows: null } }));
  tab.held.add("analyse");
  await until(() => tab.doc.answer.canKeepSearching);
  tab.doc.answer.keepSearching();
  await until(() => tab.doc.answer.isProved);
  tab.held.add("solveCurling");
  for (const disturb of [() => [tab.doc.editor.clear(), tab.doc.editor.undo()], () => tab.reload()]) {
    disturb();
    await until(() => !tab.doc.answer.isSearching);
    assert.deepEqual(tab.doc.answer.verdict.headline, ["count.curling", { count: 32 }]);
  }
});

test("a returning visitor is back in the level, in the middle of the game", (context) => {
  const { openTab } = browserFor(context);
  const tab = openTab();
  tab.workspace.visit(levelPuzzle(LEVELS[1]));
  tab.doc.game.move("D");
  const later = openTab();
  assert.deepEqual([later.doc.level.id, later.doc.mode, later.doc.game.movesLeft], ["turn", "play", 9]);
  later.doc.game.move("L");
  assert.deepEqual(later.library.levelBests, { turn: 2 });
  later.workspace.visit(levelPuzzle(LEVELS[1]));
  assert.equal(later.doc.game.status, "playing");
});

test("a stroke that is taken back, as by a pinch, is no edit", (context) => {
  const tab = browserFor(context).openTab();
  const { editor } = tab.doc;
  const { version } = editor;
  editor.paint([{ row: 0, col: 0 }], true);
  editor.cancelStroke();
  tab.workspace.flush();
  assert.deepEqual([tab.saved, editor.canUndo, editor.version, tab.doc.example.isExact], [[], false, version, true]);
});

test("an example never leads into a saved copy of it", (context) => {
  const tab = browserFor(context).openTab();
  tab.workspace.duplicate(tab.doc, "Mine");
  const [{ link }] = tab.saved;
  tab.workspace.visit(EXAMPLES.opening);
  tab.draw(0, 0);
  assert.equal(tab.saved.find(({ name }) => name === "Mine").link, link);
});

test("an import's list marks a row only while its board is on show", async (context) => {
  const tab = browserFor(context).openTab();
  await tab.importer.receive("3 1\n2 1 3\n4 1\n2 0 1 3\n0 0");
  const { list } = tab.doc.origin.listed;
  context.after(list.follow());
  list.pick(1);
  await until(() => list.answerAt(1) === 2);
  tab.draw(0, 1);
  assert.equal(list.isRowOnShow, false);
  tab.doc.editor.undo();
  tab.doc.editor.undo();
  assert.deepEqual([list.isRowOnShow, list.index, tab.drawing], [true, 1, "S.#G"]);
  tab.doc.editor.configure({ maxThrows: 1 });
  await until(() => list.answerAt(1) === -1);
});

test("moves, saves and answers go on while an import never ends", async (context) => {
  const tab = browserFor(context).openTab(linkOf("curling", RUN_UP));
  tab.held.add("read");
  tab.importer.receive("S.G");
  tab.draw(1, 0);
  tab.doc.game.move("L");
  assert.deepEqual([drawings(tab), tab.doc.game.motions.length], [["#.S##G #....."], 1]);
  await until(() => tab.doc.game.par === 4);
});

test("a delete can be undone, and a second one of the same board deletes nothing", (context) => {
  const tab = browserFor(context).openTab(linkOf("maze", OPEN));
  tab.draw(1, 1);
  tab.follow(linkOf("maze", OPEN));
  const id = tab.draw(1, 2);
  tab.library.rename(id, "  Second ");
  const before = tab.saved;
  tab.library.delete(id);
  tab.library.delete(id);
  assert.deepEqual([drawings(tab), tab.drawing], [["S... .#.. ...G"], "S... .#.. ...G"]);
  tab.library.undelete(id);
  tab.reload();
  assert.deepEqual(tab.saved, before);
  assert.ok(before.some(({ name }) => name === "Second"));
});

test("a backup opens again whole, and twice adds nothing", async (context) => {
  const tab = browserFor(context).openTab(linkOf("maze", OPEN, { order: "LURD" }));
  tab.library.rename(tab.draw(1, 1), '<b>"一"</b>');
  tab.workspace.duplicate(tab.doc, tab.doc.name);
  tab.shelf.recordWin("turn", 2);
  const backup = tab.library.backUp();
  const contents = ({ saved, library }) => [saved.map(({ id, ...rest }) => rest), library.levelBests];

  const other = browserFor(context).openTab();
  for (const added of [2, 0]) {
    await other.library.restore(new Blob([backup]));
    assert.deepEqual(contents(other), contents(tab));
    assert.equal(other.notices.current.phrase[1].added, added);
  }
  await other.library.restore(backup.replace("v1-", "v1-x"));
  assert.deepEqual(other.notices.current.phrase[1], { added: 0, present: 1, damaged: 1, refused: 0 });
  for (const [text, code] of [
    [backup.slice(0, -9), "bad_backup"],
    [backup.replace('"version": 1', '"version": 2'), "backup_too_new"],
  ]) {
    await other.library.restore(text);
    assert.equal(other.notices.current.problem.code, code);
  }
});

test("storage format 1 opens whole, and is not rewritten by looking", (context) => {
  const { storage, openTab } = browserFor(context);
  const released = JSON.parse(readFileSync(new URL("../data/released-storage.json", import.meta.url)));
  storage.items = new Map(Object.entries(released));
  const tab = openTab();
  assert.deepEqual([tab.drawing, tab.doc.editor.settings.maxThrows], [RUN_UP, 7]);
  tab.workspace.showKind("maze");
  assert.deepEqual([tab.drawing, tab.doc.editor.settings.order], ["S.# ..G", "RDLU"]);
  assert.deepEqual([tab.library.levelBests, tab.shelf.language()], [{ turn: 2 }, "en"]);
  tab.close();
  for (const [key, text] of Object.entries(released)) assert.equal(storage.getItem(key), text);
});
