import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { analyse_curling, CurlingSearch, parse_puzzles, play_game, rate_curling, solve_curling } from "curlmaze";
import { dice, median, ms, race, round, table, time } from "./tools.js";

/** @import { CurlingOptions, CurlingResult, DraftBoard } from "curlmaze" */

const RUNS = 11;
const DEFAULT_NODES = 10_000_000;
const NODES_PER_SLICE = 20_000;
const NATIVE_RIVALS = [
  { set: "judge", program: "curling-original", args: [], maxThrows: 10 },
  { set: "deep", program: "curling-reference", args: ["9999"], maxThrows: null },
];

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
 * @param {DraftBoard} board
 * @param {CurlingResult} result
 */
function replayed(board, result) {
  const { status } = play_game({ kind: "curling", board }, result.moves, { maxThrows: null });
  assert.equal(status, result.moves.length > 0 ? "won" : "playing");
  return result;
}

/**
 * @param {DraftBoard[]} boards
 * @param {CurlingOptions} options
 * @param {string[]} expected
 * @param {() => unknown} baseline
 */
function against(boards, options, expected, baseline) {
  const answers = boards.map((board) => answer(replayed(board, solve_curling(board, options))));
  assert.deepEqual(answers, expected);
  const solveAll = () => boards.map((board) => solve_curling(board, options));
  // V8 only optimises code that has run for a while.
  time(solveAll, 40);
  // Starting a program makes this one fault on all of its memory again, so each of our turns is several runs.
  const turns = Array.from({ length: RUNS }, () => [time(solveAll), time(baseline, 1)]);
  const [ours = NaN, theirs = NaN] = [0, 1].map((side) => median(turns.map((turn) => turn[side] ?? NaN)));
  return [ms(theirs), ms(ours), round(theirs / ours)];
}

/**
 * Solves with no limit, in slices as the page does.
 * @param {DraftBoard} board
 */
function longRun(board) {
  const search = new CurlingSearch(board, { maxThrows: null });
  let [took, longestSlice, isProved] = [0, 0, false];
  for (let left = DEFAULT_NODES; left > 0 && !isProved; left -= NODES_PER_SLICE) {
    const began = performance.now();
    isProved = search.advance(NODES_PER_SLICE);
    const slice = performance.now() - began;
    [took, longestSlice] = [took + slice, Math.max(longestSlice, slice)];
  }
  const result = replayed(board, search.result());
  search.free();
  return { ...result, took, longestSlice };
}

/** @param {Record<string, DraftBoard[]>} sets */
function benchLongRuns(sets) {
  const all = Object.entries(sets).map(([name, boards]) => ({ name, runs: boards.map(longRun) }));
  table("Curling without a limit, at the default budget", [
    ["Boards", "Proved", "Slowest proof", "Stopped, with bound and route", "Time to stop", "Longest slice"],
    ...all.map(({ name, runs }) => {
      const proved = runs.filter((run) => run.status !== "stopped");
      const stopped = runs.filter((run) => run.status === "stopped");
      const times = stopped.map((run) => run.took);
      return [
        `${name} (${runs.length})`,
        proved.length,
        ms(Math.max(...proved.map((run) => run.took))),
        stopped.map((run) => `${run.lowerBound}–${run.moves.length || "?"}`).join(", ") || "–",
        times.length > 0 ? `median ${ms(median(times))}, most ${ms(Math.max(...times))}` : "–",
        ms(Math.max(...runs.map((run) => run.longestSlice))),
      ];
    }),
  ]);
}

/**
 * The answer, the count of routes and the rating, as the page finds them after an edit.
 * @param {DraftBoard} board
 */
function afterEdit(board) {
  const search = new CurlingSearch(board, { maxThrows: null });
  search.advance(DEFAULT_NODES);
  const analyser = search.analyser();
  analyser.advance(DEFAULT_NODES);
  const results = [search.result(), analyser.result(), analyser.rating()];
  for (const held of [search, analyser]) held.free();
  return results;
}

function benchEdits() {
  const options = { maxThrows: null };
  const apart = (/** @type {DraftBoard} */ board) => [
    solve_curling(board, options),
    analyse_curling(board, options),
    rate_curling(board),
  ];
  const rows = ["deep.in", "hard.in", "slow.in"].map((name) => {
    const { puzzles } = parse_puzzles(readFileSync(new URL(`../tests/data/${name}`, import.meta.url)));
    const boards = puzzles.map(({ board }) => board);
    assert.deepEqual(boards.map(afterEdit), boards.map(apart));
    const [once = NaN, thrice = NaN] = race([() => boards.map(afterEdit), () => boards.map(apart)], 5);
    return [`tests/data/${name} (${boards.length})`, ms(thrice), ms(once), round(thrice / once)];
  });
  table("After an edit", [["Boards", "Three calls", "One search", "Times faster"], ...rows]);
}

/** @param {{ data?: string, baselines?: string }} folders */
export function benchCurling({ data, baselines }) {
  const read = (/** @type {string} */ name) => readFileSync(join(data ?? "", "curling", name), "utf8");
  const boards = (/** @type {string} */ name) => parse_puzzles(read(name)).puzzles.map((puzzle) => puzzle.board);

  const seeded = seededBoards(200, 20);
  const exhaustive = () => seeded.map((board) => answer(solve_curling(board, { algorithm: "exhaustive" })));
  const speed = [
    ["Boards", "Baseline", "Its time", "Ours", "Times faster"],
    ["200 seeded, limit 10", "our exhaustive search", ...against(seeded, {}, exhaustive(), exhaustive)],
  ];
  for (const { set, program, args, maxThrows } of data && baselines ? NATIVE_RIVALS : []) {
    const [input, expected] = [read(`${set}.in`), read(`${set}.out`).trim().split("\n")];
    const native = () => execFileSync(join(baselines ?? "", program), args, { input });
    speed.push([`${set}.in`, `${program}, native`, ...against(boards(`${set}.in`), { maxThrows }, expected, native)]);
  }
  table("Curling", speed);
  benchEdits();

  const files = data ? ["frontier.in", "stuck.in", "beyond.in"] : [];
  benchLongRuns({
    "seeded, 64 a side": seededBoards(100, 64, true),
    ...Object.fromEntries(files.map((name) => [name, boards(name)])),
  });
}
