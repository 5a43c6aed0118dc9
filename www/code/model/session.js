// What Code mode is doing with one document's program, and what came of it last.
import { batch, signal } from "@preact/signals-core";
import { sameBoard } from "../../model/board.js";
import { PROBLEMS } from "../../model/problems.js";
import { Scoped } from "../../model/scoped.js";
import { LANGUAGES } from "../languages.js";
import { Draft } from "./draft.js";
import { runProgram } from "./running.js";
import { testProgram } from "./testing.js";

/** @import { ProblemName, RunRequest, StressReport } from "../../pkg/curlmaze.js" */
/** @import { BoardDocument } from "../../model/document.js" */
/** @import { Problem } from "../../model/notices.js" */
/** @import { Complaint, Run } from "../../sandbox/protocol.js" */
/** @import { Stage } from "../run/runner.js" */
/** @import { Means, RunOutcome } from "./running.js" */
/** @import { Sessions } from "./sessions.js" */
/**
 * @typedef {({ type: "run" } & RunOutcome)
 *   | { type: "test", report: StressReport, complaints: Complaint[] }
 *   | { type: "not_compiled", run: Run }
 *   | { type: "question", bytes: number, agree: () => void }
 *   | { type: "refusal", reason: "empty" | "elsewhere" | "unfinished" | "unsuited" }
 *   | { type: "problem", problem: Problem }} Outcome
 */
/** @typedef {{ stage: Stage, request?: RunRequest, stop: AbortController }} Work `request` is the test's present one */

/** A download of more than this is asked about first. */
const SMALL_DOWNLOAD = 10_000_000;

export class Session {
  #doc;
  #sessions;
  #work = signal(/** @type {Work | null} */ (null));
  /** @type {Scoped<{ outcome: Outcome, revision: number } | null>} */
  #last;
  /** @type {Scoped<StressReport["finding"]>} */
  #failure;

  /**
   * @param {BoardDocument} doc
   * @param {Sessions} sessions
   */
  constructor(doc, sessions) {
    this.#doc = doc;
    this.#sessions = sessions;
    this.#last = new Scoped(
      () => doc.editor.version,
      /** @type {{ outcome: Outcome, revision: number } | null} */ (null),
    );
    this.#failure = new Scoped(() => doc.editor.version, /** @type {StressReport["finding"]} */ (null));
    /** @readonly */
    this.draft = new Draft(doc);
  }

  get work() {
    return this.#work.value;
  }

  /** A verdict stays while the program is being mended, but nothing else does. */
  get outcome() {
    const outcome = this.#last.value?.outcome ?? null;
    return this.isStale && !["run", "test", "not_compiled"].includes(outcome?.type ?? "") ? null : outcome;
  }

  /** Whether the program has changed since the outcome. */
  get isStale() {
    return this.#last.value !== null && this.#last.value.revision !== this.#doc.program.revision;
  }

  /** What a test found, if this board is the one that it failed on. Its input may hold other boards before this. */
  get failure() {
    return this.#failure.value;
  }

  /** Where the compiler or the runtime points, in the program as it is now. */
  get complaints() {
    const { outcome, isStale } = this;
    if (isStale || !outcome) return [];
    if (outcome.type === "test") return outcome.complaints;
    if (!("run" in outcome)) return [];
    const story = outcome.type === "run" && outcome.lack === null ? outcome.story : null;
    // A trap in C has no line, but the last step has.
    return outcome.run.complaints.map((one) => ({
      ...one,
      line: one.line ?? (story?.at(story.steps).line || undefined),
    }));
  }

  run() {
    return this.#begin((means) => this.#run(means));
  }

  test() {
    return this.#begin(async (means) => {
      const tested = await testProgram(this.draft.listing, means, (request) => this.#report({ request }));
      if ("report" in tested) return { type: "test", ...tested };
      // A program with a board of its own can be tested only on that.
      return tested.unfit.end === "not_compiled" ? { type: "not_compiled", run: tested.unfit } : this.#run(means);
    });
  }

  cancel() {
    this.#work.peek()?.stop.abort();
    this.#work.value = null;
  }

  dismiss() {
    this.#last.value = null;
  }

  /** Opens the board on which the test failed, and runs the program there. */
  async stepThroughFailure() {
    const finding = this.outcome?.type === "test" ? this.outcome.report.finding : null;
    const puzzle = finding?.judgement.puzzles.at(finding.judgement.smallestWrong ?? -1);
    if (!finding || !puzzle) return;
    const next = this.#sessions.moveTo(puzzle, this.draft.listing);
    next.#failure.value = finding;
    await next.run();
  }

  /**
   * If the board on show cannot be that problem's input, the program moves to one that can.
   * @param {ProblemName} problem
   */
  async chooseProblem(problem) {
    const { engine, workspace, notices } = this.#sessions.services;
    const isSameKind = PROBLEMS[problem] === this.#doc.type.kind;
    if (isSameKind) this.#doc.program.change({ problem });
    try {
      const { puzzle } = (isSameKind ? this.#doc : workspace.documentOf(PROBLEMS[problem])).editor;
      const suits = (await engine.reader.call("problemInput", [puzzle.board, { problem }])) !== null;
      if (suits && isSameKind) return;
      const board = suits ? puzzle : await engine.reader.call("samplePuzzle", [problem]);
      if (board && workspace.document === this.#doc) this.#sessions.moveTo(board, { ...this.draft.listing, problem });
    } catch (thrown) {
      notices.report(thrown);
    }
  }

  /**
   * @param {(means: Means) => Promise<Outcome>} work
   * @param {boolean} isDownloadAgreed
   */
  async #begin(work, isDownloadAgreed = false) {
    const { runner, services } = this.#sessions;
    const [{ language, source }, { revision }, { version }] = [this.draft, this.#doc.program, this.#doc.editor];
    this.cancel();
    if (services.notices.current?.phrase?.[0] === "program.replaced") services.notices.dismiss();
    const stop = new AbortController();
    const task = {
      signal: stop.signal,
      onStage: (/** @type {Stage} */ stage) => stop.signal.aborted || this.#report({ stage }),
    };

    /** @type {() => Promise<Outcome>} */
    const attempt = async () => {
      if (!source.trim()) return { type: "refusal", reason: "empty" };
      if (!LANGUAGES[language].extension) return { type: "refusal", reason: "elsewhere" };
      const bytes = isDownloadAgreed ? 0 : await runner.downloadFor(language, stop.signal);
      if (bytes > SMALL_DOWNLOAD) return { type: "question", bytes, agree: () => this.#begin(work, true) };
      return work({ engine: services.engine, runner, task });
    };
    this.#work.value = { stage: { name: "running" }, stop };
    const outcome = await attempt().catch((problem) => /** @type {Outcome} */ ({ type: "problem", problem }));
    if (stop.signal.aborted) return;
    batch(() => {
      this.#work.value = null;
      if (version === this.#doc.editor.version) this.#conclude(outcome, revision);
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
    const [{ listing }, { puzzle }] = [this.draft, this.#doc.editor];
    const { problem } = listing;
    const input =
      this.failure?.input ?? (await means.engine.reader.call("problemInput", [puzzle.board, { problem }], means.task));
    if (input === null)
      return { type: "refusal", reason: puzzle.board.start && puzzle.board.goal ? "unsuited" : "unfinished" };
    const outcome = await runProgram(listing, { puzzle, input }, means);
    return outcome.run.end === "not_compiled"
      ? { type: "not_compiled", run: outcome.run }
      : { type: "run", ...outcome };
  }

  /**
   * @param {Outcome} outcome
   * @param {number} revision of the program that it is about
   * @returns {void}
   */
  #conclude(outcome, revision) {
    const { program, editor, type } = this.#doc;
    const isCurrent = revision === program.revision;
    if (outcome.type === "run" && outcome.hasOwnBoard && isCurrent) {
      const { puzzle, problem } = outcome;
      if (puzzle.kind !== type.kind || !sameBoard(puzzle.board, editor.board)) {
        const next = this.#sessions.moveTo(puzzle, { ...this.draft.listing, problem });
        return next.#conclude(outcome, next.#doc.program.revision);
      }
    }
    this.#last.value = { outcome, revision };
    const story = outcome.type === "run" && isCurrent ? outcome.story : null;
    program.show(story);
    if (story && outcome.type === "run")
      program.timeline.seek(outcome.run.end === "crashed" && !outcome.lack ? story.steps : story.opening);
  }
}
