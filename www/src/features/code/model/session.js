// What Code mode is doing with one document's program, and what came of it last.
import { batch, computed, signal } from "@preact/signals-core";
import { sameBoard } from "../../../core/document/board.js";
import { Scoped } from "../../../core/state/scoped.js";
import { LANGUAGES } from "../languages/index.js";
import { compare, runBeside } from "../own/comparing.js";
import { OWN, PROBLEM_NAMES } from "../problems.js";
import { questionFor } from "../run/question.js";
import { phrase, t } from "../words.js";
import { isOnlyFunction } from "./calling.js";
import { puzzleFor } from "./cases.js";
import { Choosing } from "./choosing.js";
import { Draft, isSmallEdit, MOST_SOURCE_BYTES } from "./draft.js";
import { identify } from "./identify.js";
import { runOnBoard, runProgram } from "./running.js";
import { stepperOf } from "./stepper.js";
import { failingPuzzleOf, testProgram } from "./testing.js";
import { wallsOf } from "./walls.js";

/** @import { Judgement, Listing, ProblemName, Puzzle, RunRequest, StressReport } from "../../../../pkg/curlmaze.js" */
/** @import { BoardDocument } from "../../../core/document/document.js" */
/** @import { Services } from "../../../core/services.js" */
/** @import { Problem } from "../../../core/state/notices.js" */
/** @import { LanguageName } from "../languages/index.js" */
/** @import { Brought } from "../own/brought.js" */
/** @import { Compared } from "../own/comparing.js" */
/** @import { Obstacle } from "./requests.js" */
/** @import { Runner, Stage } from "../run/runner.js" */
/** @import { Complaint } from "../sandbox/protocol.js" */
/** @import { Corrections } from "../trace/interpret.js" */
/** @import { Means } from "./recording.js" */
/** @import { RunOutcome } from "./running.js" */
/**
 * A run has a `diagnosis` if a test of the same program has led to it.
 * @typedef {({ type: "run", diagnosis: Judgement | null, corrected?: Corrected } & RunOutcome)
 *   | { type: "test", report: StressReport, complaints: Complaint[], puzzle: Puzzle, found: Partial<Listing> }
 *   | ({ type: "compared" } & Compared)
 *   | { type: "not_compiled", complaints: Complaint[] }
 *   | { type: "obstacle", obstacle: Obstacle }
 *   | { type: "question", language: LanguageName, bytes: number, agree: () => void }
 *   | { type: "refusal", reason: "empty" | "elsewhere" | "unfinished" | "unsuited" | "own_unfinished" | "homework_gone" }
 *   | { type: "problem", problem: Problem }} Outcome
 */
/** @typedef {{ corrections: Corrections, source: string, step?: number }} Corrected for that program, at that step */
/** @typedef {{ stage: Stage, request?: RunRequest, stop: AbortController }} Work `request` is the test's present one */
/** @typedef {{ input: string, judgement: Judgement, revision: number }} Failure its input may hold other boards before this one */
/**
 * @typedef {object} Own
 * @property {Pick<Runner, "run" | "downloadFor">} runner
 * @property {Brought} brought
 * @property {(puzzle: Puzzle, program: Listing, isOwn?: boolean) => Session} open shows a new document
 */

/** These stay while the program is being mended. */
const VERDICTS = ["run", "test", "compared", "not_compiled"];

/**
 * A line past the program's last is one of the call that was made up for it.
 * @type {(line: number, source: string) => boolean}
 */
const isInCall = (line, source) => line > source.trimEnd().split("\n").length;

export class Session {
  #doc;
  #services;
  #work = signal(/** @type {Work | null} */ (null));
  /** @type {Scoped<{ outcome: Outcome, revision: number } | null>} */
  #last;
  /** @type {Scoped<Failure | null>} what a test found, if this is the board that it failed on */
  #failure;
  #isOnlyFunction = computed(() => isOnlyFunction(this.#entry));

  /**
   * @param {BoardDocument} doc
   * @param {Services & Own} services
   */
  constructor(doc, services) {
    this.#doc = doc;
    this.#services = services;
    /** @readonly */
    this.draft = new Draft(doc);
    /** @readonly */
    this.choosing = new Choosing(doc, this.draft, services);
    /** @readonly */
    this.stepper = stepperOf(doc);
    this.#last = new Scoped(() => doc.editor.version, null);
    this.#failure = new Scoped(() => `${doc.editor.version} ${this.draft.problem}`, null);
  }

  get #entry() {
    return { ...this.draft.listing, problem: this.draft.problem ?? "", caller: LANGUAGES[this.draft.language].caller };
  }

  /** The key of its problem, if a reference's answers take the place of the checker's. */
  get #compared() {
    return this.draft.problem ? null : this.draft.brought;
  }

  get work() {
    return this.#work.value;
  }

  get outcome() {
    const outcome = this.#last.value?.outcome;
    return outcome && (!this.isStale || VERDICTS.includes(outcome.type)) ? outcome : null;
  }

  /** Whether the program has changed since the outcome. */
  get isStale() {
    return this.#last.value !== null && this.#last.value.revision !== this.#doc.program.revision;
  }

  /** Whether the program is only a function, so that its input is the line that calls it. */
  get isOnlyFunction() {
    return this.#isOnlyFunction.value;
  }

  /** Whether the last run has found no input that the program takes. */
  get needsInput() {
    return this.outcome?.type === "run" && this.outcome.doubt === "needs_input" && !this.isStale;
  }

  /** Where the compiler or the runtime points, in the program as it is now. */
  get complaints() {
    const { outcome, isStale } = this;
    if (isStale || !outcome) return [];
    if (outcome.type !== "run") return "complaints" in outcome ? outcome.complaints : [];
    // A trap in C has no line, but the last step has.
    const { story, lack, run } = outcome;
    const lastLine = (!lack && story?.at(story.steps).line) || undefined;
    return run.complaints.map(({ line = lastLine, ...rest }) =>
      line && !isInCall(line, this.draft.source) ? { ...rest, line } : rest,
    );
  }

  async run() {
    const session = (await this.choosing.arrival()) ?? this;
    await session.#begin((means) => session.#run(means));
  }

  async test() {
    const session = (await this.choosing.arrival()) ?? this;
    await session.#begin((means) => session.#test(means));
  }

  /**
   * Tells the last run again, with a guess put right.
   * @param {Corrections} corrections
   */
  async correct(corrections) {
    const { outcome, stepper } = this;
    if (outcome?.type !== "run" || this.isStale) return;
    const all = { ...outcome.corrected?.corrections, ...corrections };
    const corrected = { corrections: all, source: this.draft.source, step: stepper.timeline.step };
    await this.#begin(async (means) => ({ ...outcome, ...(await outcome.correct(all, means)), corrected }));
  }

  /**
   * Runs the program as an attempt at a problem that it only seemed to be meant for.
   * @param {ProblemName} problem
   */
  async judgeAs(problem) {
    if (problem !== this.draft.problem) this.#doc.program.change({ problem });
    await this.run();
  }

  /** An earlier verdict goes too, or it would pass for that of the work that was stopped. */
  cancel() {
    const work = this.#work.peek();
    work?.stop.abort();
    if (work) this.dismiss();
  }

  dismiss() {
    batch(() => {
      this.#work.value = null;
      this.#last.value = null;
      this.stepper.show(null);
    });
  }

  /** @type {Draft["write"]} */
  write(source, inserted) {
    const hadInput = this.draft.input;
    this.draft.write(source, inserted);
    if (hadInput && this.draft.input === null) this.#services.notices.tell(phrase("program.input_dropped"));
  }

  tellTooLong() {
    this.#services.notices.tell(phrase("program.too_long", { limit: MOST_SOURCE_BYTES / 1024 }));
  }

  /** Opens the board on which the test failed, and runs the program there. */
  async stepThroughFailure() {
    const { outcome, draft, isStale } = this;
    if (outcome?.type === "compared") return this.stepThroughInput(draft.listing, outcome);
    const finding = outcome?.type === "test" && outcome.report.finding;
    if (finding) await this.stepThroughFinding(draft.listing, finding, isStale);
  }

  /**
   * @param {Listing} listing
   * @param {Omit<Failure, "revision">} finding
   * @param {boolean} isMended if so, the test no longer speaks of it
   */
  async stepThroughFinding(listing, finding, isMended = false) {
    const puzzle = failingPuzzleOf(finding.judgement);
    if (!puzzle) return;
    const next = this.#services.open(puzzle, { ...listing, input: null });
    next.#failure.value = { ...finding, revision: isMended ? -1 : next.#doc.program.revision };
    await next.run();
  }

  /**
   * Runs a program on the input of a difference, on a board of its own.
   * @param {Listing} listing
   * @param {Partial<Pick<Compared, "report" | "grids">>} compared
   */
  async stepThroughInput(listing, { report, grids }) {
    const puzzle = grids?.at(-1)?.puzzle ?? wallsOf(this.#doc.editor);
    await this.#services.open(puzzle, { ...listing, input: report?.difference?.input ?? null }).run();
  }

  /**
   * @param {(means: Means) => Promise<Outcome>} work
   * @param {boolean} isDownloadAgreed
   */
  async #begin(work, isDownloadAgreed = false) {
    const { runner, engine, brought } = this.#services;
    const { language, source } = this.draft;
    const { revision } = this.#doc.program;
    this.#work.peek()?.stop.abort();
    const stop = new AbortController();
    const { signal } = stop;
    /** @param {Stage} stage */
    const onStage = (stage) => signal.aborted || this.#report({ stage });

    /** @type {() => Promise<Outcome>} */
    const attempt = async () => {
      if (!source.trim()) return { type: "refusal", reason: "empty" };
      if (!LANGUAGES[language].runner) return { type: "refusal", reason: "elsewhere" };
      const others = this.#compared === OWN ? brought.own.languages : [];
      const question = isDownloadAgreed ? null : await questionFor([language, ...others], runner, signal);
      if (question) return { type: "question", ...question, agree: () => this.#begin(work, true) };
      /** @param {RunRequest} request */
      const onRequest = (request) => signal.aborted || this.#report({ request });
      return work({ engine, runner, task: { signal, onStage }, onRequest });
    };
    this.#work.value = { stage: { name: "running" }, stop };
    const outcome = await attempt().catch((problem) => /** @type {Outcome} */ ({ type: "problem", problem }));
    if (signal.aborted) return;
    batch(() => {
      this.#work.value = null;
      this.#conclude(outcome, revision);
    });
  }

  /** @param {Partial<Work>} changes */
  #report(changes) {
    const work = this.#work.peek();
    if (work) this.#work.value = { ...work, ...changes };
  }

  /**
   * @param {Means} means
   * @returns {Promise<Outcome>}
   */
  async #run(means) {
    if (this.#compared) return this.#stayingPut(await runBeside(this.draft.listing, this.#services.brought, means));
    const { listing, problem } = this.draft;
    const puzzle = wallsOf(this.#doc.editor);
    const failure = this.#failure.value;
    const diagnosis = failure?.revision === this.#doc.program.revision ? failure.judgement : null;
    const outcome =
      failure && problem && listing.input === null
        ? await runOnBoard(listing, { puzzle, problem, input: failure.input, isLegal: true }, {}, means)
        : await runProgram(this.#entry, puzzle, means);
    if (!outcome)
      return { type: "refusal", reason: puzzle.board.start && puzzle.board.goal ? "unsuited" : "unfinished" };
    const { end, complaints } = outcome.run;
    if (end === "not_compiled" && !isInCall(complaints[0]?.line ?? 0, listing.source)) return { type: end, complaints };
    return { type: "run", diagnosis, ...outcome, ...(await this.#correctAgain(outcome, means)) };
  }

  /**
   * A board of the right size will do for the steps, and Back then leads to the result that they came from.
   * @param {Outcome} outcome
   * @returns {Outcome}
   */
  #stayingPut(outcome) {
    const { width, height } = this.#doc.editor.board;
    const board = outcome.type === "run" && outcome.puzzle?.board;
    return board && board.width === width && board.height === height ? { ...outcome, puzzle: null } : outcome;
  }

  /**
   * Guesses that have been put right stay so while the program is being mended.
   * @param {RunOutcome} outcome
   * @param {Means} means
   */
  async #correctAgain(outcome, means) {
    const [last, { source }] = [this.#last.value?.outcome, this.draft];
    const earlier = last?.type === "run" ? last.corrected : undefined;
    if (!earlier || !isSmallEdit(earlier.source, source)) return {};
    const { corrections } = earlier;
    return { ...(await outcome.correct(corrections, means)), corrected: { corrections, source } };
  }

  /**
   * @param {Means} means
   * @returns {Promise<Outcome>}
   */
  async #test(means) {
    const { listing } = this.draft;
    if (this.#compared) return compare(listing, this.#services.brought, means);
    const identity = this.isOnlyFunction ? null : await identify(listing, this.draft.problem, means);
    // Any other program can only be run.
    if (identity?.fit !== "solves") {
      const outcome = await this.#run(means);
      if (outcome.type === "run") this.#services.notices.tell(phrase("program.only_run"));
      return outcome;
    }
    const { problem } = identity;
    const shown = wallsOf(this.#doc.editor);
    const puzzle = problem === this.draft.problem ? shown : await puzzleFor(shown, problem, means);
    const tested = await testProgram(listing, problem, means);
    if (tested.obstacle) return { type: "obstacle", obstacle: tested.obstacle };
    return { type: "test", ...tested, puzzle, found: { problem } };
  }

  /**
   * The program moves to the puzzle that the outcome is about, and keeps what has been found out.
   * @param {Outcome} outcome
   * @param {number} revision of the program that it is about
   * @returns {void}
   */
  #conclude(outcome, revision) {
    const { program, editor } = this.#doc;
    const isFresh = revision === program.revision;
    const { puzzle = null, found: learnt = {} } = isFresh && "puzzle" in outcome ? outcome : {};
    const problem = PROBLEM_NAMES.find((name) => name === learnt.problem);
    // Homework stays homework, unless the program turns out to solve another problem.
    const found = this.draft.brought && (!problem || problem === this.draft.problem) ? {} : learnt;
    if (problem && this.draft.problem && problem !== this.draft.problem) {
      this.#services.notices.tell(phrase("program.other_problem", { problem: t(`problem.${problem}`) }));
    }
    if (puzzle && !(puzzle.kind === editor.puzzle.kind && sameBoard(puzzle.board, wallsOf(editor).board))) {
      this.dismiss();
      const next = this.#services.open(puzzle, { ...this.draft.listing, ...found });
      return next.#conclude(outcome, next.#doc.program.revision);
    }
    program.change(found);
    this.#last.value = { outcome, revision: isFresh ? program.revision : revision };
    const run = isFresh && outcome.type === "run" ? outcome : null;
    this.stepper.show(run?.story ?? null);
    if (!run?.story) return;
    const opening = run.run.end === "crashed" && !run.lack ? run.story.steps : run.story.opening;
    this.stepper.timeline.seek(run.corrected?.step ?? opening);
  }
}
