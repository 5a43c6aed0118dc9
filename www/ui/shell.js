// What any part of one playground may ask of the frame around it.
import { createContext } from "preact";
import { useContext } from "preact/hooks";

/** @import { Notices } from "../model/notices.js" */
/** @typedef {"lessons" | "levels" | "examples" | "boards" | "generate" | "import"} Source a page of the Open dialog */
/** @typedef {Source | "share" | "pack" | "ending" | "result" | "check" | "help" | "more"} DialogName */
/**
 * @typedef {object} Shell
 * @property {Notices} notices
 * @property {(name: DialogName) => void} openDialog in place of any that is open
 * @property {() => void} closeDialog
 * @property {(source: string | File) => Promise<void>} checkMarks checks an import as the output of a search
 * @property {(text: string) => void} announce says something to screen readers alone
 * @property {() => string} announcement the last thing said so
 */

export const ShellContext = createContext(/** @type {Shell | null} */ (null));

export const useShell = () => /** @type {Shell} */ (useContext(ShellContext));
