import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { find_maze_path, generate_maze, parse_puzzles } from "curlmaze";
import { PACKAGES, plainBreadthFirst } from "./maze-rivals.js";
import { SHAPES } from "./maze-shapes.js";
import { dice, ms, race, round, table } from "./tools.js";

/** @import { Cell, DraftBoard, MazeRecipe } from "curlmaze" */
/** @import { Solver } from "./maze-rivals.js" */
/** @typedef {{ name: string, board: DraftBoard, queries: [Cell, Cell][] }} Map */

/**
 * @param {string} name
 * @param {Pick<MazeRecipe, "method" | "loops">} recipe
 * @returns {Map}
 */
function seededMap(name, recipe) {
  const board = generate_maze({ width: 512, height: 512, seed: 1, ...recipe });
  const roll = dice(1);
  /** @returns {Cell} */
  const open = () => {
    const at = roll(board.cells.length);
    return board.cells[at] ? open() : { row: at >> 9, col: at & 511 };
  };
  return { name, board, queries: Array.from({ length: 100 }, () => [open(), open()]) };
}

/**
 * @param {string} data
 * @param {string} name
 * @returns {Map}
 */
function movingAiMap(data, name) {
  const path = join(data, "movingai", `${name}.map`);
  const board = parse_puzzles(readFileSync(path)).puzzles[0]?.board ?? assert.fail();
  const lines = readFileSync(`${path}.scen`, "utf8").trim().split("\n").slice(1);
  /** @type {(line: string, at: number) => Cell} */
  const cell = (line, at) => ({ col: Number(line.split("\t")[at]), row: Number(line.split("\t")[at + 1]) });
  return { name, board, queries: lines.map((line) => [cell(line, 4), cell(line, 6)]) };
}

/** @type {(board: DraftBoard) => Solver} */
const shortest = (board) => (start, goal) => {
  const { status, moves } = find_maze_path(board, { algorithm: "shortest", start, goal });
  return status === "solved" ? moves.length : -1;
};

/**
 * Our time for a query, and how many times longer the rival takes.
 * @param {Map} map
 * @param {Solver} rival
 * @param {number} runs of each
 */
function against({ board, queries }, rival, runs) {
  const plain = plainBreadthFirst(board);
  const expected = queries.map((query) => plain(...query));
  const work = (/** @type {Solver} */ solver) => () => {
    const steps = queries.map((query) => solver(...query));
    assert.deepEqual(steps, expected);
  };
  const [ours = NaN, theirs = NaN] = race([work(shortest(board)), work(rival)], runs);
  return [ms(ours / queries.length), round(theirs / ours)];
}

/** @param {Map} map */
function compare(map) {
  const withPlain = against(map, plainBreadthFirst(map.board), 15);
  // The packages are slow, so they and we are compared on every tenth query.
  const sample = { ...map, queries: map.queries.filter((_, index) => index % 10 === 5) };
  const packages = Object.values(PACKAGES).map((prepare) => against(sample, prepare(map.board), 3)[1] ?? "");
  return [map.name, ...withPlain, ...packages];
}

/** @param {{ data?: string }} folders */
export function benchMaze({ data }) {
  const maps = data
    ? ["maze512-1-0", "random512-10-0", "8room_000"].map((name) => movingAiMap(data, name))
    : [
        seededMap("corridors", { method: "wilson" }),
        seededMap("scattered", { method: "scatter", loops: 0.7 }),
        seededMap("rooms", { method: "division", loops: 0.1 }),
      ];
  table("Shortest routes: how many times faster ours is", [
    ["Map", "Ours, a query", "plain breadth-first", ...Object.keys(PACKAGES)],
    ...maps.map(compare),
  ]);
  table("Shortest routes on awkward shapes, 1,024 a side", [
    ["Shape", "Ours", "Times faster than plain breadth-first"],
    ...Object.entries(SHAPES).map(([name, draw]) => {
      const board = draw();
      return [name, ...against({ name, board, queries: [[board.start, board.goal]] }, plainBreadthFirst(board), 21)];
    }),
  ]);
}

export function benchScaling() {
  const script = join(import.meta.dirname, "scaling.js");
  const rows = ["shortest", "backtrack", "bfs", "astar"].map((algorithm) => [
    algorithm,
    ...["512", "1620", "4096"].map((side) =>
      execFileSync(process.execPath, [script, algorithm, side], { encoding: "utf8" }),
    ),
  ]);
  table("Time and memory for each cell of a maze", [["Algorithm", "512 a side", "1620", "4096"], ...rows]);
}
