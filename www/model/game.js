// A game in progress. It keeps only the moves made, so playing never changes the board.
import { Timeline } from "./timeline.js";

/** @import { Direction, Hint, Motion } from "../pkg/curlmaze.js" */
/** @import { App } from "./app.js" */

/** The look-out for a dead end after each throw has to be quick; a hint may think for longer. */
const LOOKOUT_NODES = 50_000;
const HINT_NODES = 5_000_000;

export class Game {
  /** @type {Motion[]} */
  motions = [];
  /**
   * The last move tried, if it was refused.
   * @type {Motion | null}
   */
  refused = null;
  /** @type {Hint | null} */
  hint = null;

  #app;
  /** Moves take their turn, so that quick key presses are neither lost nor reordered. */
  #queue = Promise.resolve();
  #stop = new AbortController();
  #round = 0;

  /** @param {App} app */
  constructor(app) {
    this.#app = app;
    this.timeline = new Timeline(() => app.changed());
  }

  get moves() {
    return this.motions.map((motion) => motion.direction).join("");
  }

  get position() {
    return this.motions.at(-1)?.to ?? this.#app.board.start;
  }

  /** @returns {"playing" | "won" | "off_board" | "out_of_throws"} */
  get status() {
    const outcome = this.motions.at(-1)?.outcome;
    if (outcome === "goal") return "won";
    if (outcome === "off_board") return outcome;
    const { kind, settings } = this.#app;
    return kind === "curling" && this.motions.length === settings.curling.maxThrows ? "out_of_throws" : "playing";
  }

  /** @param {Direction} direction */
  move(direction) {
    this.#enqueue(async () => {
      if (this.status !== "playing") return;
      const round = this.#round;
      const motion = await this.#app.engines.quick.call("lastMotion", [this.#app.puzzle, this.moves + direction]);
      if (!motion || round !== this.#round) return;
      const isRefused = motion.outcome === "blocked";
      this.#show(isRefused ? this.motions : [...this.motions, motion], true);
      this.refused = isRefused ? motion : null;
      const { origin, shelf } = this.#app;
      if (motion.outcome === "goal" && origin.level) shelf.recordWin(origin.level, this.motions.length);
    });
  }

  undo() {
    this.#enqueue(() => this.#show(this.motions.slice(0, -1), false));
  }

  /** @param {number} count the moves to keep */
  goBack(count) {
    this.#enqueue(() => this.#show(this.motions.slice(0, count), false));
  }

  restart() {
    this.#round++;
    this.timeline.speed = this.#app.kind === "maze" ? 1 : 0;
    this.#show([], false);
  }

  askHint() {
    this.#enqueue(() => void this.#advise(HINT_NODES, () => true));
  }

  /** @param {() => void | Promise<void>} action */
  #enqueue(action) {
    this.#queue = this.#queue.then(action).catch(this.#app.report);
  }

  /**
   * @param {Motion[]} motions
   * @param {boolean} isAnimated
   */
  #show(motions, isAnimated) {
    this.#stop.abort();
    this.#stop = new AbortController();
    Object.assign(this, { motions, refused: null, hint: null });
    this.timeline.length = motions.length;
    if (isAnimated) this.timeline.glideTo(motions.length);
    else this.timeline.seek(motions.length);
    // Nobody should sit in a dead end without being told.
    if (this.#app.kind === "curling" && motions.length > 0)
      this.#advise(LOOKOUT_NODES, (hint) => hint.status === "lost");
  }

  /**
   * @param {number} maxNodes
   * @param {(hint: Hint) => boolean} isWanted
   */
  async #advise(maxNodes, isWanted) {
    const { engines, puzzle, settings, report } = this.#app;
    const options = { maxThrows: settings.curling.maxThrows, maxNodes };
    const hint = await engines.search
      .call("hint", [puzzle, this.moves, options], { signal: this.#stop.signal })
      .catch(report);
    if (!hint || !isWanted(hint)) return;
    Object.assign(this, { hint, refused: null });
    this.#app.changed();
  }
}
