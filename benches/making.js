// The generators, and seeking in a trace.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import {
  analyse_curling,
  find_idle_blocks,
  find_maze_path,
  generate_curling,
  generate_maze,
  parse_puzzles,
  rate_curling,
  Trace,
} from "curlmaze";
import { dice, median, ms, round, table, time } from "./tools.js";

/** @import { CurlingRecipe, Difficulty, Puzzle, TraceOptions } from "curlmaze" */

const SEEDS = 50;

/** @type {(side: number, throwCounts: number[]) => (string | number)[]} */
function curlingRow(side, throwCounts) {
  const requests = throwCounts.flatMap((throws) => Array.from({ length: SEEDS }, (_, seed) => ({ throws, seed })));
  const runs = requests.map(({ throws, seed }) => {
    const began = performance.now();
    const board = generate_curling({ width: side, height: side, throws, unique: true, seed });
    const took = performance.now() - began;
    const { par, bestRoutes } = analyse_curling(board);
    assert.deepEqual([par, bestRoutes], [throws, 1]);
    return { took, idle: find_idle_blocks(board)?.length ?? assert.fail() };
  });
  const times = runs.map((run) => run.took);
  const throws = throwCounts.length > 1 ? `1 to ${throwCounts.length}` : throwCounts[0];
  const name = `${throws} throws on ${side} by ${side}, unique`;
  return [name, runs.length, ms(median(times)), ms(Math.max(...times)), median(runs.map((run) => run.idle))];
}

/** @param {Difficulty} [difficulty] */
function difficultyRow(difficulty) {
  const runs = Array.from({ length: 10 * SEEDS }, (_, seed) => {
    const began = performance.now();
    const board = generate_curling({ width: 10, height: 10, throws: 9, unique: true, difficulty, seed });
    const took = performance.now() - began;
    const rating = rate_curling(board) ?? assert.fail();
    assert.equal(rating.difficulty, difficulty ?? rating.difficulty);
    return { ...rating, took, blocks: board.cells.filter(Boolean).length };
  });
  const times = runs.map((run) => run.took);
  const measures = /** @type {const} */ (["blocks", "choices", "positions"]).map((name) =>
    median(runs.map((run) => run[name])),
  );
  return [difficulty ?? "not given", ms(median(times)), ms(Math.max(...times)), ...measures];
}

/** @type {Omit<CurlingRecipe, "seed">[]} small, narrow and large, and with no hard board of that length */
const IMPOSSIBLE = [
  { width: 10, height: 10, throws: 60, unique: true },
  { width: 20, height: 20, throws: 100 },
  { width: 64, height: 2, throws: 70 },
  { width: 64, height: 2, throws: 9, difficulty: "hard" },
  { width: 64, height: 64, throws: 150, unique: true },
  { width: 64, height: 64, throws: 999 },
];

/** @param {Omit<CurlingRecipe, "seed">} recipe */
function failureRow(recipe) {
  const { throws, width, height, difficulty, unique } = recipe;
  const fail = () => assert.throws(() => generate_curling({ ...recipe, seed: 1 }), { code: /_failed$|_missed$/ });
  const kind = difficulty ?? (unique && "unique");
  return [`${throws} throws on ${width} by ${height}${kind ? `, ${kind}` : ""}`, ms(time(fail, 3))];
}

export function benchGenerators() {
  table("Curling generator", [
    ["Request", "Boards made", "Median", "Slowest", "Idle blocks, median"],
    curlingRow(
      10,
      Array.from({ length: 10 }, (_, index) => index + 1),
    ),
    curlingRow(10, [10]),
    curlingRow(20, [20]),
  ]);
  table(`Difficulty, at 9 throws on 10 by 10: medians of ${10 * SEEDS} boards`, [
    ["Difficulty", "Time", "Slowest", "Blocks", "Choices, of 8", "Positions"],
    .../** @type {const} */ ([undefined, "easy", "medium", "hard"]).map(difficultyRow),
  ]);
  table("Requests that cannot be met", [["Request", "Time to give up"], ...IMPOSSIBLE.map(failureRow)]);
  const rows = /** @type {const} */ (["backtracker", "wilson", "division", "scatter"]).map((method) => {
    const make = () => generate_maze({ width: 1024, height: 1024, method, seed: 1 });
    assert.equal(find_maze_path(make(), { algorithm: "shortest" }).status, "solved");
    return [method, ms(time(make, 3))];
  });
  table("Maze generator, 1024 by 1024", [["Method", "Time"], ...rows]);
}

/** @type {(name: string, puzzle: Puzzle, options: TraceOptions) => string[]} */
function seekRow(name, puzzle, options) {
  const began = performance.now();
  const trace = new Trace(puzzle, options);
  const recording = performance.now() - began;
  const roll = dice(7);
  const seeks = Array.from({ length: 200 }, () => {
    const index = roll(trace.steps + 1);
    return time(() => assert.equal(trace.frame(index).index, index), 1);
  });
  const row = [
    `${name}, ${options.algorithm}`,
    round(trace.steps),
    ms(recording),
    ms(median(seeks)),
    ms(Math.max(...seeks)),
  ];
  trace.free();
  return row;
}

export function benchTraces() {
  const maze = generate_maze({ width: 512, height: 512, method: "scatter", loops: 0.7, seed: 1 });
  // A walled-in goal makes each search go through the whole board.
  for (const at of [-2, -513]) maze.cells[maze.cells.length + at] = 1;
  // A board of 29 throws, which the exhaustive search cannot finish.
  const rink =
    parse_puzzles(readFileSync(new URL("../tests/data/deep.in", import.meta.url))).puzzles[16] ?? assert.fail();
  table("Seeking to a random step of a trace", [
    ["Search", "Steps", "Recording", "Median seek", "Slowest"],
    .../** @type {const} */ (["backtrack", "bfs", "astar"]).map((algorithm) =>
      seekRow("512 by 512 maze", { kind: "maze", board: maze }, { algorithm }),
    ),
    seekRow("20 by 20 curling", rink, { algorithm: "exhaustive", maxThrows: null }),
    seekRow("20 by 20 curling", rink, { algorithm: "pruning", maxThrows: null }),
  ]);
}
