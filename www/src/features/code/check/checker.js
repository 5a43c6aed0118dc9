// Paste its output: an input for a program that is run elsewhere, and what it printed.
import { batch, signal } from "@preact/signals-core";
import { textOf } from "../../../core/engine/texts.js";
import { Lookup } from "../../../core/state/lookup.js";
import { together } from "../../../core/state/removers.js";
import { wallsOf } from "../model/walls.js";
import { PROBLEMS } from "../problems.js";
import { CheckedList } from "./list.js";
import { RouteCheck } from "./route-check.js";
import { phrase } from "./words.js";

/** @import { ProblemName } from "../../../../pkg/curlmaze.js" */
/** @import { Findings } from "../../../core/engine/checking.js" */
/** @import { Services } from "../../../core/services.js" */
/** @import { Notice, Problem } from "../../../core/state/notices.js" */
/** @import { Sessions } from "../model/sessions.js" */
/** @typedef {"board" | `${number}` | "heaviest" | "own"} InputSource a number is that of a test input, from 1 */
/** @typedef {{ problem?: ProblemName, source?: InputSource, own: string, output: string, isChecked?: boolean }} Sheet what has been filled in; the source was chosen for that problem */

/** The heaviest input of any problem has so many cells, and a larger maze would be no fair test. */
const MOST_CELLS = 1_000_000;

export class Checker {
  #services;
  #sessions;
  #sheet = signal(/** @type {Sheet} */ ({ own: "", output: "" }));
  /** A problem that has been chosen, while the program is on its way to a board that suits it. */
  #coming = signal(/** @type {ProblemName | null} */ (null));
  #checking = signal(/** @type {AbortController | null} */ (null));
  #refusal = signal(/** @type {Notice | null} */ (null));
  /** @type {Lookup<string[]>} */
  #tests;
  /** @type {Lookup<string | null>} */
  #made;

  /**
   * @param {Services} services
   * @param {Sessions} sessions
   */
  constructor(services, sessions) {
    const { workspace, engine } = services;
    this.#services = services;
    this.#sessions = sessions;
    /** @readonly */
    this.route = new RouteCheck(services);
    this.#tests = new Lookup(
      () => this.problem,
      ({ signal }) => engine.run("testInputs", [{ problem: this.problem }], { signal }),
    );
    const board = () => `${workspace.document.id} ${workspace.document.editor.version}`;
    this.#made = new Lookup(
      () => `${this.problem} ${this.source === "board" ? board() : this.source}`,
      ({ signal }) => this.#makeInput(signal),
    );
  }

  get problem() {
    return this.#coming.value ?? this.#session.draft.assumedProblem;
  }

  /** @returns {InputSource} */
  get source() {
    const { problem, source } = this.#sheet.value;
    return (problem === this.problem && source) || (this.problem === "marks" ? "board" : "1");
  }

  /** @returns {InputSource[]} */
  get sources() {
    const tests = this.#tests.value?.map((_, index) => /** @type {const} */ (`${index + 1}`)) ?? ["1"];
    return ["board", ...tests, "heaviest", "own"];
  }

  /** Undefined while it is being made, and null if the board cannot be given to this problem. */
  get input() {
    if (this.#coming.value) return undefined;
    if (this.source === "own") return this.#sheet.value.own;
    if (Number(this.source)) return this.#tests.value?.[Number(this.source) - 1];
    return this.#made.isDone ? this.#made.value : undefined;
  }

  get output() {
    return this.#sheet.value.output;
  }

  get isChecking() {
    return this.#checking.value !== null;
  }

  /** Why the last check, or the input, could not be made. */
  get refusal() {
    const problem = this.#tests.problem ?? this.#made.problem;
    return this.#refusal.value ?? (problem && { problem });
  }

  get #session() {
    return this.#sessions.of(this.#services.workspace.document);
  }

  /** An output that has been checked belongs to that input, and is not judged against another. */
  get #freshOutput() {
    return this.#sheet.value.isChecked ? "" : this.output;
  }

  /** @param {ProblemName} problem */
  #boardFor(problem) {
    const { board } = wallsOf(this.#services.workspace.documentOf(PROBLEMS[problem]).editor);
    return board.cells.length <= MOST_CELLS ? board : null;
  }

  /** @param {ProblemName} problem */
  async choose(problem) {
    this.#fill({ output: this.#freshOutput });
    this.#coming.value = problem;
    await this.#session.choosing.chooseProblem(problem);
    if (this.#coming.value === problem) this.#coming.value = null;
  }

  /** @param {InputSource} source */
  chooseSource(source) {
    this.#fill({ problem: this.problem, source, output: this.#freshOutput });
  }

  /** @param {string} own */
  writeInput(own) {
    this.#fill({ problem: this.problem, source: "own", own });
  }

  /** @param {string} output */
  writeOutput(output) {
    this.#fill({ output, isChecked: false });
  }

  /** @param {string | File} source an output that is dropped, chosen or pasted beside its box */
  async receive(source) {
    try {
      this.writeOutput(await textOf(source, this.#services.engine));
    } catch (problem) {
      this.#refusal.value = { problem: /** @type {Problem} */ (problem) };
    }
  }

  /** Opens the boards with their verdicts, at the smallest wrong one. Returns whether it could. */
  async check() {
    this.#fill({});
    const stop = new AbortController();
    this.#checking.value = stop;
    const refusal = await this.#judge(stop.signal).catch((/** @type {Problem} */ problem) => ({ problem }));
    if (this.#checking.value === stop) [this.#checking.value, this.#refusal.value] = [null, refusal];
    return !refusal;
  }

  /**
   * Checks marked grids that were taken for something else, or says why it cannot.
   * @param {string | File} source
   */
  async checkMarks(source) {
    const { engine, notices } = this.#services;
    const findings = await engine.run("judgeMarks", [this.#boardFor("marks"), await textOf(source, engine)]);
    if (findings) this.#show(findings, "marks");
    else notices.tell(phrase("check.no_grid"));
  }

  /** Keeps the input ready until the returned function is called, which also stops a check. */
  follow() {
    const { input } = this.#session.draft;
    if (input !== null) this.writeInput(input);
    for (const lookup of [this.#tests, this.#made]) if (lookup.problem) lookup.retry();
    return together(this.#made.follow(), this.#tests.follow(), () => {
      this.#fill({});
      this.route.forget();
    });
  }

  /** @type {(findings: Findings, problem: ProblemName) => void} */
  #show(findings, problem) {
    const program = { ...this.#session.draft.listing, problem, input: null };
    new CheckedList(findings, program, this.#services).pick(findings.judgement.smallestWrong ?? 0);
  }

  /**
   * Stops a check of the sheet as it was.
   * @param {Partial<Sheet>} changes
   */
  #fill(changes) {
    batch(() => {
      this.#checking.value?.abort();
      this.#checking.value = null;
      this.#refusal.value = null;
      this.#sheet.value = { ...this.#sheet.value, ...changes };
    });
  }

  /**
   * @param {AbortSignal} signal
   * @returns {Promise<string | null>}
   */
  async #makeInput(signal) {
    const [{ engine }, { problem, source }] = [this.#services, this];
    if (source === "heaviest") return engine.run("heaviestInput", [{ problem }], { signal });
    const board = source === "board" && this.#boardFor(problem);
    return board ? engine.run("problemInput", [board, { problem }], { signal }) : null;
  }

  /**
   * A tutorial prints its own marked maze. That is no answer to a problem which was only assumed, nor, if it is right, to any other.
   * @param {Findings} findings
   * @param {AbortSignal} signal
   */
  async #takeForMarks({ judgement }, signal) {
    const { engine, notices } = this.#services;
    const isLong = judgement.remarks.some(({ code }) => code === "too_many" || code === "several_numbers");
    const findings =
      isLong && this.problem !== "marks" && (await engine.run("judgeMarks", [null, this.output], { signal }));
    if (!findings || judgement.isAccepted || (this.#session.draft.problem && !findings.judgement.isAccepted))
      return false;
    this.#show(findings, "marks");
    this.#fill({ isChecked: true });
    notices.tell(phrase("check.taken_for_marks"));
    return true;
  }

  /**
   * Shows the findings. After a test maze that was answered right, the next one is made ready.
   * @param {AbortSignal} signal
   * @returns {Promise<Notice | null>} why there are none
   */
  async #judge(signal) {
    const [{ engine }, { problem, source, output, input }] = [this.#services, this];
    const mayHaveOwnMaze = problem === "marks" && source === "board";
    if (!output.trim()) return { phrase: phrase("check.empty") };
    if (!input && !mayHaveOwnMaze) return { phrase: phrase("check.no_input") };
    const findings = await (mayHaveOwnMaze
      ? engine.run("judgeMarks", [this.#boardFor(problem), output], { signal })
      : engine.run("judge", [problem, input ?? "", output], { signal }));
    if (!findings) return { phrase: phrase("check.no_grid") };
    if (await this.#takeForMarks(findings, signal)) return null;
    if (findings.judgement.rulings.every(({ actual }) => actual === null))
      return { phrase: phrase("check.unreadable") };

    this.#show(findings, problem);
    this.#fill({ isChecked: true });
    const next = this.sources.find((other) => other === `${Number(source) + 1}`);
    if (findings.judgement.isAccepted && next) this.chooseSource(next);
    return null;
  }
}
