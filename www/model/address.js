// Keeps the page's address a link to the document on show, and opens the address when it changes.
//
// Each entry of the browser's history also holds its document's id. So Back and Reload return to
// that document as it is now, and not to a copy made from an old link.
import { effect, untracked } from "@preact/signals-core";
import { LONGEST_LINK } from "./storage/keeper.js";

/** @import { Engine } from "../engine/index.js" */
/** @import { BoardDocument } from "./document.js" */
/** @import { Notices } from "./notices.js" */
/** @import { Keeper } from "./storage/keeper.js" */
/** @import { Workspace } from "./workspace.js" */
/** @typedef {{ fragment: string, id: string | null }} Entry */
/** @typedef {{ read: () => Entry, write: (entry: Entry) => void }} AddressBar */

/** Browsers ration changes of address, so the link waits for a pause. */
const PAUSE_MS = 120;

export class Address {
  #bar;
  #services;

  /**
   * @param {AddressBar} bar
   * @param {{ workspace: Workspace, keeper: Keeper, engine: Engine, notices: Notices }} services
   */
  constructor(bar, services) {
    this.#bar = bar;
    this.#services = services;
  }

  /** Shows what the address holds. */
  open() {
    const { workspace, engine, notices } = this.#services;
    const { fragment, id } = this.#bar.read();
    const known = id && workspace.find(id);
    if (known) return workspace.show(known);
    if (!fragment) return;
    try {
      workspace.visit(engine.rules.decodeLink(fragment), { fragment });
    } catch (problem) {
      notices.report(problem);
    }
  }

  /** Writes the address after every change, until the returned function is called. */
  follow() {
    const { workspace, keeper } = this.#services;
    const greeting = workspace.isWelcoming ? untracked(() => stateOf(workspace.document)) : null;
    return effect(() => {
      const doc = workspace.document;
      // Without an id, a reload reads the link, which is then the only copy of the last change.
      const id = keeper.refused.includes(doc) ? null : doc.id;
      const entry = this.#bar.read();
      if (entry.id !== id) this.#bar.write({ ...entry, id });
      if (doc.editor.isDrawing || doc.watch.timeline.isPlaying || stateOf(doc) === greeting) return;

      let isWanted = true;
      const timer = setTimeout(async () => {
        const fragment = await fragmentOf(doc);
        if (isWanted && this.#bar.read().id === id) this.#bar.write({ fragment, id });
      }, PAUSE_MS);
      return () => {
        isWanted = false;
        clearTimeout(timer);
      };
    });
  }
}

/** @param {BoardDocument} doc */
const stateOf = (doc) => JSON.stringify([doc.contents, doc.viewIn(doc.mode)]);

/** @param {BoardDocument} doc */
async function fragmentOf(doc) {
  const link = await doc.linkTo(doc.viewIn(doc.mode)).catch(() => "");
  if (link.length <= LONGEST_LINK) return link;
  // A long link that the browser has taken once stays, since the board is stored nowhere else.
  return doc.isOwn ? "" : (doc.origin.fragment ?? "");
}
