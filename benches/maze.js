import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { find_maze_path, generate_maze, parse_puzzles } from "curlmaze";
import { PACKAGES, plainBreadthFirst } from "./maze-rivals.js";
import { dice, ms, round, table, time } from "./tools.js";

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

/** @param {Map} map */
function compare({ name, board, queries }) {
  /** @type {Solver} */
  const ours = (start, goal) => {
    const { status, moves } = find_maze_path(board, { algorithm: "shortest", start, goal });
    return status === "solved" ? moves.length : -1;
  };
  const plain = plainBreadthFirst(board);
  /** @type {(solver: Solver, every: number, runs: number) => number} */
  const perQuery = (solver, every, runs) => {
    const chosen = queries.filter((_, index) => index % every === every >> 1);
    const expected = chosen.map((query) => plain(...query));
    const work = () =>
      assert.deepEqual(
        chosen.map((query) => solver(...query)),
        expected,
      );
    return time(work, runs) / chosen.length;
  };
  const [own, ownSample] = [perQuery(ours, 1, 15), perQuery(ours, 10, 15)];
  // The packages are slow, so they and we are compared on every tenth query.
  const packages = Object.entries(PACKAGES).map(([rival, prepare]) => {
    return round(perQuery(prepare(board), 10, rival.includes("prepared") ? 15 : 1) / ownSample);
  });
  return [name, ms(own), round(perQuery(plain, 1, 5) / own), ...packages];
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
