// The session of each document. They share one runner, which only the one on show may use.
import { Session } from "./session.js";

/** @import { Listing, Puzzle } from "../../pkg/curlmaze.js" */
/** @import { BoardDocument } from "../../model/document.js" */
/** @import { Services } from "../../ui/modes/index.js" */
/** @import { Runner } from "../run/runner.js" */

export class Sessions {
  /** @type {WeakMap<BoardDocument, Session>} */
  #sessions = new WeakMap();

  /**
   * @param {Services} services
   * @param {Pick<Runner, "run" | "downloadFor">} runner
   */
  constructor(services, runner) {
    /** @readonly */
    this.services = services;
    /** @readonly */
    this.runner = runner;
  }

  /** @param {BoardDocument} doc */
  of(doc) {
    const session = this.#sessions.get(doc) ?? new Session(doc, this);
    this.#sessions.set(doc, session);
    return session;
  }

  /**
   * Opens a board with a copy of a program. The document that the program came from keeps its own.
   * @param {Puzzle} puzzle
   * @param {Listing} program
   */
  moveTo({ kind, board }, program) {
    return this.of(this.services.workspace.open({ kind, board, program, settings: { mode: "code" } }));
  }

  /** The program that was saved last, for a board that has none yet. */
  latestProgram() {
    const { shelf, engine, workspace } = this.services;
    const isProgram = (/** @type {string | null} */ link) => link?.startsWith("v2-");
    const stored = [...shelf.boards(), ...shelf.visits()].filter(
      ({ id, link }) => id !== workspace.document.id && isProgram(link),
    );
    try {
      return (stored[0]?.link && engine.rules.decodeLink(stored[0].link).program) || null;
    } catch {
      return null;
    }
  }
}
