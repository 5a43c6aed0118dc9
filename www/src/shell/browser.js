// The browser's side of the model: its storage, its history, and the life of the page.
import { listen } from "../core/input/listen.js";

/** @import { Model } from "./model.js" */

let hasAskedToPersist = false;

/** Asks the browser not to clear the boards when it runs short of room. It may say no. */
export function askToPersist() {
  if (!hasAskedToPersist) navigator.storage?.persist?.().catch(() => {});
  hasAskedToPersist = true;
}

/** @param {Model} model */
export function followBrowser({ services: { workspace, keeper, shelf }, address }) {
  listen(window, {
    popstate: () => address.arrive(),
    storage: () => shelf.store.foreignWrites.value++,
    pagehide: () => workspace.flush(),
    beforeunload(event) {
      workspace.flush();
      if (keeper.refused.length > 0) event.preventDefault();
    },
  });
  // A phone may end a hidden page without any further event.
  listen(document, { visibilitychange: () => document.hidden && workspace.flush() });
}
