// Marks a class: tests each program in a sandbox of its own, and keeps what came of it.
import { batch, signal } from "@preact/signals-core";
import { LANGUAGES } from "../languages/index.js";
import { testProgram } from "../model/testing.js";
import { builtInOf, OWN } from "../problems.js";
import { MOST_FILES, readClass } from "./class-files.js";
import { runTests } from "./comparing.js";
import { makeTests } from "./job.js";

/** @import { MadeTests, ProblemName, StressReport, Tests } from "../../../../pkg/curlmaze.js" */
/** @import { Engine } from "../../../core/engine/index.js" */
/** @import { Problem } from "../../../core/state/notices.js" */
/** @import { Means } from "../model/recording.js" */
/** @import { Outcome } from "../model/session.js" */
/** @import { Complaint } from "../sandbox/protocol.js" */
/** @import { Brought } from "./brought.js" */
/** @import { Submission } from "./class-files.js" */
/** @import { Job } from "./job.js" */
/**
 * @typedef {(Outcome & { type: "compared" | "obstacle" | "problem" })
 *   | { type: "test", report: StressReport, complaints: Complaint[] }
 *   | { type: "too_long" | "elsewhere" }} Result
 */
/** @typedef {Submission & { result: Result }} Row */

/** A class is marked for its answers and not for its speed, and a program that hangs should cost little. */
const MARKING = { duration: 300, timeLimit: 2000, isTimed: false };
/** Not that of homework, whose tests a student can read. */
const MARKING_SEED = 1000;

/**
 * @param {Submission} submission
 * @param {ProblemName | Tests} task
 * @param {Means} means
 * @returns {Promise<Result>}
 */
async function resultOf({ language, source }, task, means) {
  if (source === null) return { type: "too_long" };
  if (!language || !LANGUAGES[language].runner) return { type: "elsewhere" };
  if (typeof task !== "string") return runTests({ language, source }, task, means);
  const tested = await testProgram({ language, source }, task, means, MARKING);
  if (tested.obstacle) return { type: "obstacle", obstacle: tested.obstacle };
  return { type: "test", ...tested };
}

export class Marking {
  #problem = signal("");
  #files = signal(/** @type {{ submissions: Submission[], others: string[] }} */ ({ submissions: [], others: [] }));
  /** For each task, so that a change of problem shows no stale mark and loses none. */
  #results = signal(/** @type {Record<string, Map<Submission, Result>>} */ ({}));
  #made = signal(/** @type {Record<string, MadeTests>} */ ({}));
  #waiting = signal(0);
  #refusal = signal(/** @type {Problem | null} */ (null));
  #brought;
  #engine;

  /**
   * @param {Brought} brought
   * @param {Engine} engine
   * @param {Job} job
   */
  constructor(brought, engine, job) {
    this.#brought = brought;
    this.#engine = engine;
    /** @readonly */
    this.job = job;
  }

  /** Its key, or "" until one is chosen. */
  get problem() {
    return this.#problem.value;
  }

  /** All that a mark depends on, but its program. */
  get #task() {
    const { sample, corrected, agreement, reference, generator } = this.#brought.own.sheet;
    return this.problem === OWN ? JSON.stringify([sample, corrected, agreement, reference, generator]) : this.problem;
  }

  get files() {
    return this.#files.value;
  }

  /** @returns {Row[]} those marked so far */
  get rows() {
    const results = this.#results.value[this.#task];
    return this.files.submissions.flatMap((submission) => {
      const result = results?.get(submission);
      return result ? [{ ...submission, result }] : [];
    });
  }

  /** How many are done with. Earlier marks stay on show while they are being made again, and do not count. */
  get done() {
    return this.job.state?.phase === "busy" ? this.files.submissions.length - this.#waiting.value : this.rows.length;
  }

  /** The tests that the visitor's own problem was marked on. */
  get made() {
    return this.#made.value[this.#task];
  }

  /** Why the last files were not taken. */
  get refusal() {
    return this.#refusal.value;
  }

  get canMark() {
    return this.files.submissions.length > 0 && this.#isKnown(this.problem);
  }

  /** @param {string} key */
  #isKnown(key) {
    return key === OWN ? this.#brought.own.isReady : Boolean(builtInOf(key) ?? this.#brought.homework(key));
  }

  /** @param {string} key that of homework which this browser lacks is not taken */
  choose(key) {
    if (key === this.problem || (key !== OWN && !this.#isKnown(key))) return;
    this.job.cancel();
    this.#problem.value = key;
  }

  /**
   * They join the class. One with an earlier file's name may be another student's, so both stay if they differ.
   * @param {File[]} files
   */
  async take(files) {
    try {
      const { submissions, others, homework } = await readClass(files, this.#engine);
      if (homework) this.choose(this.#brought.keep(await this.#engine.run("decodeHomework", [homework])));
      else if (submissions.length === 0) throw { code: "no_programs" };
      const kept = this.files.submissions;
      const added = submissions.filter(
        (one) => !kept.some((old) => old.file === one.file && old.source === one.source),
      );
      if (kept.length + added.length > MOST_FILES) throw { code: "too_many_files", details: { limit: MOST_FILES } };
      this.#hold([...kept, ...added], [...new Set([...this.files.others, ...others])]);
    } catch (problem) {
      this.#refusal.value = /** @type {Problem} */ (problem);
    }
  }

  /** For another class. */
  clear() {
    this.#hold([], []);
    this.#results.value = {};
  }

  /**
   * @param {Submission[]} submissions
   * @param {string[]} others
   */
  #hold(submissions, others) {
    batch(() => {
      this.job.cancel();
      [this.#files.value, this.#refusal.value] = [{ submissions, others }, null];
    });
  }

  /** Those that have no mark yet, or else all of them again. */
  mark() {
    const [{ problem }, task, { own }] = [this, this.#task, this.#brought];
    const unmarked = this.files.submissions.filter((submission) => !this.#results.value[task]?.has(submission));
    const submissions = unmarked.length > 0 ? unmarked : this.files.submissions;
    const languages = [
      ...submissions.flatMap(({ language }) => language ?? []),
      ...(problem === OWN ? own.languages : []),
    ];
    [this.#waiting.value, this.#refusal.value] = [submissions.length, null];
    return this.job.start(languages, async (means) => {
      const made = problem === OWN && (await makeTests(own, means, { seed: MARKING_SEED }));
      if (made) this.#made.value = { ...this.#made.value, [task]: made };
      const tests = made ? made.tests : (builtInOf(problem) ?? this.#brought.homework(problem)?.task.tests);
      if (!tests) return;
      for (const submission of submissions) {
        const runner = means.runner.another();
        const result = await resultOf(submission, tests, { ...means, runner }).catch(
          (problem) => /** @type {Result} */ ({ type: "problem", problem }),
        );
        runner.close({ keepsCompilers: true });
        means.task.signal.throwIfAborted();
        const results = new Map(this.#results.value[task]).set(submission, result);
        this.#results.value = { ...this.#results.value, [task]: results };
        this.#waiting.value -= 1;
      }
    });
  }
}
