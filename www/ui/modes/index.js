// What each mode puts in the places that the layout keeps for it.
import { edit } from "./edit.jsx";
import { play } from "./play.jsx";
import { watch } from "./watch.jsx";

/** @import { ComponentChildren } from "preact" */
/** @import { Mode } from "../../pkg/curlmaze.js" */
/** @import { BoardDocument } from "../../model/document.js" */
/** @import { Workspace } from "../../model/workspace.js" */
/** @import { Result } from "../status.jsx" */
/** @typedef {{ doc: BoardDocument }} Props */
/** @typedef {Props & { workspace: Pick<Workspace, "visit" | "newBoard"> }} OpeningProps for a part that can open another board */
/**
 * @typedef {object} ModeView
 * @property {(doc: BoardDocument) => Result} result
 * @property {(props: OpeningProps) => ComponentChildren} [Offer] beside the result
 * @property {(props: Props) => ComponentChildren} [Tools]
 * @property {(props: OpeningProps) => ComponentChildren} Actions always in view
 * @property {(props: Props) => ComponentChildren} [Bar] in place of the playback bar; such a mode has no zoom buttons
 * @property {(props: OpeningProps) => ComponentChildren} Settings
 * @property {(props: Props) => ComponentChildren} Details
 */

/** @type {Record<Mode, ModeView>} */
export const MODE_VIEWS = { edit, play, watch };
