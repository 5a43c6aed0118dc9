// The backup file: every saved board, pack, win and lesson, as JSON.
//
// Each link stands on a line of its own behind a `#`, so that the reader of the package and the
// command line also opens the file, as a list of boards. A pack's link has no `#`, and so is left out.
import { labelOf } from "../../core/document/label.js";

/** @import { SavedBoard } from "../../core/storage/shelf.js" */
/** @typedef {Pick<SavedBoard, "name" | "note" | "link" | "savedAt">} BackedUpBoard */
/**
 * @typedef {object} Backup
 * @property {BackedUpBoard[]} boards
 * @property {{ link: string }[]} packs
 * @property {Record<string, number>} levels
 * @property {Record<string, unknown>} days
 * @property {Record<string, number>} lessons
 */

const FORMAT = "curlmaze-backup";
const VERSION = 1;
const HEAD_LENGTH = 200;

/** @param {Backup} backup */
export function writeBackup({ boards, packs, ...progress }) {
  const listed = boards.map(({ name, note, link, savedAt }) => ({
    name,
    note: note || undefined,
    savedAt,
    link: `#${link}`,
  }));
  const received = packs.map(({ link }) => ({ link }));
  const text = JSON.stringify(
    { format: FORMAT, version: VERSION, boards: listed, packs: received, ...progress },
    null,
    2,
  );
  // A link inside a name or a note must not pass for one more board.
  return `${text.replace(/^ *"(name|note)": .*/gm, (line) => line.replaceAll("#", "\\u0023").replaceAll("%", "\\u0025"))}\n`;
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
  const { format, version, boards, packs, levels, days, lessons } = parse(text);
  if (format === FORMAT && version > VERSION) throw refusal("backup_too_new");
  if (format !== FORMAT || !Array.isArray(boards)) throw refusal("bad_backup");
  return {
    boards: boards.map(Object).map(({ name, note, link, savedAt }) => ({
      ...labelOf({ name, note }),
      link: String(link).replace(/^#/, ""),
      savedAt: Number.isNaN(new Date(savedAt ?? NaN).getTime()) ? Date.now() : new Date(savedAt).getTime(),
    })),
    packs: Array.isArray(packs) ? packs.map((pack) => ({ link: String(pack?.link) })) : [],
    levels: Object(levels),
    days: Object(days),
    lessons: Object(lessons),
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
