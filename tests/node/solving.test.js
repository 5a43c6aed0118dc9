import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { analyse_curling, CurlingAnalyser, find_maze_path, parse_puzzles } from "curlmaze";

test("an analyser knows the answer within the limit first, and ends as analyse_curling does", () => {
  const [{ board }] = parse_puzzles(readFileSync(new URL("../data/two-best-routes.in", import.meta.url))).puzzles;
  const analyser = new CurlingAnalyser(board);
  assert.equal(analyser.advance(100), false);
  assert.deepEqual([analyser.status, analyser.result().par], ["unsolvable", null]);
  while (!analyser.advance(500));
  assert.deepEqual(analyser.result(), { par: 29, bestRoutes: 2, capped: false, obstacle: "over_limit" });
  assert.deepEqual(analyser.result(), analyse_curling(board));
  analyser.free();
});

test("a route's moves are an array of letters, whether its stretches are long or short", () => {
  for (const side of [2, 200]) {
    const rows = Array.from({ length: side }, (_, row) =>
      Array.from({ length: side }, (_, col) => Number(row > 0 && col < side - 1)),
    );
    rows[0][0] = 2;
    rows[side - 1][side - 1] = 3;
    const { moves } = find_maze_path(rows, { algorithm: "shortest" });
    assert.deepEqual(moves, [..."R".repeat(side - 1), ..."D".repeat(side - 1)]);
  }
  assert.deepEqual(find_maze_path([[2, 1, 3]]).moves, []);
});
