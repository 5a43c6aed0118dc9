// The backup file: every saved board and every win, as JSON.
//
// Each link stands on a line of its own behind a `#`, so that the reader of the package and the
// command line also opens the file, as a list of boards.
import { LONGEST_NAME } from "../document.js";

/** @import { SavedBoard } from "./shelf.js" */
/** @typedef {Pick<SavedBoard, "name" | "link" | "savedAt">} BackedUpBoard */
/** @typedef {{ boards: BackedUpBoard[], levels: Record<string, number> }} Backup */

const FORMAT = "curlmaze-backup";
const VERSION = 1;
const HEAD_LENGTH = 200;

/** @param {Backup} backup */
export function writeBackup({ boards, levels }) {
  const listed = boards.map(({ name, link, savedAt }) => ({ name, savedAt, link: `#${link}` }));
  return `${JSON.stringify({ format: FORMAT, version: VERSION, boards: listed, levels }, null, 2)}\n`;
}

/** @param {string | Blob} source */
export async function isBackup(source) {
  const head = source.slice(0, HEAD_LENGTH);
  return (typeof head === "string" ? head : await head.text()).includes(`"${FORMAT}"`);
}

/**
 * Throws a problem with a code if the text is no backup. The links are checked by whoever opens them.
 * @param {string} text
 * @returns {Backup}
 */
export function readBackup(text) {
  const { format, version, boards, levels } = parse(text);
  if (format === FORMAT && version > VERSION) throw refusal("backup_too_new");
  if (format !== FORMAT || !Array.isArray(boards)) throw refusal("bad_backup");
  return {
    boards: boards.map(Object).map(({ name, link, savedAt }) => ({
      name: typeof name === "string" ? name.slice(0, LONGEST_NAME) : "",
      link: String(link).replace(/^#/, ""),
      savedAt: Number.isNaN(new Date(savedAt ?? NaN).getTime()) ? Date.now() : new Date(savedAt).getTime(),
    })),
    levels: Object(levels),
  };
}

/** @param {string} text */
function parse(text) {
  try {
    return Object(JSON.parse(text));
  } catch {
    return {};
  }
}

/** @param {string} code */
const refusal = (code) => Object.assign(new Error(code), { code });
