// One search, or two side by side, at one step of a shared timeline.
import { Timeline } from "./timeline.js";

/** @import { Cell, Frame, StepFilter, TraceOptions } from "../pkg/curlmaze.js" */
/** @import { App, Problem } from "./app.js" */
/** @typedef {TraceOptions & Required<Pick<TraceOptions, "algorithm">>} Search */

export class Watch {
  /** @type {{ steps: number, cut: boolean }[]} */
  traces = [];
  /**
   * One for each search.
   * @type {Frame[]}
   */
  frames = [];
  /** @type {Problem | null} */
  problem = null;

  #app;
  #stop = new AbortController();
  #generation = 0;
  #isFetching = false;

  /** @param {App} app */
  constructor(app) {
    this.#app = app;
    this.timeline = new Timeline(() => app.changed());
  }

  /** @returns {Search[]} */
  get searches() {
    const { kind, settings } = this.#app;
    if (kind === "curling") {
      const { maxThrows, algorithm, compare } = settings.curling;
      return [{ algorithm, maxThrows }, ...(compare ? [{ ...compare, maxThrows }] : [])];
    }
    // The fastest search has no trace; A* is the one that it is built from.
    const { compare } = settings.maze;
    return [settings.maze, ...(compare ? [compare] : [])].map(({ algorithm, order }) => ({
      algorithm: algorithm === "shortest" ? "astar" : algorithm,
      order,
    }));
  }

  /** Records the searches again, and goes to a step. */
  async refresh(step = 0) {
    this.stop();
    // Holds the place until the true length is known, so that the address keeps its step.
    this.timeline.length = step;
    this.timeline.seek(step);
    const { engines, puzzle } = this.#app;
    try {
      this.traces = await engines.search.call("recordTraces", [puzzle, this.searches], { signal: this.#stop.signal });
      this.#generation = engines.search.generation;
      this.timeline.length = Math.max(...this.traces.map((trace) => trace.steps));
      this.timeline.seek(step);
    } catch (problem) {
      this.problem = /** @type {Problem} */ (problem);
      this.#app.changed();
    }
  }

  stop() {
    this.#stop.abort();
    this.#stop = new AbortController();
    Object.assign(this, { traces: [], frames: [], problem: null });
    this.#isFetching = false;
    this.timeline.reset(0);
  }

  /** Asks for the timeline's step. One request is out at a time, so scrubbing builds no queue. */
  async follow() {
    const { step } = this.timeline;
    const shown = Math.max(-1, ...this.frames.map((frame) => frame.index));
    if (this.#isFetching || this.traces.length === 0 || shown === step) return;
    this.#isFetching = true;
    const { search } = this.#app.engines;
    const frames = await search.call("frames", [step], { signal: this.#stop.signal }).catch(() => []);
    this.#isFetching = false;
    // A worker that was replaced took the traces with it.
    if (search.generation !== this.#generation || frames.length === 0) return this.refresh(step);
    this.frames = frames;
    this.#app.changed();
  }

  /**
   * Goes to the first step after `after` that matches, and returns whether there was one.
   * @param {StepFilter} filter
   */
  async #jump(filter, after = this.timeline.step, which = 0) {
    const found = await this.#app.engines.search.call("findStep", [which, after, filter], {
      signal: this.#stop.signal,
    });
    if (found !== null) this.timeline.seek(found);
    return found !== null;
  }

  stepOut() {
    return this.#jump({ depthBelow: this.frames[0]?.step.depth ?? 0 });
  }

  nextDeadEnd() {
    return this.#jump({ events: ["return"] });
  }

  nextBetterAnswer() {
    return this.#jump({ events: ["goal"] });
  }

  /**
   * @param {Cell} to
   * @param {number} which the search, in a comparison
   */
  firstEntry(to, which) {
    return this.#jump({ events: ["enter", "take", "goal", "deepen"], to }, 0, which);
  }
}
