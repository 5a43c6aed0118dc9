// What boards, orders and moves are called.
import { t } from "../words/index.js";

/** @import { Kind } from "../../../pkg/curlmaze.js" */
/** @import { Move } from "../document/answer.js" */
/** @import { BoardDocument } from "../document/document.js" */
/** @import { ModeView } from "./view.js" */

/** @type {Record<string, string>} */
export const ARROWS = { U: "↑", D: "↓", L: "←", R: "→" };

/** @param {string} order */
export const arrowsOf = (order) => [...order].map((direction) => ARROWS[direction]).join("");

/** @param {string} order */
export const describeOrder = (order) =>
  [...order].map((direction) => t("watch.way", { direction })).join(t("watch.comma"));

/** @type {(board: { name: string, kind: Kind, width: number, height: number }) => string} */
export const boardName = ({ name, kind, width, height }) =>
  name || t("caption.size", { kind, width: String(width), height: String(height) });

/** @type {(doc: BoardDocument, view: ModeView) => string} */
export const titleOf = ({ name, example, type, editor }, { title }) =>
  name || title || (example ? t(`example.${example.id}`) : boardName({ name, kind: type.kind, ...editor.board }));

/** @type {(kind: Kind, move: Move, number: number) => string} */
export const describeMove = (kind, { outcome = "moved", direction, to, broke }, number) =>
  t(`motion.${kind}.${outcome}`, { number, direction, cell: to, block: broke ?? "" });
