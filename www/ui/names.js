// What boards, packs, searches and moves are called.
import { formatDay, t } from "../i18n/index.js";
import { dateOf } from "../model/packs/daily.js";

/** @import { Kind } from "../pkg/curlmaze.js" */
/** @import { Key } from "../i18n/index.js" */
/** @import { Move } from "../model/answer.js" */
/** @import { BoardDocument } from "../model/document.js" */
/** @import { Level, Pack } from "../model/packs/pack.js" */

/** @type {Record<string, string>} */
export const ARROWS = { U: "↑", D: "↓", L: "←", R: "→" };

/** @param {string} order */
export const describeOrder = (order) =>
  [...order].map((direction) => t("watch.way", { direction })).join(t("watch.comma"));

/** @type {(board: { name: string, kind: Kind, width: number, height: number }) => string} */
export const boardName = ({ name, kind, width, height }) =>
  name || t("caption.size", { kind, width: String(width), height: String(height) });

/** @param {Pack} pack */
export const packName = ({ id, origin, title }) =>
  title || t(/** @type {Key} */ (`pack.${origin === "built_in" ? id : origin}`));

/** @param {Pack} daily */
export const dayName = ({ id }) => formatDay(dateOf(id));

/** @param {Level} level */
export const levelNumber = ({ pack, index }) =>
  t(pack.id === "extras" ? "caption.extra" : "caption.level", { number: index + 1 });

/** @param {Level} level */
export const levelName = (level) =>
  level.pack.origin === "daily" ? dayName(level.pack) : level.puzzle.title || levelNumber(level);

/** @param {BoardDocument} doc */
export function titleOf({ name, level, example, course, isOwn, type, editor }) {
  if (name) return name;
  if (course.lesson) return t(course.lesson.title);
  if (level && !isOwn) return levelName(level);
  if (example) return t(`example.${example.id}`);
  return boardName({ name, kind: type.kind, ...editor.board });
}

/** @type {(kind: Kind, move: Move, number: number) => string} */
export const describeMove = (kind, { outcome = "moved", direction, to, broke }, number) =>
  t(`motion.${kind}.${outcome}`, { number, direction, cell: to, block: broke ?? "" });

/**
 * A copy of a copy is called a copy only once.
 * @param {BoardDocument} doc
 */
export const nameOfCopy = (doc) =>
  doc.name.includes(t("boards.copy_of", { name: "" })) ? doc.name : t("boards.copy_of", { name: titleOf(doc) });

/** A longer note would not fit above the board on a phone. */
const LONGEST_IN_CAPTION = 130;

/**
 * A board's note as one short line. Details has the rest.
 * @param {BoardDocument} doc
 */
export function shortNote({ label: { note } }) {
  const letters = [...note.replace(/\s+/g, " ")];
  if (letters.length <= LONGEST_IN_CAPTION) return letters.join("");
  return t("label.cut", { text: letters.slice(0, LONGEST_IN_CAPTION - 20).join("") });
}
