// One search, or two side by side, at one step of a shared timeline.
import { computed, effect, signal, untracked } from "@preact/signals-core";
import { ALGORITHMS } from "./algorithms/index.js";
import { Lookup } from "./lookup.js";
import { searchOptions } from "./puzzles/index.js";
import { together } from "./removers.js";
import { Scoped } from "./scoped.js";
import { Timeline } from "./timeline.js";
import { recordSearch } from "./trace-source.js";

/** @import { Cell, Frame, StepEvent, StepFilter } from "../pkg/curlmaze.js" */
/** @import { Engine } from "../engine/index.js" */
/** @import { Jump } from "./algorithms/index.js" */
/** @import { Editor } from "./editor.js" */
/** @import { Problem } from "./notices.js" */
/** @import { Search } from "./puzzles/index.js" */
/** @import { TraceSource } from "./trace-source.js" */

/** @type {Record<Jump, (frame: Frame) => StepFilter>} */
const JUMPS = {
  finish_call: ({ step }) => ({ depthBelow: step.depth }),
  dead_end: () => ({ events: ["return"] }),
  better_answer: () => ({ events: ["goal"] }),
  goal: () => ({ events: ["goal"] }),
  next_cell: () => ({ events: ["take"] }),
  next_round: () => ({ events: ["deepen"] }),
  next_cut: () => ({ events: ["cut"] }),
};
/** @type {StepEvent[]} */
const ARRIVALS = ["enter", "take", "goal", "deepen"];

export class Watch {
  #editor;
  #showsNumbers = signal(true);
  /** @type {Lookup<TraceSource[]>} */
  #traces;
  /** @type {Scoped<{ step: number, frames: Frame[], problem?: Problem }>} */
  #shown;
  /** Calls off every request to the traces when they change or go out of sight. */
  #requests = new AbortController();

  #searches = computed(() => {
    const { compare, ...first } = this.#editor.settings;
    return [first, ...(compare ? [compare] : [])].map(({ algorithm, order }) => ({
      algorithm: ALGORITHMS[algorithm].watchedAs ?? algorithm,
      order,
    }));
  });
  #options = computed(() => {
    const { type, settings } = this.#editor;
    return this.searches.map((search) => searchOptions(type, { ...settings, ...search }));
  });

  /**
   * @param {Editor} editor
   * @param {Engine} engine
   */
  constructor(editor, engine) {
    this.#editor = editor;
    /** @param {unknown} options */
    const keyOf = (options) => `${editor.version} ${JSON.stringify(options)}`;
    const key = () => keyOf(this.#options.value);
    this.#traces = new Lookup(key, ({ signal }) =>
      Promise.all(
        this.#options.value.map((options, which) => {
          const ticket = { owner: `${editor.firstVersion} ${which}`, key: keyOf(options) };
          return recordSearch(engine, ticket, { puzzle: editor.puzzle, options }, signal);
        }),
      ),
    );
    this.#shown = new Scoped(key, { step: -1, frames: /** @type {Frame[]} */ ([]) });
    /** @readonly */
    this.timeline = new Timeline({
      // The steps are counted by the first search, so a second one comes and goes at the same step.
      key: () => keyOf(this.#options.value[0]),
      length: () => this.#traces.value && Math.max(...this.#traces.value.map(({ steps }) => steps)),
      speed: 0.25,
    });
  }

  /** @returns {Search[]} */
  get searches() {
    return this.#searches.value;
  }

  /** One for each search, or none until they have been recorded. */
  get frames() {
    return this.#shown.value.frames;
  }

  get problem() {
    return this.#traces.problem ?? this.#shown.value.problem ?? null;
  }

  /** Whether a search goes on past the end of its trace. */
  get isCut() {
    return this.#traces.value?.some(({ cut }) => cut) ?? false;
  }

  get showsNumbers() {
    return this.#showsNumbers.value;
  }

  /** @param {boolean} isWanted */
  showNumbers(isWanted) {
    this.#showsNumbers.value = isWanted;
  }

  /**
   * Returns false if there is no such step after this one.
   * @param {Jump} jump
   */
  async jump(jump) {
    const [frame] = this.frames;
    return !frame || this.#goTo(JUMPS[jump](frame), 0, this.timeline.step);
  }

  /**
   * Returns false if the search never gets there.
   * @param {Cell} to
   * @param {number} which the search, in a comparison
   */
  async goToArrival(to, which) {
    return this.frames.length === 0 || this.#goTo({ events: ARRIVALS, to }, which, 0);
  }

  /**
   * Records the searches and fetches their frames, until the returned function is called.
   * @param {() => boolean} isOnShow
   */
  follow(isOnShow) {
    const recorded = computed(() => isOnShow() && this.#traces.value);
    return together(
      this.#traces.follow(isOnShow),
      effect(() => {
        const traces = recorded.value;
        return traces ? untracked(() => this.#followTimeline(traces)) : undefined;
      }),
    );
  }

  /**
   * One request is out at a time, so scrubbing builds no queue.
   * @param {TraceSource[]} traces
   */
  #followTimeline(traces) {
    const requests = new AbortController();
    this.#requests = requests;
    const isFetching = signal(false);
    /** @param {number} step */
    const fetchFrames = async (step) => {
      isFetching.value = true;
      const found = await Promise.all(traces.map((trace) => trace.frame(step, requests.signal))).then(
        (frames) => ({ frames }),
        (problem) => ({ frames: [], problem }),
      );
      if (requests.signal.aborted) return;
      this.#shown.value = { step, ...found };
      isFetching.value = false;
    };
    const stopFollowing = effect(() => {
      const { step } = this.timeline;
      if (!isFetching.value && step !== this.#shown.value.step) untracked(() => fetchFrames(step));
    });
    return together(stopFollowing, () => requests.abort());
  }

  /**
   * @param {StepFilter} filter
   * @param {number} which
   * @param {number} after
   */
  async #goTo(filter, which, after) {
    const step = await this.#traces.value?.[which]?.find(after, filter, this.#requests.signal);
    if (typeof step === "number") this.timeline.seek(step);
    return step !== null;
  }
}
