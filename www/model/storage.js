// What the page keeps in the browser. Each record is JSON with a format version, under its own key.

/** @import { Kind } from "../pkg/curlmaze.js" */
/** @typedef {{ id: string, kind: Kind, link: string, width: number, height: number, savedAt: number }} SavedDraft */
/** @typedef {"storage_full" | "storage_corrupt"} StorageTrouble */

const VERSION = 1;
const PREFIX = "curlmaze.";
const DRAFT = "draft.";
const LEVEL = "level.";

export class Shelf {
  #storage;
  #report;

  /**
   * @param {() => Storage} storage a function, because merely reading `localStorage` can throw
   * @param {(trouble: StorageTrouble) => void} report
   */
  constructor(storage, report) {
    this.#storage = storage;
    this.#report = report;
  }

  /**
   * @template T
   * @param {(storage: Storage) => T} use
   */
  #attempt(use) {
    try {
      return use(this.#storage());
    } catch {
      return null;
    }
  }

  /**
   * @param {string} key
   * @param {(record: Record<string, unknown>) => boolean} isSound
   * @returns {Record<string, unknown> | null}
   */
  #read(key, isSound) {
    const text = this.#attempt((storage) => storage.getItem(PREFIX + key));
    if (text === null) return null;
    const record = this.#attempt(() => JSON.parse(text));
    // A newer release's record is left as it is, for that release to open.
    if (record?.version > VERSION) return null;
    if (record?.version === VERSION && isSound(record)) return record;
    this.#setAside(key);
    return null;
  }

  /**
   * @param {string} key
   * @param {object} record
   */
  #write(key, record) {
    const text = JSON.stringify({ version: VERSION, ...record });
    const isWritten = this.#attempt((storage) => storage.setItem(PREFIX + key, text)) !== null;
    if (!isWritten) this.#report("storage_full");
    return isWritten;
  }

  /** @param {string} key */
  #setAside(key) {
    this.#attempt((storage) => {
      storage.setItem(`${PREFIX}set-aside.${key}`, storage.getItem(PREFIX + key) ?? "");
      storage.removeItem(PREFIX + key);
    });
    this.#report("storage_corrupt");
  }

  /** @param {string} group */
  #names(group) {
    const keys = this.#attempt((storage) =>
      Array.from({ length: storage.length }, (_, index) => storage.key(index) ?? ""),
    );
    const prefix = PREFIX + group;
    return (keys ?? []).filter((key) => key.startsWith(prefix)).map((key) => key.slice(prefix.length));
  }

  /** @param {string} id */
  #draft(id) {
    const record = this.#read(DRAFT + id, ({ kind, link, width, height, savedAt }) => {
      return (
        (kind === "curling" || kind === "maze") &&
        typeof link === "string" &&
        [width, height, savedAt].every(Number.isFinite)
      );
    });
    return /** @type {SavedDraft | null} */ (record && { ...record, id });
  }

  /** The newest first. */
  drafts() {
    return this.#names(DRAFT)
      .flatMap((id) => this.#draft(id) ?? [])
      .sort((a, b) => b.savedAt - a.savedAt);
  }

  /**
   * Saves over `last` only if it is still as this tab left it. If another tab has changed it, or
   * there is none, the board becomes a new draft, so no tab wipes another's work.
   * @param {Omit<SavedDraft, "id">} draft
   * @param {SavedDraft | null} last
   * @returns {SavedDraft | null} what to pass as `last` the next time
   */
  saveDraft(draft, last) {
    const isOurs = last && this.#draft(last.id)?.link === last.link;
    const id = isOurs ? last.id : `${draft.savedAt.toString(36)}-${Math.random().toString(36).slice(2, 8)}`;
    return this.#write(DRAFT + id, draft) ? { ...draft, id } : last;
  }

  /** @param {string} id */
  deleteDraft(id) {
    this.#attempt((storage) => storage.removeItem(PREFIX + DRAFT + id));
  }

  /** @param {string} id */
  setDraftAside(id) {
    this.#setAside(DRAFT + id);
  }

  /**
   * The fewest throws in which a level has been won.
   * @param {string} id
   */
  levelBest(id) {
    const record = this.#read(LEVEL + id, ({ throws }) => Number.isInteger(throws));
    return record && Number(record.throws);
  }

  /**
   * @param {string} id
   * @param {number} throws
   */
  recordWin(id, throws) {
    this.#write(LEVEL + id, { throws: Math.min(throws, this.levelBest(id) ?? throws) });
  }

  language() {
    return this.#read("language", ({ language }) => typeof language === "string")?.language;
  }

  /** @param {string} language */
  saveLanguage(language) {
    this.#write("language", { language });
  }
}
