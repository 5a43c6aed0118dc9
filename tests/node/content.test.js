import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { find_maze_path, Trace } from "curlmaze";
import { en } from "../../www/i18n/en.js";
import { zh } from "../../www/i18n/zh.js";
import { fromDrawing, HEADINGS } from "../../www/model/board.js";
import { EXAMPLES } from "../../www/model/examples.js";
import { LEVELS, levelOf } from "../../www/model/levels.js";
import { LINES, sentenceKey } from "../../www/model/narration.js";

const source = (path) => readFileSync(new URL(`../../src/${path}`, import.meta.url), "utf8");

/** The lengths of all winning routes, by a search that shares nothing with the solver. */
function wins(drawing, limit = 12) {
  const rows = drawing
    .trim()
    .split(/\s+/)
    .map((row) => [...row]);
  const found = [];
  function search(row, col, throws) {
    for (const way of throws > limit ? [] : Object.values(HEADINGS)) {
      let [y, x] = [row + way.row, col + way.col];
      if (rows[y]?.[x] === "#") continue;
      while (".S".includes(rows[y]?.[x])) [y, x] = [y + way.row, x + way.col];
      if (rows[y]?.[x] === "G") found.push(throws);
      if (rows[y]?.[x] !== "#") continue;
      rows[y][x] = ".";
      search(y - way.row, x - way.col, throws + 1);
      rows[y][x] = "#";
    }
  }
  const { start } = fromDrawing(drawing);
  search(start.row, start.col, 1);
  return found.sort((a, b) => a - b);
}

test("each level has its par and one best route", () => {
  assert.equal(LEVELS.length, 20);
  for (const { id, par, drawing } of LEVELS) {
    assert.deepEqual(wins(drawing, par), [par], id);
    assert.equal(levelOf(fromDrawing(drawing)), id);
  }
});

test("the examples are what their titles say", () => {
  assert.deepEqual(
    ["ten", "eleven", "no_route"].map((id) => wins(EXAMPLES[id].drawing)[0]),
    [10, 11, undefined],
  );
  const steps = (id, options) => find_maze_path(fromDrawing(EXAMPLES[id].drawing), options).moves.length;
  assert.deepEqual(
    [steps("first_route"), steps("first_route", { algorithm: "bfs" }), steps("walled_off")],
    [70, 48, 0],
  );
  assert.ok(steps("order", { order: "LURD" }) > steps("order"));
});

test("both languages have every message, with the same values in it", () => {
  assert.deepEqual(Object.keys(zh), Object.keys(en));
  const values = (text) => [...new Set(text.match(/(?<=\{)\w+/g))].sort();
  for (const [key, text] of Object.entries(en)) {
    assert.deepEqual(values(zh[key]), values(text), key);
    assert.equal(zh[key].split("\n").length, text.split("\n").length, key);
  }
});

test("every code of the crate has a message and a type", () => {
  const enums = [
    ["error.rs", "Cause", "error"],
    ["format/note.rs", "Assumption", "note"],
    ["check/mistake.rs", "Mistake", "mistake"],
    ["check/answers.rs", "Remark", "remark"],
    ["check/route.rs", "Verdict", "route"],
    ["curling/analysis.rs", "Obstacle", "obstacle"],
  ];
  for (const [file, name, group] of enums) {
    const body = source(file).split(`enum ${name} {`)[1].split("\n}")[0];
    const codes = body
      .match(/(?<=^ {4})[A-Z]\w+/gm)
      .map((variant) => variant.replace(/(?<!^)[A-Z]/g, "_$&").toLowerCase());
    for (const code of codes) {
      assert.ok(`${group}.${code}` in en, `${group}.${code}`);
      assert.ok(source("wasm/types.d.ts").includes(`"${code}"`), code);
    }
  }
});

test("every step of every search has a sentence and a line of pseudocode", () => {
  for (const { kind, drawing } of Object.values(EXAMPLES)) {
    for (const algorithm of kind === "maze" ? ["backtrack", "bfs", "astar"] : ["exhaustive", "pruning"]) {
      const trace = new Trace({ kind, board: fromDrawing(drawing) }, { algorithm });
      for (let index = 0; index <= trace.steps; index++) {
        const frame = trace.frame(index);
        assert.ok(sentenceKey({ algorithm }, frame) in en, sentenceKey({ algorithm }, frame));
        assert.ok(en[`code.${algorithm}`].split("\n")[LINES[algorithm][frame.step.event]]);
      }
    }
  }
});
