// Every word that a person reads comes through `t`.
//
// In a message, {name} stands for a value, and {name|one|many} for a count with its noun.
import { en } from "./en.js";
import { zh } from "./zh.js";

/** @import { Cell, Note } from "../pkg/curlmaze.js" */
/** @import { Problem } from "../model/app.js" */
/** @typedef {keyof typeof en} Key */
/** @typedef {Record<string, string | number | Cell>} Values */

/** @type {Record<string, { name: string, messages: Record<Key, string> }>} */
export const LANGUAGES = { en: { name: "English", messages: en }, "zh-CN": { name: "简体中文", messages: zh } };
/** Values under these names are codes, and have messages of their own. */
const CODED = { direction: "way", end: "end", kind: "kind" };
const numbers = new Intl.NumberFormat("en");

/** @type {Record<Key, string>} */
let messages = en;

/**
 * Takes the first of these that we have.
 * @param {unknown[]} wishes language tags
 */
export function chooseLanguage(wishes) {
  const tags = wishes.flatMap((wish) =>
    Object.keys(LANGUAGES).filter((tag) => String(wish).split("-")[0] === tag.split("-")[0]),
  );
  const [tag = "en"] = tags;
  messages = LANGUAGES[tag]?.messages ?? en;
  if (globalThis.document) document.documentElement.lang = tag;
}

/**
 * @param {Key} key
 * @param {Values} values
 * @returns {string}
 */
export function t(key, values = {}) {
  return messages[key].replace(/\{(\w+)(?:\|(.*?)\|(.*?))?\}/g, (_, name, one, many) => {
    const value = values[name] ?? "";
    if (typeof value === "object") return t("cell", value);
    if (name in CODED) return t(/** @type {Key} */ (`${Reflect.get(CODED, name)}.${value}`));
    const text = typeof value === "number" ? numbers.format(value) : value;
    return one === undefined ? text : `${text} ${value === 1 ? one : many}`;
  });
}

/** @param {Problem} problem */
export function describeProblem({ code, details, cell, line, column }) {
  const key = `error.${code}`;
  const text = t(key in messages ? /** @type {Key} */ (key) : "error.engine_failed", details);
  if (line && column) return t("at_text", { line, column, text });
  return cell ? t("at_cell", { cell, text }) : text;
}

/** @param {Note} note */
export const describeNote = ({ code, details }) => t(`note.${code}`, details);
