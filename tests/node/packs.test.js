import assert from "node:assert/strict";
import { createHash } from "node:crypto";
import { test } from "node:test";
import {
  decode_link,
  decode_pack,
  encode_link,
  encode_pack,
  parse_puzzles,
  solve_curling,
  write_puzzles,
} from "curlmaze";
import { dayIn } from "../../www/src/core/document/daily.js";
import { LONGEST_NAME, LONGEST_NOTE } from "../../www/src/core/document/label.js";
import { dailyPack, idOfDay, streakAt } from "../../www/src/features/packs/daily.js";
import { idOfBoard, idOfPack } from "../../www/src/features/packs/ids.js";
import { standInEngine } from "./stand-in-engine.js";
import { browserFor, drawingOf, linkOf, OPEN, passTime, puzzleOf, RUN_UP, until } from "./stand-ins.js";

const HOSTILE = '<img src=x onerror="alert(1)"> {count} 🥌';
const FIRST = { ...puzzleOf("curling", RUN_UP), title: HOSTILE, note: "Back off first." };
const WEEK = { title: "Week 1", puzzles: [FIRST, puzzleOf("maze", OPEN), { ...FIRST, title: "Once more" }] };

const place = ({ doc, level }) => [level?.pack.title, level?.index, doc.mode];
function play({ game }, moves) {
  for (const move of moves) game.move(move);
}

test("released links with a title, and released packs, still open", () => {
  const titled = decode_link("v3-AAZSdW4tdXAPQmFjayBvZmYgZmlyc3QuAQcABgEDBgAZcd03c6e8");
  assert.deepEqual(titled, {
    kind: "curling",
    board: puzzleOf("curling", "#.S##G").board,
    title: "Run-up",
    note: "Back off first.",
  });
  const pack = decode_pack(
    "v3-ARdXZWVrIDEg4oCUIOKAnHN0b25lc-KAnQZSdW4tdXAPQmFjayBvZmYgZmlyc3QuAQgABgEDBgEAGQAAAQcBAwIBBgAM116ede6f",
  );
  assert.deepEqual(pack, {
    title: "Week 1 — “stones”",
    puzzles: [
      { ...titled, settings: { maxThrows: null } },
      { kind: "maze", board: puzzleOf("maze", "S.# #.G").board },
    ],
  });
});

test("what is no pack is refused with its cause", () => {
  for (const [pack, code] of [
    [null, "bad_value"],
    [{ title: 3, puzzles: [FIRST] }, "bad_value"],
    [{ title: "", puzzles: [] }, "empty_pack"],
    [{ title: "", puzzles: Array(101).fill(FIRST) }, "pack_too_large"],
    [{ title: "", puzzles: [{ ...FIRST, note: "x".repeat(501) }] }, "label_too_long"],
  ]) {
    assert.throws(() => encode_pack(pack), { code });
  }
});

test("the page's limits are Rust's, and a title or a note that does not fit is refused", () => {
  const longest = { title: "x".repeat(LONGEST_NAME), note: "y".repeat(LONGEST_NOTE) };
  const { title, note } = decode_link(encode_link({ ...FIRST, ...longest }));
  assert.deepEqual({ title, note }, longest);
  assert.throws(() => encode_link({ ...FIRST, title: `${title}x` }), { code: "label_too_long" });
  assert.throws(() => encode_link({ ...FIRST, note: `${note}y` }), { code: "label_too_long" });
  assert.throws(() => write_puzzles([{ ...FIRST, title: 7 }], "link"), { code: "bad_value" });
});

test("the reader keeps the settings and the program of every link in a text", () => {
  const program = { language: "c", problem: "curling", source: "x" };
  const links = [{ ...FIRST, settings: { maxThrows: 20, mode: "code" }, program }, FIRST].map(encode_link);
  assert.deepEqual(parse_puzzles(links.join("\n"), { kind: "curling" }).puzzles, links.map(decode_link));
});

test("the ids that wins and packs are stored under are as they were released", () => {
  assert.deepEqual([idOfBoard(FIRST), idOfPack(WEEK)], ["board-e4acf89d", "9c9ef971"]);
  assert.notEqual(idOfBoard({ ...FIRST, settings: { maxThrows: null } }), idOfBoard(FIRST));
});

test("a link in a note is no board of the backup", async (context) => {
  const [tab, other] = [browserFor(context).openTab(), browserFor(context).openTab()];
  const note = `See #${linkOf("maze", OPEN)} and %23v2-release-notes-of-ours`;
  tab.doc.relabel("note", note);
  await other.restore(tab.backUp());
  assert.deepEqual([parse_puzzles(tab.backUp()).puzzles.length, other.saved[0].note], [1, note]);
});

test("a pasted pack keeps each board's limit, and a preview keeps nothing", async (context) => {
  const link = encode_pack({ title: "Long", puzzles: [puzzleOf("curling", RUN_UP, { maxThrows: 20 }), FIRST] });
  const tab = browserFor(context).openTab();
  tab.packs.preview(link);
  assert.deepEqual([place(tab), tab.packs.store.packs()], [["Long", 0, "play"], []]);
  await tab.importer.receive(`Here you go\n${link}`);
  assert.deepEqual([tab.game.movesLeft, tab.packs.store.packs().length], [20, 1]);
});

test("a label is kept through a link, a reload, an edit, a copy, a file and a backup", async (context) => {
  const label = { name: HOSTILE, note: FIRST.note };
  const tab = browserFor(context).openTab(encode_link(FIRST));
  tab.reload();
  assert.deepEqual([tab.doc.label, tab.saved], [label, []]);
  tab.draw(1, 1);
  tab.reload();
  assert.deepEqual(tab.doc.label, label);
  tab.workspace.duplicate(tab.doc, "Copy");
  assert.deepEqual(tab.doc.label, { ...label, name: "Copy" });

  for (const text of [await tab.share(tab.doc).write("json"), await tab.doc.linkTo({})]) {
    const other = browserFor(context).openTab();
    await other.importer.receive(text);
    assert.deepEqual([other.saved[0].name, other.saved[0].note], ["Copy", FIRST.note]);
  }
  const other = browserFor(context).openTab();
  await other.restore(tab.backUp());
  assert.deepEqual(
    other.saved.map(({ note }) => note),
    [FIRST.note, FIRST.note],
  );
});

test("the same board under another title is another visit", (context) => {
  const tab = browserFor(context).openTab(linkOf("curling", RUN_UP));
  for (const title of ["One", "Two", "One"]) {
    tab.follow(encode_link({ ...FIRST, title }));
    assert.equal(tab.doc.name, title);
  }
  assert.equal(tab.shelf.visits().length, 3);
});

test("two tabs each keep their part of a label", (context) => {
  const { openTab } = browserFor(context);
  const tab = openTab(linkOf("maze", OPEN));
  tab.draw(1, 1);
  openTab().doc.relabel("note", "From the other tab");
  tab.doc.relabel("name", "🥌".repeat(90));
  assert.deepEqual(
    tab.saved.map(({ name, note }) => [name, note]),
    [["🥌".repeat(80), "From the other tab"]],
  );
});

test("a pack is played in order, and goes on after a reload and from its link", async (context) => {
  context.mock.timers.enable({ apis: ["setTimeout"] });
  const { openTab } = browserFor(context);
  const link = encode_pack(WEEK);
  const tab = openTab(`${link}&fbclid=x`);
  assert.deepEqual([place(tab), tab.doc.name], [["Week 1", 0, "play"], HOSTILE]);
  play(tab, "LRRR");
  tab.packs.visit(tab.level.pack.levels[1]);
  play(tab, "R");
  await passTime(context);
  assert.equal(tab.history[tab.at].fragment, link);
  tab.reload();
  assert.deepEqual([place(tab), tab.game.tried], [["Week 1", 1, "play"], "R"]);
  assert.deepEqual(place(openTab(link)), ["Week 1", 1, "play"]);
  assert.deepEqual([tab.packs.store.packs().length, tab.saved], [1, []]);

  // A corrected pack keeps the wins on the boards that stay.
  const corrected = { title: "Again", puzzles: [{ ...FIRST, title: "Renamed" }, puzzleOf("curling", "S.G")] };
  assert.deepEqual(place(openTab(encode_pack(corrected))), ["Again", 1, "play"]);
});

test("a built-in level inside a pack leads on through that pack, and an edited one leaves it", (context) => {
  const puzzles = [puzzleOf("curling", "..... .S..G ....."), FIRST];
  const tab = browserFor(context).openTab(encode_pack({ title: "Mine", puzzles }));
  tab.reload();
  assert.deepEqual(place(tab), ["Mine", 0, "play"]);
  tab.draw(0, 0);
  play(tab, "R");
  assert.deepEqual([tab.level, tab.packs.bests], [undefined, {}]);
});

test("a pack opens from a file, comes back from a backup, and can be removed and brought back", async (context) => {
  const titles = (tab) => tab.packs.all.map(({ title }) => title).filter(Boolean);
  const json = JSON.stringify({ title: "Typed", puzzles: [{ kind: "curling", title: "A", board: ["S.G", "..."] }] });
  const tab = browserFor(context).openTab();
  await tab.importer.receive(new File([`http://localhost/#${encode_pack(WEEK)}\n`], "week.txt"));
  assert.deepEqual(place(tab), ["Week 1", 0, "play"]);
  const backup = tab.backUp();
  await tab.importer.receive(json);
  assert.deepEqual([place(tab), tab.doc.name], [["Typed", 0, "play"], "A"]);

  tab.packs.remove(tab.level.pack);
  assert.deepEqual(titles(tab), ["Week 1"]);
  tab.notices.current.action.run();
  assert.deepEqual(titles(tab).sort(), ["Typed", "Week 1"]);
  const other = browserFor(context).openTab();
  await other.restore(backup);
  assert.deepEqual(titles(other), ["Week 1"]);
});

test("a damaged pack is refused, and one that cannot be stored is still played", (context) => {
  const { storage, openTab } = browserFor(context);
  const damaged = openTab(encode_pack(WEEK).slice(0, -12));
  assert.deepEqual([damaged.notices.current.problem.code, damaged.packs.store.packs()], ["link_damaged", []]);
  // There is room for a visit, and none for the pack.
  storage.room = storage.used + 500;
  const puzzles = Array.from({ length: 99 }, (_, index) => ({ ...FIRST, title: `${index ** 9}` }));
  const tab = openTab(encode_pack({ title: "Week 1", puzzles }));
  assert.deepEqual([tab.notices.current.phrase, tab.packs.all.at(-1).title], [["storage.full"], "Week 1"]);
  tab.reload();
  assert.deepEqual([place(tab), tab.shelf.visits().length], [["Week 1", 0, "play"], 1]);
});

test("chosen boards make a pack in their order, with limits and labels but no program", async (context) => {
  const program = { language: "c", problem: "curling", source: "secret" };
  const tab = browserFor(context).openTab();
  const add = (puzzle) => tab.workspace.open(puzzle, { isOwn: true }).id;
  const ids = [{ ...FIRST, program }, puzzleOf("curling", "S.#G", { maxThrows: 1 }), puzzleOf("maze", OPEN)].map(add);
  for (const id of ids) tab.packs.draft.choose(id, true);
  tab.packs.draft.move(ids[2], -1);
  tab.packs.draft.move(ids[0], -1);
  tab.packs.draft.rename(" Week 2 ");
  tab.reload();
  context.after(tab.packs.draft.follow());
  await until(() => tab.packs.draft.fragment && tab.packs.draft.pars.length > 0);
  const { title, puzzles } = decode_pack(tab.packs.draft.fragment);
  assert.deepEqual(
    [title, puzzles.map(drawingOf), tab.packs.draft.pars],
    ["Week 2", [RUN_UP, OPEN, "S.#G"], [4, 5, "none"]],
  );
  assert.deepEqual([puzzles[0].title, puzzles[0].program, puzzles[2].settings], [HOSTILE, undefined, { maxThrows: 1 }]);

  tab.library.delete(ids[0]);
  await until(() => tab.packs.draft.fragment);
  assert.equal(parse_puzzles(tab.packs.draft.fragment).puzzles.length, 2);
});

test("ten years of daily puzzles are as they were released", () => {
  const puzzleOn = (id) => dailyPack(id, standInEngine().rules).levels[0].puzzle;
  assert.equal(
    drawingOf(puzzleOn("day-2027-01-01")),
    "...#.... ..#....# ....#... ......#. ##.....S .##..#.. #..#...# .G..#...",
  );
  const hash = createHash("sha256");
  for (let day = 1; day <= 3653; day++) hash.update(drawingOf(puzzleOn(idOfDay(new Date(2026, 11, day)))));
  // If this fails, the generator has changed. Keep the old one for these puzzles, and leave the hash.
  assert.equal(hash.digest("hex"), "03c97f334412fe86b89d8397386099cfb2f40b62686ce0e03ecb9658b38a2850");
});

test("a day is named by the visitor's calendar, and only a real date is one", () => {
  assert.deepEqual(
    [new Date(2027, 0, 1, 0, 1), new Date(2027, 0, 1, 23, 59)].map(idOfDay),
    Array(2).fill("day-2027-01-01"),
  );
  assert.deepEqual(["day-2028-02-29).", "day-2027-02-29", "day-2027-13-01", "today"].map(dayIn), [
    "day-2028-02-29",
    null,
    null,
    null,
  ]);
  const bests = { "day-2026-12-29": 5, "day-2026-12-31": 7, "day-2027-01-01": 8 };
  assert.deepEqual(
    ["01", "02", "03"].map((day) => streakAt(`day-2027-01-${day}`, bests)),
    [2, 2, 0],
  );
});

test("the help used on a day's puzzle is counted across a reload, and its first win is the result", (context) => {
  const tab = browserFor(context).openTab("day-2027-01-01");
  const { moves } = solve_curling(tab.doc.editor.board);
  play(tab, moves.slice(0, 3));
  tab.game.undo();
  tab.game.askHint();
  tab.game.askHint();
  tab.reload();
  tab.game.restart();
  play(tab, moves);
  tab.editing.solve();
  tab.game.restart();
  play(tab, moves);
  assert.deepEqual(tab.packs.resultOf(tab.level.pack), { throws: 8, takenBack: 3, hints: 1, hasPeeked: false });
});
