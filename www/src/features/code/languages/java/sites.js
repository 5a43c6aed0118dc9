// A program's text while calls to support/Trace.java are put into it, and the list of those calls.
import MagicString from "magic-string";
import { withOwnNames } from "./text.js";

/**
 * What one call means. `count` variables are in scope at a step. A variable is told before `++` adds its `change`.
 * @typedef {{ kind: "enter", name: string, line: number }
 *   | { kind: "begin" | "end" | "result", line: number }
 *   | { kind: "step", line: number, count: number }
 *   | { kind: "local" | "global", index: number, name: string, change?: number }
 *   | { kind: "left" | "right", place: number }
 *   | { kind: "index" | "col", name: string }
 *   | { kind: "row" }} Site
 */
/** @typedef {{ from: number, to: number }} Range */

export const TRACE = "curlmaze.Trace";

export class Sites {
  /** @type {Site[]} */
  all = [];
  #source;
  #breaks;

  /** @param {string} source */
  constructor(source) {
    this.#source = source;
    this.#breaks = [...source.matchAll(/\n/g)].map(({ index }) => index);
    /** @readonly */
    this.edited = new MagicString(source);
  }

  /** @param {Range | null | undefined} range */
  text = (range) => (range ? this.#source.slice(range.from, range.to) : "");

  /** @param {number} position */
  lineAt = (position) => this.#breaks.findLastIndex((at) => at < position) + 2;

  /**
   * Gives its number.
   * @param {Site} site
   */
  add = (site) => this.all.push("name" in site ? { ...site, name: withOwnNames(site.name) } : site) - 1;

  /**
   * What is put round an outer node is added first, and so stays outside of what an inner one adds.
   * @type {(range: Range, before: string, after?: string) => void}
   */
  wrap = ({ from, to }, before, after = "") => void this.edited.appendRight(from, before).prependLeft(to, after);

  /** @type {(range: Range, site: Site) => void} */
  tellRound = (range, site) => this.wrap(range, `${TRACE}.tell(${this.add(site)}, `, ")");

  /** @type {(name: string, site: Site) => string} */
  tell = (name, site) => `${TRACE}.tell(${this.add(site)}, ${name})`;
}
