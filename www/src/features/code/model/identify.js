// Finds which problem a program solves, by trying it on each. Nothing is judged without this evidence.
import { sameCell } from "../../../core/document/board.js";
import { PROBLEM_NAMES } from "../problems.js";
import { interpretOn } from "../trace/interpret.js";
import { goesOn, stepsBetween } from "../trace/visits.js";
import { sampleOf } from "./cases.js";
import { judge, record, runPlainly } from "./recording.js";

/** @import { ProblemName } from "../../../../pkg/curlmaze.js" */
/** @import { Source } from "../run/runner.js" */
/** @import { Interpretation } from "../trace/interpret.js" */
/** @import { Case } from "./cases.js" */
/** @import { Means } from "./recording.js" */
/**
 * It "solves" a problem if it is beyond doubt an attempt at it, right or wrong. It "resembles" one that it takes
 * the input of, and gives some answer to. It only "reads" one whose board it holds.
 * @typedef {{ problem: ProblemName, fit: "solves" | "resembles" | "reads", sample?: Case }} Identity
 */

const PROBES = { most: 16, strikes: 2, share: 0.75, timeLimit: 800 };
/** A search that goes to fewer cannot show which rules it keeps. */
const FEWEST_CELLS = 5;
/** Many exercises share the input of these, so to take it shows little. */
const COMMON_FORMS = ["route", "marks"];
/** Whoever reads only the beginning of a longer form has not chosen it, so the shortest are tried first. */
const IN_ORDER_OF_TRIAL = /** @type {ProblemName[]} */ (["route", ...PROBLEM_NAMES]);

/** @type {Map<ProblemName, string[]>} they take longer to make than to run */
const fixedInputs = new Map();

/**
 * How it does on the problem's fixed inputs. Null if it takes no input at all.
 * @param {Source} program
 * @param {ProblemName} problem
 * @param {Means} means
 */
async function probe(program, problem, means) {
  const inputs = fixedInputs.get(problem) ?? (await means.engine.run("testInputs", [{ problem }], means.task));
  fixedInputs.set(problem, inputs);
  const rightAnswers = [];
  let [cases, explained, strikes] = [0, 0, 0];
  for (const input of inputs.slice(0, PROBES.most)) {
    const run = await runPlainly(program, input, means, PROBES.timeLimit);
    if (run.hasRead === false || run.end === "not_compiled") return null;
    const {
      rulings = [],
      mistakes = [],
      remarks = [],
      isAnswered = false,
    } = (await judge(run, { problem, input }, means)) ?? {};
    // A program that prints its input back has so many numbers that some are right by chance.
    const isEcho = remarks.some(({ code }) => code === "too_many");
    const right = rulings.filter(({ isWrong, actual }) => !isWrong && actual !== null && !isEcho);
    rightAnswers.push(...right.map(({ expected }) => expected));
    cases += Math.max(1, rulings.length);
    explained += isAnswered && mistakes.length > 0 ? rulings.length : right.length;
    if (!isAnswered) strikes += run.end === "timed_out" && rightAnswers.length === 0 ? PROBES.strikes : 1;
    if (strikes >= PROBES.strikes) break;
  }
  // One answer to all is right now and then, by chance.
  const isOftenRight = new Set(rightAnswers).size > 2;
  return {
    isOftenRight,
    isMostlyRight: isOftenRight && rightAnswers.length >= PROBES.share * cases,
    isAnAttempt: isOftenRight || explained >= PROBES.share * cases,
  };
}

/** @param {Interpretation} told */
export const holdsBoard = ({ ground }) => ground !== null && ground.walls.length > 0;

/**
 * Whether its search sets out from an end, and moves as the puzzle allows.
 * @param {Interpretation} told
 */
function keepsTheRules({ puzzle, search }) {
  if (!puzzle) return false;
  const { start, goal, cells, width } = puzzle.board;
  const expanded = search.visits.filter(goesOn);
  const isFromEnd = [start, goal].some((end) => sameCell(end, search.visits[0]?.cell ?? null));
  const isWalked = expanded.every(
    ({ cell, parent }) => !cells[cell.row * width + cell.col] && (!parent || stepsBetween(cell, parent.cell) <= 1),
  );
  return isFromEnd && (puzzle.kind === "curling" || (isWalked && expanded.length >= FEWEST_CELLS));
}

/**
 * A recorded run on a sample board of the problem: one that the program holds, if it holds any.
 * @param {Source} program
 * @param {ProblemName} problem
 * @param {Means} means
 */
export async function trySample(program, problem, means) {
  let first = null;
  // One that mixes up the height and the width holds only a square board.
  for (const mustBeSquare of [false, true]) {
    const sample = await sampleOf(problem, means, mustBeSquare);
    const { puzzle, input } = sample;
    const recording = await record(program, { input, board: puzzle.board, timeLimit: PROBES.timeLimit }, means);
    const told = recording?.survey && (await interpretOn(recording.survey, program.source, puzzle));
    const trial = told ? { told, sample, recorded: recording.run } : null;
    if (told && holdsBoard(told)) return trial;
    first ??= trial;
  }
  return first;
}

/**
 * For a problem that it is not mostly right on.
 * @param {Source} program
 * @param {ProblemName} problem
 * @param {{ isChosen: boolean, isOftenRight: boolean, isAnAttempt: boolean }} known
 * @param {Means} means
 * @returns {Promise<Identity | null>}
 */
async function fitOf(program, problem, { isChosen, isOftenRight, isAnAttempt }, means) {
  const trial = await trySample(program, problem, means);
  // It may keep its walls in a set, or as bits.
  if (!trial || !holdsBoard(trial.told))
    return isOftenRight ? { problem, fit: isChosen ? "solves" : "resembles" } : null;
  // Its author has said which problem it is, and it takes that input.
  if (isChosen) return { problem, fit: "solves" };
  const { told, sample, recorded } = trial;
  const run = recorded.end === "cut" ? await runPlainly(program, sample.input, means, PROBES.timeLimit) : recorded;
  const judgement = await judge(run, sample, means);
  // It may be an attempt that fails before it answers.
  if (!judgement)
    return keepsTheRules(told) && !COMMON_FORMS.includes(problem) ? { problem, fit: "resembles", sample } : null;
  const isItsOwn = (isAnAttempt && !COMMON_FORMS.includes(problem)) || (problem === "curling" && told.search.slides);
  if (!judgement.isAnswered || !keepsTheRules(told))
    return { problem, fit: judgement.isAnswered && isItsOwn ? "resembles" : "reads", sample };
  return isItsOwn && judgement.remarks.length === 0
    ? { problem, fit: "solves" }
    : { problem, fit: "resembles", sample };
}

/** @type {(program: Source, chosen: ProblemName | null, means: Means) => Promise<Identity | null>} */
async function tryEach(program, chosen, means) {
  const attempts = new Map();
  for (const problem of new Set([...(chosen ? [chosen] : []), ...IN_ORDER_OF_TRIAL])) {
    const probed = await probe(program, problem, means);
    if (!probed || probed.isMostlyRight) return probed && { problem, fit: "solves" };
    attempts.set(problem, probed);
  }
  const found = [];
  for (const [problem, probed] of attempts) {
    const identity = await fitOf(program, problem, { ...probed, isChosen: problem === chosen }, means);
    if (identity?.fit === "solves") return identity;
    if (identity) found.push(identity);
  }
  return found.find(({ fit }) => fit === "resembles") ?? found[0] ?? null;
}

/** One program is run many times over. */
let last = { key: "", identity: /** @type {Identity | null} */ (null) };

/**
 * Null if it takes the input of no problem.
 * @type {typeof tryEach}
 */
export async function identify(program, chosen, means) {
  const keyOf = (/** @type {ProblemName | null} */ problem) =>
    JSON.stringify([program.language, program.source, problem]);
  const isKnown =
    last.key === keyOf(chosen) ||
    (last.key === keyOf(null) && last.identity?.fit === "solves" && last.identity.problem === chosen);
  if (!isKnown) last = { key: keyOf(chosen), identity: await tryEach(program, chosen, means) };
  return last.identity;
}
