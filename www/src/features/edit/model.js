// Edit's state for a document: the tool in hand, and how much of the answer is on show.
import { batch, computed, signal } from "@preact/signals-core";
import { algorithmOf } from "../../core/algorithms/index.js";
import { defineMode } from "../../core/document/modes.js";
import { Lookup } from "../../core/state/lookup.js";
import { Scoped } from "../../core/state/scoped.js";
import { Timeline } from "../../core/state/timeline.js";
import { entriesIn } from "../../core/view/legend.js";
import { Routes } from "./routes.js";

/** @import { Cell } from "../../../pkg/curlmaze.js" */
/** @import { BoardDocument } from "../../core/document/document.js" */
/** @import { Progress } from "../../core/document/modes.js" */
/** @typedef {"draw" | "erase" | "terrain" | "start" | "goal" | "pan"} Tool */

/** What the brushes cost. A generated landscape has the same. */
export const GROUNDS = { road: 1, grass: 3, mud: 5, water: 9 };
const LEAFED_ROUTE = /** @type {const} */ ({ look: "route", text: "legend.route" });

class Editing {
  #answer;
  #tool = signal(/** @type {Tool} */ ("draw"));
  #cost = signal(GROUNDS.mud);
  #isRevealed = signal(false);
  /** @type {Lookup<Cell[] | null>} */
  #idleBlocks;
  #wantsIdleBlocks;
  #legend;

  /** @param {BoardDocument} doc */
  constructor({ editor, answer, engine, type }) {
    this.#answer = answer;
    const key = () => answer.key;
    this.#idleBlocks = new Lookup(key, async ({ signal }) => type.findIdleBlocks?.(engine, editor, signal) ?? null);
    this.#wantsIdleBlocks = new Scoped(key, false);
    this.#legend = computed(() => {
      const { answerLegend } = algorithmOf(type.kind, editor.settings.algorithm, editor.isPriced);
      const entries = this.routes.index === null ? answerLegend : [LEAFED_ROUTE];
      return this.isRevealed ? entriesIn(entries, { marks: this.solution?.marks }) : [];
    });
    /** @readonly */
    this.routes = new Routes(editor, engine);
    /** @readonly */
    this.timeline = new Timeline({
      key: () => `${key()} ${this.routes.index}`,
      length: () => (answer.isSearching ? null : (this.solution?.moves.length ?? 0)),
      speed: type.answerSpeed,
      onMove: () => (this.#isRevealed.value = true),
    });
  }

  get tool() {
    return this.#tool.value;
  }

  /** What the terrain brush paints. */
  get cost() {
    return this.#cost.value;
  }

  /** Whether a route has been asked for. */
  get isRevealed() {
    return this.#isRevealed.value || this.routes.index !== null;
  }

  /** The route that the board, the list and the timeline show: one that has been leafed to, or else the answer. */
  get solution() {
    return this.routes.index === null ? this.#answer.solution : this.routes.shown;
  }

  get legend() {
    return this.#legend.value;
  }

  /** Undefined until they are asked for and found, and null if they cannot be worked out. */
  get idleBlocks() {
    return this.wantsIdleBlocks && this.#idleBlocks.isDone ? this.#idleBlocks.value : undefined;
  }

  get wantsIdleBlocks() {
    return this.#wantsIdleBlocks.value;
  }

  get progress() {
    const step = this.routes.index === null ? this.timeline.step : 0;
    return { answerStep: this.isRevealed ? step : null };
  }

  /** @param {Progress} progress */
  resume({ answerStep }) {
    if (answerStep !== null) this.timeline.seek(answerStep);
  }

  /** @param {Tool} tool */
  chooseTool(tool) {
    this.#tool.value = tool;
  }

  /** @param {number} cost */
  chooseCost(cost) {
    batch(() => {
      this.#cost.value = cost;
      this.chooseTool("terrain");
    });
  }

  /** Takes up the terrain brush, or if that is in hand goes on to the next ground. */
  chooseTerrain() {
    const next = Object.values(GROUNDS).find((cost) => cost > this.cost) ?? GROUNDS.road;
    this.chooseCost(this.tool === "terrain" ? next : this.cost);
  }

  /** Shows the route in motion, as soon as there is one. */
  solve() {
    const { isSearching, isProved, solution } = this.#answer;
    batch(() => {
      if (!isSearching && !isProved && !solution?.moves) this.#answer.keepSearching();
      this.routes.show(null);
      this.timeline.play(0);
    });
  }

  /** @param {boolean} isWanted */
  showIdleBlocks(isWanted) {
    this.#wantsIdleBlocks.value = isWanted;
  }

  follow() {
    return this.#idleBlocks.follow(() => this.wantsIdleBlocks);
  }
}

export const editingOf = defineMode("edit", (doc) => new Editing(doc));
