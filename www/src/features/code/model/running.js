// Run my program: finds what the program wants to be given, and runs it on that.
import { PROBLEM_NAMES, usualProblemOf } from "../problems.js";
import { FEWEST_TELLING_CELLS } from "../trace/habits.js";
import { interpretOn } from "../trace/interpret.js";
import { outcomeAlone } from "./alone.js";
import { findCall, isOnlyFunction, withCall } from "./calling.js";
import { caseOf, sampleOf } from "./cases.js";
import { holdsBoard, identify, trySample } from "./identify.js";
import { outcomeOnBoard } from "./on-board.js";
import { confirm, judge, record, TIME_LIMIT_MS } from "./recording.js";

/** @import { Judgement, Listing, ProblemName, Puzzle, RouteJudgement } from "../../../../pkg/curlmaze.js" */
/** @import { Source } from "../run/runner.js" */
/** @import { Run } from "../sandbox/protocol.js" */
/** @import { Corrections } from "../trace/interpret.js" */
/** @import { Story } from "../trace/story.js" */
/** @import { Callable } from "./calling.js" */
/** @import { Case } from "./cases.js" */
/** @import { Identity } from "./identify.js" */
/** @import { Lack, Means, Recording } from "./recording.js" */
/** @typedef {Callable & Pick<Listing, "input"> & { problem: string }} Entry a program, with what its author has said of it */
/**
 * Why a run is not judged. With any of these, a crash is not held against the program either.
 * @typedef {"needs_input" | "resembles" | "own_input" | "not_held" | "call" | "no_grid" | "no_maze" | "no_goal" | "stops_short" | "unread" | "compared"} Doubt
 */
/**
 * @typedef {object} RunOutcome
 * @property {Run} run
 * @property {string} input
 * @property {ProblemName | null} problem in whose form that is
 * @property {Puzzle | null} puzzle that the steps are shown on
 * @property {boolean} isOwn whether the puzzle was taken from the program
 * @property {boolean} isLegal whether the input keeps the problem's promises
 * @property {Doubt | null} doubt
 * @property {Judgement | null} judgement
 * @property {RouteJudgement | null} route the verdict on a route through its own maze
 * @property {number} [shortest] how many steps a route through that needs
 * @property {Story | null} story
 * @property {Lack | null} lack
 * @property {(corrections: Corrections, means: Means) => Promise<RunOutcome>} correct tells the same run again
 * @property {Partial<Listing>} [found] what has been found out, to be kept with the program
 * @property {{ expected: string, isSame: boolean }} [beside] what a reference prints for the same input
 * @property {string} [madeUp] the input or the call that it was given, which is offered for editing
 */
/** @typedef {Awaited<ReturnType<typeof runFirst>>} FirstRun */

/** @type {(entry: Entry) => ProblemName | null} */
const chosenProblemOf = ({ problem }) => PROBLEM_NAMES.find((name) => name === problem) ?? null;

/** @param {Run} run */
const hasNotBegun = ({ end, hasRead }) => end === "not_compiled" || (end === "lacking" && !hasRead);

/**
 * @param {Source} program
 * @param {string} input
 * @param {Doubt | null} doubt
 * @param {Means} means
 * @param {Run} [overdue] a run that is out of time whatever the input, and need not be waited for again
 */
export async function runAlone(program, input, doubt, means, overdue) {
  const recording = await record(program, { input, board: null, timeLimit: overdue && TIME_LIMIT_MS }, means);
  // It may draw its maze at random, so the output has to be from the same run as the grid.
  const run =
    recording?.run.end === "finished"
      ? recording.run
      : (overdue ?? (await confirm(program, input, recording?.run, means)));
  return outcomeAlone(
    program.source,
    input,
    { recording, run, doubt: run.hasRead === false && doubt !== "call" && doubt !== "compared" ? null : doubt },
    means,
  );
}

/**
 * @param {Source} program
 * @param {Case} given
 * @param {{ recording?: Recording | null, doubt?: Doubt | null, isTyped?: boolean }} known
 * @param {Means} means
 */
export async function runOnBoard(program, given, { recording, doubt = null, isTyped = false }, means) {
  const { input, puzzle } = given;
  recording ??= await record(program, { input, board: puzzle.board }, means);
  const early = recording && (await judge(recording.run, given, means));
  const run = early?.isAccepted && recording ? recording.run : await confirm(program, input, recording?.run, means);
  const judgement = early?.isAccepted ? early : await judge(run, given, means);
  const { cells } = puzzle.board;
  const trial =
    cells.length < FEWEST_TELLING_CELLS || !cells.includes(1) ? await trySample(program, given.problem, means) : null;
  return outcomeOnBoard(
    program.source,
    given,
    { recording, run, judgement, doubt, isTyped, known: trial?.told ?? null },
    means,
  );
}

/**
 * A first run, on the input that is likeliest to be wanted.
 * @param {Entry} entry
 * @param {Puzzle} puzzle
 * @param {Means} means
 */
async function runFirst(entry, puzzle, means) {
  const problem = chosenProblemOf(entry) ?? usualProblemOf(puzzle.kind);
  const given = (await caseOf(entry, puzzle, problem, means)) ?? (await sampleOf(problem, means));
  const recording = await record(entry, { input: given.input, board: given.puzzle.board }, means);
  // Its steps may have been cut off before it came to read.
  const isTelling = recording?.survey && (recording.run.end !== "cut" || recording.run.hasRead);
  const run = isTelling ? recording.run : await confirm(entry, given.input, recording?.run, means);
  // A run that had to be killed tells nothing.
  return { given, recording, run, hasRead: run.hasRead ?? recording?.run.hasRead };
}

/**
 * A right answer to the chosen problem spares the trial of all of them.
 * @param {Entry} entry
 * @param {FirstRun} first
 * @param {Means} means
 * @returns {Promise<Identity | null>}
 */
async function identityOf(entry, { given, recording, run }, means) {
  const chosen = chosenProblemOf(entry);
  const isRight = chosen && recording?.survey && (await judge(run, given, means))?.isAccepted;
  const told = isRight && recording.survey && (await interpretOn(recording.survey, entry.source, given.puzzle));
  return chosen && told && holdsBoard(told) ? { problem: chosen, fit: "solves" } : identify(entry, chosen, means);
}

/**
 * For a program that takes a problem's input.
 * @param {Entry} entry
 * @param {Puzzle} puzzle
 * @param {Identity} identity
 * @param {FirstRun} first
 * @param {Means} means
 * @returns {Promise<RunOutcome | null>}
 */
async function runAs(entry, puzzle, { problem, fit, sample }, first, means) {
  const [ownInput, isChosen] = [entry.input ?? null, problem === chosenProblemOf(entry)];
  const suited = await caseOf(entry, puzzle, problem, means);
  if (ownInput !== null && (!suited || fit === "reads")) return runAlone(entry, ownInput, "own_input", means);
  if (!suited && isChosen) return null;
  // A board that breaks a problem's promises is run only for someone who has chosen both.
  const isWanted = ownInput !== null || isChosen || (suited?.isLegal && !sample);
  const given = suited && isWanted ? suited : (sample ?? (await sampleOf(problem, means)));
  const found = { problem: fit === "solves" ? problem : "" };
  if (fit === "reads")
    return { ...(await runAlone(entry, given.input, "own_input", means)), found, madeUp: given.input };
  const recording = given.input === first.given.input ? first.recording : null;
  const known = { recording, doubt: fit === "solves" ? null : fit, isTyped: ownInput !== null };
  return { ...(await runOnBoard(entry, given, known, means)), found };
}

/**
 * Null if the program reads the chosen problem's input, and the board on show cannot be one.
 * @param {Entry} entry
 * @param {Puzzle} puzzle the one on show
 * @param {Means} means
 * @returns {Promise<RunOutcome | null>}
 */
export async function runProgram(entry, puzzle, means) {
  const ownInput = entry.input ?? null;
  if (isOnlyFunction(entry)) {
    const call = ownInput ?? (await findCall(entry, puzzle, means));
    return { ...(await runAlone(withCall(entry, call), "", "call", means)), madeUp: call };
  }
  const first = await runFirst(entry, puzzle, means);
  const overdue = first.run.end === "timed_out" && first.run.hasRead === false ? first.run : undefined;
  if (first.hasRead === false || hasNotBegun(first.run)) return runAlone(entry, ownInput ?? "", null, means, overdue);
  const identity = await identityOf(entry, first, means);
  if (identity) return runAs(entry, puzzle, identity, first, means);
  if (ownInput !== null) return runAlone(entry, ownInput, "own_input", means);
  return outcomeAlone(entry.source, first.given.input, { ...first, doubt: "needs_input" }, means);
}
