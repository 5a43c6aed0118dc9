// The answer for the board being edited. It follows every change, and is never stale.
import { isLarge } from "./board.js";
import { Timeline } from "./timeline.js";

/** @import { Analysis, Cell, CurlingResult, Motion } from "../pkg/curlmaze.js" */
/** @import { MazeAnswer } from "../engine/tasks.js" */
/** @import { App, Problem } from "./app.js" */

/** A fraction of a second's work while drawing, and some seconds' after "keep searching". */
const LIVE_NODES = 1_000_000;
const FURTHER_NODES = 40_000_000;
const ANALYSIS_NODES = 200_000;
const PAUSE_MS = 200;
/** About how long an answer takes to play when Solve is pressed. */
const MAZE_SPEED = 0.85;
const CURLING_SPEED = 0.2;

export class Answer {
  /** @type {CurlingResult | null} */
  curling = null;
  /** @type {MazeAnswer | null} */
  maze = null;
  /** @type {Analysis | null} */
  analysis = null;
  /**
   * Null after asking means that they could not be worked out.
   * @type {Cell[] | null | undefined}
   */
  idleBlocks;
  /** @type {Problem | null} */
  problem = null;
  isSearching = false;
  /** Whether the search has gone on long enough to report progress, and so to be worth cancelling. */
  isSlow = false;
  /** Whether the route has been asked for. Until then only its length is told. */
  isRevealed = false;
  /** @type {Motion[]} */
  throws = [];

  #app;
  #searchId = 0;
  #stop = new AbortController();
  #playsWhenReady = false;
  #speeds = { curling: CURLING_SPEED, maze: MAZE_SPEED };

  /** @param {App} app */
  constructor(app) {
    this.#app = app;
    this.timeline = new Timeline(() => {
      this.isRevealed ||= this.timeline.step > 0 || this.timeline.isPlaying;
      app.changed();
    });
  }

  /** The moves as letters. */
  get moves() {
    return this.maze?.moves ?? this.curling?.moves.join("") ?? "";
  }

  /** Forgets the answer and looks for that of the board as it is now. */
  refresh() {
    this.#halt();
    if (this.curling ?? this.maze) this.#speeds[this.curling ? "curling" : "maze"] = this.timeline.speed;
    Object.assign(this, {
      curling: null,
      maze: null,
      analysis: null,
      idleBlocks: undefined,
      problem: null,
      throws: [],
    });
    this.#playsWhenReady = false;
    this.#searchId++;
    this.timeline.speed = this.#speeds[this.#app.kind];
    this.timeline.reset(0);
    this.#search(LIVE_NODES);
  }

  /** Shows the route in motion, as soon as there is one. */
  solve() {
    this.isRevealed = true;
    this.#playsWhenReady = true;
    if (!this.isSearching && !this.curling && !this.maze) this.keepSearching();
    else if (!this.isSearching) this.#finish();
  }

  keepSearching() {
    this.problem = null;
    this.#search(FURTHER_NODES);
  }

  cancel() {
    this.#halt();
    this.#finish();
  }

  async findIdleBlocks() {
    const { engines, board } = this.#app;
    this.idleBlocks = await engines.search.call("idleBlocks", [board], { signal: this.#stop.signal }).catch(() => null);
    this.#app.changed();
  }

  #halt() {
    this.#stop.abort();
    this.#stop = new AbortController();
    Object.assign(this, { isSearching: false, isSlow: false });
  }

  /** @param {number} nodes */
  async #search(nodes) {
    this.#halt();
    const { kind, mode, board, settings, engines } = this.#app;
    const { signal } = this.#stop;
    this.isSearching = true;
    this.#app.changed();
    /** @param {CurlingResult | null} result */
    const onProgress = (result) => {
      Object.assign(this, { curling: result, isSlow: true });
      this.#app.changed();
    };
    try {
      if (kind === "maze") {
        if (isLarge(board)) await new Promise((resolve) => setTimeout(resolve, PAUSE_MS));
        // Par in a game is the shortest route, whichever search is chosen for study.
        const { algorithm, order } =
          mode === "play" ? { algorithm: /** @type {const} */ ("shortest"), order: undefined } : settings.maze;
        this.maze = await engines.search.call("solveMaze", [board, { algorithm, order }], { signal, onProgress });
        this.#finish();
        return;
      }
      const { maxThrows } = settings.curling;
      this.curling = await engines.search.call("solveCurling", [this.#searchId, board, { maxThrows }, nodes], {
        signal,
        onProgress,
      });
      this.#finish();
      if (this.curling.status === "stopped") return;
      this.analysis = await engines.search.call("analyse", [board, { maxThrows, maxNodes: ANALYSIS_NODES }], {
        signal,
      });
      this.#app.changed();
    } catch (problem) {
      this.problem = /** @type {Problem} */ (problem);
      this.#finish();
    }
  }

  #finish() {
    const { curling } = this;
    Object.assign(this, { isSearching: false, isSlow: false });
    this.throws = (curling?.moves ?? []).flatMap((direction, index) => {
      const made = curling?.throws[index];
      return made ? { ...made, direction, outcome: made.broke ? "moved" : "goal" } : [];
    });
    this.timeline.reset(this.moves.length);
    if (this.#playsWhenReady) this.timeline.play();
    this.#playsWhenReady = false;
  }
}
