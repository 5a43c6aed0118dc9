import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { parse_puzzles, play_moves, solve_curling } from "curlmaze";
import { dice, ms, round, table, time } from "./tools.js";

/** @import { CurlingOptions, CurlingResult, DraftBoard } from "curlmaze" */

const HEADING = ["Boards", "Baseline", "Its time", "Ours", "Times faster"];

/**
 * @param {number} count
 * @param {number} side
 * @param {boolean} [isAcross] whether the ends lie in opposite corners
 * @returns {DraftBoard[]}
 */
function seededBoards(count, side, isAcross) {
  const roll = dice(side);
  const near = isAcross ? 4 : side;
  return Array.from({ length: count }, () => {
    const density = 20 + roll(45);
    const cells = Uint8Array.from({ length: side * side }, () => Number(roll(100) < density));
    const start = { row: roll(near), col: roll(near) };
    const goal = { row: side - 1 - roll(near), col: side - 1 - roll(near) };
    if (start.row === goal.row && start.col === goal.col) goal.row = (goal.row + 1) % side;
    for (const { row, col } of [start, goal]) cells[row * side + col] = 0;
    return { width: side, height: side, cells, start, goal };
  });
}

/** @param {CurlingResult} result */
const answer = ({ status, moves }) => ({ solved: String(moves.length), unsolvable: "-1", stopped: "?" })[status];

/**
 * Solves a board, and replays the route to the goal.
 * @param {DraftBoard} board
 * @param {CurlingOptions} options
 */
function solveAndReplay(board, options) {
  const result = solve_curling(board, options);
  const last = play_moves({ kind: "curling", board }, result.moves).at(-1);
  assert.equal(last?.outcome ?? "goal", "goal");
  return result;
}

/**
 * @param {DraftBoard[]} boards
 * @param {CurlingOptions} options
 * @param {string[]} expected
 */
function timeOurs(boards, options, expected) {
  assert.deepEqual(
    boards.map((board) => answer(solveAndReplay(board, options))),
    expected,
  );
  return time(() => {
    for (const board of boards) solve_curling(board, options);
  }, 40);
}

/**
 * @param {string} name
 * @param {DraftBoard[]} boards
 */
function hardRow(name, boards) {
  const runs = boards.map((board) => {
    const began = performance.now();
    return { ...solveAndReplay(board, { maxThrows: null, maxNodes: 2e6 }), took: performance.now() - began };
  });
  const most = (/** @type {(run: typeof runs[number]) => number} */ of) => Math.max(...runs.map(of));
  return [
    `${name} (${boards.length})`,
    runs.filter((run) => run.status !== "stopped").length,
    runs.filter((run) => run.status === "unsolvable" || run.moves.length > 0).length,
    most((run) => run.moves.length),
    round(most((run) => run.nodes)),
    ms(most((run) => run.took)),
  ];
}

/** @param {{ data?: string, baselines?: string }} folders */
export function benchCurling({ data, baselines }) {
  const seeded = seededBoards(200, 20);
  /** @type {string[]} */
  let expected = [];
  const exhaustive = time(() => {
    expected = seeded.map((board) => answer(solve_curling(board, { algorithm: "exhaustive" })));
  }, 2);
  const ours = timeOurs(seeded, {}, expected);
  const speed = [
    HEADING,
    ["200 seeded, limit 10", "our exhaustive search", ms(exhaustive), ms(ours), round(exhaustive / ours)],
  ];
  const hard = [
    hardRow("seeded, 32 a side", seededBoards(100, 32, true)),
    hardRow("seeded, 64 a side", seededBoards(100, 64, true)),
  ];

  if (data) {
    const read = (/** @type {string} */ name) => readFileSync(join(data, "curling", name), "utf8");
    const boards = (/** @type {string} */ name) => parse_puzzles(read(name)).puzzles.map((puzzle) => puzzle.board);
    for (const { set, program, args, maxThrows } of [
      { set: "judge", program: "curling-original", args: [], maxThrows: 10 },
      { set: "deep", program: "curling-reference", args: ["9999"], maxThrows: null },
    ]) {
      const input = read(`${set}.in`);
      const ours = timeOurs(boards(`${set}.in`), { maxThrows }, read(`${set}.out`).trim().split("\n"));
      const theirs = baselines ? time(() => execFileSync(join(baselines, program), args, { input }), 2) : NaN;
      speed.push([`${set}.in`, `${program}, native`, ms(theirs), ms(ours), round(theirs / ours)]);
    }
    hard.push(hardRow("frontier.in", boards("frontier.in")));
  }
  table("Curling", speed);
  table("Curling without a limit, within 2 million nodes a board", [
    ["Boards", "Proved", "Route found, or none exists", "Most throws", "Most nodes", "Slowest"],
    ...hard,
  ]);
}
