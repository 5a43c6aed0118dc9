// Run my program: one run on one board, with its steps and its verdict.
import { contains, indexOf, sameBoard } from "../../model/board.js";
import { usualProblemOf } from "../../model/problems.js";
import { correctionsOf } from "../../model/review.js";
import { findOwnBoard } from "../trace/own-board.js";
import { Story } from "../trace/story.js";

/** @import { DraftBoard, Judgement, ProblemName, Puzzle } from "../../pkg/curlmaze.js" */
/** @import { Engine } from "../../engine/index.js" */
/** @import { Run, Watched } from "../../sandbox/protocol.js" */
/** @import { Runner, Source, Task } from "../run/runner.js" */
/** @typedef {Source & { problem: ProblemName }} Entry a program, as it is sent to a judge */
/** @typedef {{ engine: Engine, runner: Pick<Runner, "run">, task: Task }} Means */
/**
 * @typedef {object} RunOutcome
 * @property {Run} run
 * @property {string} input
 * @property {Judgement | null} judgement if it finished
 * @property {Story | null} story
 * @property {"cut" | "too_large" | "unreadable" | null} lack why there are no steps, or not all
 * @property {Puzzle} puzzle the board that it ran on, which is the program's own if it reads nothing
 * @property {ProblemName} problem
 * @property {boolean} hasOwnBoard
 */

export const TIME_LIMIT_MS = 4000;
export const RECORDING_LIMIT_MS = 10_000;
/** Every step looks at the whole of each array, so on a larger board there would be few. */
export const LARGEST_SIDE = 128;
/** For an array that counts from 1, or has a border. */
const SPARE = 4;
/** @type {Watched} */
const ANY_BOARD = { height: 3, width: 3, side: LARGEST_SIDE + SPARE, area: -1 };

/** @type {(board: DraftBoard) => Watched} */
const watchedFor = ({ height, width }) => ({
  height,
  width,
  side: Math.max(height, width) + SPARE,
  area: height * width,
});

/**
 * Recording slows a program and deepens its stack, so unless it finishes, a plain run has the last word.
 * @param {Entry} entry
 * @param {string} input
 * @param {Watched | null} watched
 * @param {Means} means
 */
async function record(entry, input, watched, { runner, task }) {
  const recorded = watched && (await runner.run(entry, { input, watched, timeLimit: RECORDING_LIMIT_MS }, task));
  if (recorded?.end === "finished") return { run: recorded, recorded };
  const plain = await runner.run(entry, { input, watched: null, timeLimit: TIME_LIMIT_MS }, task);
  // A read outside an array may crash one of the two and not the other, and the steps have to fit the verdict.
  const isTrueCrash = recorded?.end === "crashed" && plain.end === "timed_out";
  return { run: isTrueCrash ? recorded : plain, recorded };
}

/**
 * The board of a program that reads nothing, or null if it has none.
 * @param {Entry} entry
 * @param {Run} run
 * @param {Run | null} recorded
 * @param {Puzzle} onShow
 * @param {Means} means
 * @returns {Promise<Puzzle | null>}
 */
async function ownPuzzleOf({ source }, run, recorded, onShow, { engine: { reader }, task: { signal } }) {
  const found = recorded?.log && (await findOwnBoard(recorded.log, source, signal));
  const reading = found && (await reader.call("read", [found.text, { prefer: "maze" }], { signal }).catch(() => null));
  const [puzzle] = reading?.puzzles ?? [];
  if (!found || !puzzle) return null;
  if (puzzle.kind !== "maze") return puzzle;

  const ends = Object.entries({ start: found.start, goal: found.goal }).filter(
    ([, cell]) => cell && contains(puzzle.board, cell) && !puzzle.board.cells[indexOf(puzzle.board, cell)],
  );
  const { start, goal } = onShow.board;
  const isOnShow = onShow.kind === puzzle.kind && sameBoard(onShow.board, { ...puzzle.board, start, goal });
  const board = { ...(isOnShow ? onShow.board : puzzle.board), ...Object.fromEntries(ends) };
  if (ends.length === 2) return { ...puzzle, board };
  // Otherwise the marks that it prints are the best guide to its ends.
  const findings = await reader.call("judgeMarks", [board, run.output], { signal }).catch(() => null);
  const printed = findings?.withOtherEnds?.judgement.puzzles[0] ?? findings?.judgement.puzzles[0];
  return { ...puzzle, board: printed?.board ?? board };
}

/**
 * @param {Entry} entry
 * @param {{ puzzle: Puzzle, input: string }} given
 * @param {Means} means
 * @returns {Promise<RunOutcome>}
 */
export async function runProgram(entry, given, means) {
  const [{ reader }, { signal }] = [means.engine, means.task];
  let { puzzle, input } = given;
  let { problem } = entry;
  const isTooLarge = Math.max(puzzle.board.width, puzzle.board.height) > LARGEST_SIDE;
  let { run, recorded } = await record(entry, input, isTooLarge ? null : watchedFor(puzzle.board), means);

  let own = null;
  if (run.end !== "not_compiled" && !(recorded?.log ? recorded : run).hasRead) {
    // Its arrays may have any size, so it is run again with an eye on all of them.
    recorded = await means.runner.run(entry, { input, watched: ANY_BOARD, timeLimit: RECORDING_LIMIT_MS }, means.task);
    if (recorded.end === "finished") run = recorded;
    own = await ownPuzzleOf(entry, run, recorded, puzzle, means);
  }
  const ownInput =
    own && (await reader.call("problemInput", [own.board, { problem: usualProblemOf(own.kind) }], { signal }));
  if (own && ownInput) [puzzle, input, problem] = [own, ownInput, usualProblemOf(own.kind)];

  const findings = run.end === "finished" ? await reader.call("judge", [problem, input, run.output], { signal }) : null;
  const corrections = correctionsOf(findings?.judgement.rulings[0], puzzle.board);
  const story = recorded?.log
    ? await Story.of(
        recorded.log,
        { puzzle, source: entry.source, corrections, mistakes: findings?.judgement.mistakes ?? [] },
        signal,
      )
    : null;
  /** @type {RunOutcome["lack"]} */
  let lack = recorded?.end === "cut" ? "cut" : null;
  if (!story && run.end !== "not_compiled") lack = isTooLarge ? "too_large" : "unreadable";
  return {
    run,
    input,
    judgement: findings?.judgement ?? null,
    story,
    lack,
    puzzle,
    problem,
    hasOwnBoard: Boolean(ownInput),
  };
}
