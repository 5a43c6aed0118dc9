// The browser's address bar, and the entry of its history that is on show.

/** @import { AddressBar, Entry } from "./address.js" */

const KEY = "curlmaze.entry";
const MOST_ENDINGS = 20;

/** A link ends in its checksum, which is enough to know it by. */
const endingOf = (/** @type {Entry} */ { fragment }) => fragment.slice(-8);

/** @returns {Entry} */
const readEntry = () => ({ id: null, ...history.state, fragment: location.hash.slice(1) });

/** @type {(entry: Entry, method?: "replaceState" | "pushState") => void} */
function writeEntry({ fragment, ...marks }, method = "replaceState") {
  history[method](marks, "", fragment ? `#${fragment}` : location.pathname + location.search);
}

/**
 * Session storage may be forbidden, and Safari refuses changes of address that come too often. Neither
 * matters much: the board is saved, and the next change writes again.
 * @param {() => void} work
 */
function attempt(work) {
  try {
    work();
  } catch {}
}

/**
 * A reload goes to the entry as it was when the reload began, and may drop its state if it was
 * rewritten meanwhile. So the tab keeps its own note of the last entry written. A reload uses the note
 * only if it arrives at an address which that entry has had.
 * @returns {AddressBar}
 */
export function connectAddressBar() {
  const [navigation] = /** @type {PerformanceNavigationTiming[]} */ (performance.getEntriesByType("navigation"));
  attempt(() => {
    const noted = navigation?.type === "reload" && JSON.parse(sessionStorage.getItem(KEY) ?? "null");
    if (noted?.endings?.includes(endingOf(readEntry()))) writeEntry(noted.entry);
  });

  /** @type {string[]} */
  let endings = [];
  /** @param {Entry} entry */
  function note(entry) {
    endings = [...endings, endingOf(entry)].slice(-MOST_ENDINGS);
    attempt(() => sessionStorage.setItem(KEY, JSON.stringify({ entry, endings })));
  }
  note(readEntry());
  addEventListener("popstate", () => {
    endings = [];
    note(readEntry());
  });
  return {
    read: readEntry,
    write(entry) {
      note(entry);
      attempt(() => writeEntry(entry));
    },
    add(entry) {
      endings = [];
      note(entry);
      attempt(() => writeEntry(entry, "pushState"));
    },
    goBack: () => history.back(),
  };
}
