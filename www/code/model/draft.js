// Writing a document's program: its text, its language and its problem.
import { PROBLEM_NAMES, PROBLEMS, usualProblemOf } from "../../model/problems.js";
import { LANGUAGE_NAMES, recognise } from "../languages.js";

/** @import { BoardDocument } from "../../model/document.js" */
/** @import { LanguageName } from "../languages.js" */

/** As in a link, which is how a program is stored. */
export const MOST_SOURCE_BYTES = 64 << 10;
/** A change of so many characters at once is a paste. */
const PASTE_LENGTH = 40;

/** @param {string} source */
export const isTooLong = (source) =>
  source.length > MOST_SOURCE_BYTES || new TextEncoder().encode(source).length > MOST_SOURCE_BYTES;

export class Draft {
  #program;
  #kind;
  /** Typing does not change a language that has been chosen, but pasting does. */
  #isLanguageChosen;

  /** @param {BoardDocument} doc */
  constructor({ program, type }) {
    this.#program = program;
    this.#kind = type.kind;
    this.#isLanguageChosen = !program.isEmpty;
  }

  get source() {
    return this.#program.listing.source;
  }

  /** A link may name one that this release does not know. */
  get language() {
    return LANGUAGE_NAMES.find((name) => name === this.#program.listing.language) ?? recognise(this.source) ?? "python";
  }

  get problem() {
    const { problem } = this.#program.listing;
    return (
      PROBLEM_NAMES.find((name) => name === problem && PROBLEMS[name] === this.#kind) ?? usualProblemOf(this.#kind)
    );
  }

  get listing() {
    return { language: this.language, problem: this.problem, source: this.source };
  }

  /**
   * @param {string} source
   * @param {number} inserted how many characters this change has brought
   */
  write(source, inserted = source.length) {
    const isNew = inserted >= PASTE_LENGTH && inserted >= source.length / 2;
    const found = isNew || !this.#isLanguageChosen ? recognise(source) : null;
    this.#program.change({ ...this.listing, source, ...(found && { language: found }) });
  }

  /** @param {LanguageName} language */
  chooseLanguage(language) {
    this.#isLanguageChosen = true;
    this.#program.change({ language });
  }
}
