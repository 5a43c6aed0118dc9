// The answer for a document's board. It follows every change that bears on it, and no other.
import { computed, signal } from "@preact/signals-core";
import { searchOptions } from "../puzzles/index.js";
import { Lookup } from "../state/lookup.js";
import { together } from "../state/removers.js";
import { cellAt } from "./board.js";
import { headingOf } from "./headings.js";

/** @import { Motion } from "../../../pkg/curlmaze.js" */
/** @import { Engine } from "../engine/index.js" */
/** @import { Solution } from "../engine/tasks.js" */
/** @import { RatedAnalysis, Verdict } from "../puzzles/index.js" */
/** @import { Request } from "../state/lookup.js" */
/** @import { Editor } from "./editor.js" */
/** @typedef {{ question: string, solution: Solution }} Proof an answer that took "Keep searching" to find */
/** @typedef {Omit<Motion, "outcome"> & Partial<Motion>} Move */

export class Answer {
  #editor;
  #engine;
  #proof;
  /** @type {Lookup<Solution>} */
  #search;
  /** @type {Lookup<RatedAnalysis | null>} */
  #analysis;

  #options = computed(() => {
    const { type, settings } = this.#editor;
    return searchOptions(type, { ...settings, algorithm: type.solver ?? settings.algorithm });
  });
  #key = computed(() => `${this.#editor.version} ${JSON.stringify(this.#options.value)}`);
  #motions = computed(() => {
    const { moves, route } = this.solution ?? {};
    // A route that goes a cell at a time can have millions of moves, and is drawn from its cells.
    return moves && !route ? this.#engine.rules.playGame(this.#editor.puzzle, moves, { maxThrows: null }).motions : [];
  });

  /**
   * @param {Editor} editor
   * @param {Engine} engine
   * @param {Proof | null} proof from an earlier visit; it is used while the board and the limit are the same
   */
  constructor(editor, engine, proof = null) {
    this.#proof = signal(proof);
    this.#editor = editor;
    this.#engine = engine;
    const { type } = editor;
    const key = () => this.key;
    this.#search = new Lookup(key, (request) => this.#solve(request));
    this.#analysis = new Lookup(
      key,
      async ({ signal }) => type.analyse?.(engine, editor, this.#ticket, signal) ?? null,
    );
  }

  /** Changes with whatever bears on the answer. */
  get key() {
    return this.#key.value;
  }

  get #ticket() {
    return { owner: String(this.#editor.firstVersion), key: this.key };
  }

  get solution() {
    return this.#search.value;
  }

  get problem() {
    return this.#search.problem;
  }

  get isSearching() {
    return !this.#search.isDone;
  }

  get canCancel() {
    return this.#search.isSlow;
  }

  get isProved() {
    return !this.isSearching && (this.solution?.status ?? "stopped") !== "stopped";
  }

  get canKeepSearching() {
    return !this.isSearching && !this.isProved && !this.problem;
  }

  /** Whether a route that is found is sure to be a best one. */
  get isExact() {
    return this.solution?.isExact ?? true;
  }

  get proof() {
    return this.#proof.value;
  }

  get motions() {
    return this.#motions.value;
  }

  /** @returns {Verdict} */
  get verdict() {
    const { solution } = this;
    const { type, settings, isPriced } = this.#editor;
    const found = solution && type.verdict(solution, { settings, isPriced, analysis: this.#analysis.value });
    if (this.isSearching) return { headline: ["answer.searching"], detail: found?.detail };
    return found ?? { headline: ["answer.stopped"] };
  }

  /** Null unless the board is of a kind that is rated, and has a proved route within its limit. */
  get rating() {
    return this.#analysis.value?.rating ?? null;
  }

  /**
   * @param {number} index
   * @param {Solution | null} [solution] for another route through the same maze
   * @returns {Move | undefined}
   */
  moveAt(index, solution = this.solution) {
    const { route, moves = "" } = solution ?? {};
    if (!route || !moves[index]) return this.motions[index];
    /** @param {number} at */
    const cell = (at) => cellAt(this.#editor.board, route[at] ?? 0);
    return { direction: headingOf(moves[index]), from: cell(index), to: cell(index + 1), broke: null };
  }

  keepSearching() {
    this.#search.retry();
  }

  cancel() {
    this.#search.cancel();
  }

  /** Keeps the answer up to date until the returned function is called. */
  follow() {
    return together(
      this.#search.follow(),
      this.#analysis.follow(() => this.isProved),
    );
  }

  /** @param {Request<Solution>} request */
  async #solve(request) {
    const { type, puzzle, settings } = this.#editor;
    const question = type.hasProofs
      ? this.#engine.rules.encodeLink({ ...puzzle, settings: { maxThrows: settings.maxThrows } })
      : null;
    if (this.proof?.question === question) return this.proof.solution;
    const solution = await type.solve(
      this.#engine,
      { board: puzzle.board, settings, search: this.#options.value },
      this.#ticket,
      request,
    );
    if (question && request.attempt > 0 && solution.status !== "stopped") this.#proof.value = { question, solution };
    return solution;
  }
}
