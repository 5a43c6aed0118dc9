// Check my program: a test input, what someone's Curling 2.0 program printed for it, and a route to try.
import { signal } from "@preact/signals-core";
import { BoardList } from "./board-list.js";

/** @import { Engine } from "../engine/index.js" */
/** @import { Notice, Problem } from "./notices.js" */
/** @import { Workspace } from "./workspace.js" */

const KIND = "curling";

export class Checker {
  #services;
  #texts = signal({ input: "", output: "", route: "" });
  #checking = signal(/** @type {AbortController | null} */ (null));
  #preparing = signal(/** @type {Promise<void> | null} */ (null));
  #refusal = signal(/** @type {Notice | null} */ (null));
  #routeVerdict = signal(/** @type {(Notice & { moves?: string }) | null} */ (null));

  /** @param {{ workspace: Workspace, engine: Engine }} services */
  constructor(services) {
    this.#services = services;
  }

  get texts() {
    return this.#texts.value;
  }

  get isChecking() {
    return this.#checking.value !== null;
  }

  /** Why the last check could not be made. */
  get refusal() {
    return this.#refusal.value;
  }

  get routeVerdict() {
    return this.#routeVerdict.value;
  }

  /** @param {Partial<Checker["texts"]>} changes */
  write(changes) {
    this.#texts.value = { ...this.texts, ...changes };
    if ("route" in changes) this.#routeVerdict.value = null;
    else this.#refusal.value = null;
  }

  /** Whether the test input is still being made. */
  get isPreparing() {
    return this.#preparing.value !== null;
  }

  loadTestInput() {
    this.write({ input: "" });
    this.#preparing.value ??= this.#makeTestInput().finally(() => (this.#preparing.value = null));
  }

  async #makeTestInput() {
    try {
      const input = await this.#services.engine.reader.call("testInput", []);
      // Making the boards takes a moment, in which the person may have pasted their own.
      this.write({ input: this.texts.input || input });
    } catch (problem) {
      this.#refusal.value = { problem: /** @type {Problem} */ (problem) };
    }
  }

  /** Opens the boards with their verdicts, at the smallest wrong one. Returns whether it could. */
  async check() {
    const { output } = this.texts;
    const { reader } = this.#services.engine;
    this.cancel();
    this.#refusal.value = output.trim() ? null : { phrase: ["check.empty"] };
    if (this.refusal) return false;
    this.#checking.value = new AbortController();
    const { signal } = this.#checking.value;
    try {
      if (!this.texts.input) await this.#preparing.value;
      const { input } = this.texts;
      const { puzzles } = await reader.call("read", [input, { kind: KIND }], { signal });
      const report = await reader.call("checkOutput", [input, output], { signal });
      new BoardList({ puzzles, report }, this.#services).pick(report.smallestWrong ?? 0);
    } catch (problem) {
      this.#refusal.value = { problem: /** @type {Problem} */ (problem) };
    }
    this.#checking.value = null;
    return !this.refusal;
  }

  /** Stops a check, and forgets the verdict on a route, since the board may now change. */
  cancel() {
    this.#checking.value?.abort();
    this.#checking.value = null;
    this.#routeVerdict.value = null;
  }

  /** Tries the route on the curling board that was on show last. */
  async tryRoute() {
    const { workspace, engine } = this.#services;
    const { puzzle, settings } = workspace.documentOf(KIND).editor;
    const [{ route }, limits] = [this.texts, { maxThrows: settings.maxThrows }];
    try {
      const { verdict, throw: number } = await engine.clerk.call("checkRoute", [puzzle.board, route, limits]);
      const { motions, refused } = engine.rules.playGame(puzzle, route, limits);
      const moves = [...motions, refused].map((motion) => motion?.direction ?? "").join("");
      this.#routeVerdict.value = { phrase: [`route.${verdict}`, { number, limit: settings.maxThrows ?? 0 }], moves };
    } catch (problem) {
      this.#routeVerdict.value = { problem: /** @type {Problem} */ (problem) };
    }
  }

  showRoute() {
    const doc = this.#services.workspace.documentOf(KIND);
    doc.setMode("play");
    doc.game.replay(this.routeVerdict?.moves ?? "");
    this.#services.workspace.show(doc);
  }
}
