// Choosing a document's program and its problem. Either may move the program to another board.
import { builtInOf, PROBLEM_NAMES, PROBLEMS } from "../problems.js";
import { phrase } from "../words.js";
import { wallsOf } from "./walls.js";

/** @import { Listing, ProblemName } from "../../../../pkg/curlmaze.js" */
/** @import { BoardDocument } from "../../../core/document/document.js" */
/** @import { Services } from "../../../core/services.js" */
/** @import { Draft } from "./draft.js" */
/** @import { Own, Session } from "./session.js" */

export class Choosing {
  #doc;
  #draft;
  #services;
  /** @type {Promise<Session | undefined> | null} */
  #moving = null;

  /**
   * @param {BoardDocument} doc
   * @param {Draft} draft
   * @param {Services & Own} services
   */
  constructor(doc, draft, services) {
    this.#doc = doc;
    this.#draft = draft;
    this.#services = services;
  }

  /** The session of the board that the program is on its way to, if any. A button that is pressed meanwhile is meant for that. */
  async arrival() {
    return this.#moving;
  }

  /**
   * Takes another program. One that someone has written is never written over: the new one gets a copy of the board.
   * @param {Pick<Listing, "source"> & Partial<Listing>} listing
   */
  async take(listing) {
    const draft = this.#draft;
    if (listing.source === draft.source) return;
    const taken = { ...draft.listingFor(listing.source), ...listing };
    const problem = PROBLEM_NAMES.find((name) => name === taken.problem);
    const isOtherProblem = problem && problem !== draft.assumedProblem;
    const isBlank = draft.source.trim() === "" || draft.sampleKind !== undefined;
    if (isBlank) this.#doc.program.change(taken);
    else {
      this.#doc.keep();
      this.#services.notices.tell(phrase("program.kept"));
    }
    const choosing = isBlank ? this : this.#services.open(this.#doc.editor.puzzle, taken, true).choosing;
    if (isOtherProblem) await choosing.chooseProblem(problem);
  }

  /** @param {string} key of a problem that was brought */
  async chooseBrought(key) {
    const problem = builtInOf(key);
    if (problem) await this.chooseProblem(problem);
    const doc = this.#services.workspace.document;
    doc.program.change({ problem: key, input: null });
  }

  /**
   * If that problem's judge would never give the board on show, the program moves to one that it might.
   * @param {ProblemName | null} problem
   */
  async chooseProblem(problem) {
    if (!problem) return this.#doc.program.change({ problem: "" });
    if (PROBLEMS[problem] === this.#doc.type.kind) this.#doc.program.change({ problem });
    const moving = this.#moveToSuit(problem).catch((error) => void this.#services.notices.report(error));
    this.#moving = moving;
    await moving;
    if (this.#moving === moving) this.#moving = null;
  }

  /**
   * Gives the session that the program has moved to, if it has.
   * @param {ProblemName} problem
   */
  async #moveToSuit(problem) {
    const { engine, workspace, notices, open } = this.#services;
    const doc = PROBLEMS[problem] === this.#doc.type.kind ? this.#doc : workspace.documentOf(PROBLEMS[problem]);
    const puzzle = wallsOf(doc.editor);
    const suits = (await engine.run("caseOf", [puzzle.board, problem]).catch(() => null))?.isLegal;
    if (suits && doc === this.#doc) return;
    const board = suits ? puzzle : await engine.run("samplePuzzle", [problem]);
    if (!board || workspace.document !== this.#doc) return;
    if (doc === this.#doc) notices.tell(phrase("program.moved"));
    return open(board, { ...this.#draft.listing, problem });
  }
}
