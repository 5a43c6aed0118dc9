// What people have done is told as it was, whatever comes between: a reload, a run, Back or another pack.
import assert from "node:assert/strict";
import { test } from "node:test";
import { encode_link, encode_pack, solve_curling } from "curlmaze";
import { LESSONS, lessonPuzzle } from "../../www/src/features/lessons/lessons.js";
import { stopsReached } from "../../www/src/features/lessons/model.js";
import { BUILT_IN } from "../../www/src/features/packs/levels.js";
import { browserFor, drawings, linkOf, OPEN, puzzleOf, RUN_UP, until } from "./stand-ins.js";

const TURN = linkOf("maze", "S.G .##", { mode: "watch", yourTurn: true });
const DAY = "day-2027-01-01";
const lessonLink = (lesson, index) => encode_link(lessonPuzzle(lesson, index));

async function choose(tab, ...choices) {
  for (const choice of choices) {
    await until(() => tab.turn.isAsking);
    tab.turn.choose(choice);
  }
}

function win(tab) {
  for (const move of solve_curling(tab.doc.editor.board).moves) tab.game.move(move);
}

test("Your turn has the same score with a reload after any choice", async (context) => {
  const choices = ["R", "D", "return", "U", "R", "R"];
  for (const reloadAfter of choices.keys()) {
    const tab = browserFor(context).openTab(TURN);
    await choose(tab, ...choices.slice(0, reloadAfter + 1));
    tab.reload();
    await choose(tab, ...choices.slice(reloadAfter + 1));
    await until(() => tab.turn.isOver);
    assert.deepEqual(tab.turn.score, { right: 2, asked: 4 }, `after ${reloadAfter}`);
  }
});

test("a new run of Your turn has none of the last one's mistakes", async (context) => {
  const tab = browserFor(context).openTab(TURN);
  for (const beginAgain of [() => tab.turn.restart(), () => tab.follow(TURN)]) {
    await choose(tab, "D", "U");
    beginAgain();
    await choose(tab, "D");
    assert.deepEqual([tab.turn.mistake, tab.turn.score], [null, { right: 1, asked: 1 }]);
    tab.turn.restart();
  }
});

test("a choice pressed while the search runs is not scored", async (context) => {
  const tab = browserFor(context).openTab(TURN);
  const { timeline } = tab.watch;
  await until(() => tab.turn.isAsking);
  timeline.play();
  tab.turn.choose("U");
  timeline.tick(1);
  tab.turn.choose("L");
  timeline.seek(timeline.step);
  await until(() => tab.turn.isAsking);
  assert.deepEqual(tab.turn.score, { right: 0, asked: 0 });
});

test("a lesson moves on only by Next, and keeps its stop and its answer across a run and a reload", async (context) => {
  for (const lesson of LESSONS) {
    const tab = browserFor(context).openTab(lessonLink(lesson, 0));
    for (const [index, { question }] of lesson.stops.entries()) {
      const guess = question?.choices[0] ?? null;
      await until(() => tab.watch.sources);
      tab.watch.timeline.seek(tab.watch.timeline.length);
      if (question) tab.course.predict(guess);
      tab.reload();
      const told = [tab.course.index, tab.course.guess, stopsReached(tab.shelf, lesson.id)];
      assert.deepEqual(told, [index, guess, index + 1], lesson.id);
      if (index + 1 < lesson.stops.length) tab.course.goOn(tab.shelf);
    }
    tab.follow(lessonLink(lesson, 0));
    assert.deepEqual([tab.course.index, tab.course.guess], [0, null]);
  }
});

test("a link into a lesson counts none of the stops that it skips", (context) => {
  const [lesson] = LESSONS;
  const tab = browserFor(context).openTab(lessonLink(lesson, 2));
  tab.course.goTo(1);
  tab.course.goOn(tab.shelf);
  assert.deepEqual([tab.course.index, stopsReached(tab.shelf, lesson.id)], [2, 0]);
});

test("a backup holds every kind of record but those of the moment", async (context) => {
  const [first, second] = [browserFor(context), browserFor(context)];
  const tab = first.openTab(lessonLink(LESSONS[0], 0));
  tab.course.goOn(tab.shelf);
  for (const link of [DAY, encode_pack({ title: "Sent", puzzles: [puzzleOf("curling", RUN_UP)] })]) {
    tab.follow(link);
    win(tab);
  }
  tab.draw(1, 1);
  await second.openTab().restore(tab.backUp());
  const kept = ({ storage }) =>
    [...storage.items]
      .filter(([key]) => !key.includes(".visit."))
      .map(([key, text]) => (/draft|pack/.test(key) ? JSON.parse(text).link : key + text))
      .sort();
  assert.equal(kept(first).length, 6);
  assert.deepEqual(kept(second), kept(first));
});

test("no link leads into a saved board, even one with the same cells and title", (context) => {
  for (const [title, sent] of [
    ["", ""],
    ["Mine", ""],
    ["Mine", "Mine"],
  ]) {
    const tab = browserFor(context).openTab(linkOf("maze", OPEN));
    tab.draw(1, 1);
    tab.doc.relabel("name", title);
    tab.follow(encode_link({ ...puzzleOf("maze", "S... .#.. ...G"), title: sent }));
    tab.draw(1, 2);
    assert.deepEqual(drawings(tab), ["S... .##. ...G", "S... .#.. ...G"]);
  }
});

test("Undo takes back a typed title as one step, in its turn", (context) => {
  const tab = browserFor(context).openTab(linkOf("maze", OPEN));
  const { editor } = tab.doc;
  tab.draw(1, 1);
  for (const typed of ["M", "Mi", "Mine"]) tab.doc.relabel("name", typed, { goesOn: typed !== "M" });
  tab.doc.relabel("note", "Hard");
  const states = ["undo", "undo", "undo", "redo", "redo"].map((action) => {
    editor[action]();
    return [tab.saved[0].name, tab.saved[0].note, tab.drawing === OPEN].join();
  });
  assert.deepEqual(states, ["Mine,,false", ",,false", ",,true", ",,false", "Mine,,false"]);
});

test("Undo takes back one rename at a time, and never another tab's", (context) => {
  const { openTab } = browserFor(context);
  const tab = openTab(linkOf("maze", OPEN));
  const id = tab.draw(1, 1);
  for (const name of ["First", "Second"]) tab.library.rename(id, name);
  tab.doc.editor.undo();
  assert.equal(tab.saved[0].name, "First");
  openTab().library.rename(id, "Theirs");
  tab.library.open(id);
  tab.doc.editor.undo();
  assert.equal(tab.saved[0].name, "Theirs");
});

test("a limit that is lifted is remembered across a reload", (context) => {
  const tab = browserFor(context).openTab(linkOf("curling", RUN_UP, { maxThrows: 14 }));
  tab.doc.editor.configure({ maxThrows: null });
  tab.reload();
  assert.deepEqual([tab.doc.editor.settings.maxThrows, tab.doc.editor.lastLimit], [null, 14]);
});

test("an emptied pack can be brought back only until another is begun", (context) => {
  const tab = browserFor(context).openTab(linkOf("maze", OPEN));
  const [{ draft }, id] = [tab.packs, tab.draw(1, 1)];
  draft.choose(id, true);
  draft.clear();
  draft.unclear();
  assert.equal(draft.chosen.length, 1);
  draft.clear();
  draft.rename("Another");
  draft.unclear();
  assert.deepEqual([draft.title, draft.chosen, tab.notices.current], ["Another", [], null]);
});

test("a new pack opens at its first board, although a later one was won elsewhere", (context) => {
  const [unseen, known, last] = ["S.G", RUN_UP, "S..G"].map((drawing) => puzzleOf("curling", drawing));
  const tab = browserFor(context).openTab(encode_pack({ title: "Old", puzzles: [known] }));
  win(tab);
  const link = encode_pack({ title: "New", puzzles: [unseen, known, last] });
  tab.follow(link);
  assert.equal(tab.level.index, 0);
  // A board that is skipped on purpose holds nobody up.
  tab.packs.visit(tab.level.pack.levels[1]);
  tab.follow(link);
  assert.equal(tab.level.index, 2);
});

test("a day's result tells of any look at the answer, even one that was wound back", async (context) => {
  async function watchAndRewind({ doc, watch }) {
    doc.setMode("watch");
    for (const step of [5, 0]) watch.timeline.seek(step);
  }
  function solveUnderAnotherLink(tab) {
    tab.follow(encode_link({ ...tab.doc.editor.puzzle, settings: { maxThrows: null } }));
    tab.editing.timeline.seek(3);
    tab.follow(DAY);
  }
  const looks = [
    solveUnderAnotherLink,
    (tab) => tab.share(tab.doc).write("moves"),
    (tab) => tab.editing.solve(),
    watchAndRewind,
  ];
  for (const look of [...looks, (tab) => tab.share(tab.doc).write("chars")]) {
    const tab = browserFor(context).openTab(DAY);
    await until(() => tab.doc.answer.isProved);
    await look(tab);
    tab.doc.setMode("play");
    tab.reload();
    win(tab);
    assert.equal(tab.packs.resultOf(tab.level.pack).hasPeeked, looks.includes(look), String(look));
  }
});

test("Back closes a dialog, or else returns to the board before, and is never spent on nothing", async (context) => {
  const tab = browserFor(context).openTab(linkOf("maze", OPEN));
  const { dialog } = tab.address;
  const own = tab.draw(1, 1);
  dialog.value = "levels";
  tab.back();
  assert.deepEqual([dialog.value, tab.doc.id, tab.at], [null, own, 0]);

  dialog.value = "levels";
  tab.packs.visit(BUILT_IN[0].levels[1]);
  dialog.value = null;
  for (const name of ["share", null, "more", null]) dialog.value = name;
  tab.back();
  await until(() => tab.doc.id === own);
  assert.equal(tab.at, 0);
});

test("Back from a dialog in which the board became one's own stays on that board", (context) => {
  const tab = browserFor(context).openTab(linkOf("maze", OPEN));
  tab.address.dialog.value = "share";
  tab.doc.relabel("name", "Mine");
  tab.back();
  assert.deepEqual([tab.address.dialog.value, tab.doc.name], [null, "Mine"]);
});

test("Back leaves a board in one press, whatever has happened to it since a dialog was closed", async (context) => {
  function changeSettings(tab) {
    for (const order of ["DURL", "LURD"]) tab.doc.editor.configure({ order });
  }
  for (const change of [(tab) => tab.draw(0, 1), changeSettings]) {
    const tab = browserFor(context).openTab(linkOf("curling", RUN_UP));
    const first = tab.doc;
    tab.follow(linkOf("maze", OPEN));
    for (const name of ["more", null]) tab.address.dialog.value = name;
    change(tab);
    const changed = tab.doc;
    tab.workspace.newBoard();
    tab.back();
    assert.equal(tab.doc, changed);
    tab.back();
    await until(() => tab.doc === first);
  }
});
