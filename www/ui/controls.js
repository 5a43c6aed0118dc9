// Buttons, fields and dialogs, with their words taken from the messages.
import { t } from "../i18n/index.js";
import { el } from "./dom.js";
import { icon } from "./icons.js";
import { notify } from "./notices.js";

/** @import { Key } from "../i18n/index.js" */
/** @import { Child } from "./dom.js" */
/** @import { Icon } from "./icons.js" */
/** @typedef {Parameters<typeof el>[1]} Attributes */

/** @type {(key: Key) => () => string} */
export const words = (key) => () => t(key);

/** @type {(key: Key, onclick: () => unknown, attributes?: Attributes, picture?: Icon) => HTMLButtonElement} */
export const button = (key, onclick, attributes = {}, picture = undefined) =>
  el("button", { type: "button", onclick, ...attributes }, picture && icon(picture), words(key));

/** @type {(key: Key, picture: Icon, onclick: () => unknown, attributes?: Attributes) => HTMLButtonElement} */
export const iconButton = (key, picture, onclick, attributes = {}) =>
  el(
    "button",
    { type: "button", class: "icon", "aria-label": words(key), title: words(key), onclick, ...attributes },
    icon(picture),
  );

/** @type {(key: Key, control: HTMLElement, attributes?: Attributes) => HTMLLabelElement} */
export const field = (key, control, attributes = {}) =>
  el("label", { class: "field", ...attributes }, el("span", {}, words(key)), control);

/**
 * @template {string} T
 * @param {readonly T[]} values
 * @param {(value: T) => string} name
 * @param {() => T} get
 * @param {(value: T) => void} set
 */
export function select(values, name, get, set) {
  const options = values.map((value) => el("option", { value }, () => name(value)));
  const onchange = () => set(/** @type {T} */ (element.value));
  /** @type {HTMLSelectElement} */
  const element = el("select", { value: get, onchange }, ...options);
  return element;
}

/** @type {(key: Key, get: () => boolean, set: (isOn: boolean) => void, attributes?: Attributes) => HTMLLabelElement} */
export function checkbox(key, get, set, attributes = {}) {
  /** @type {HTMLInputElement} */
  const box = el("input", { type: "checkbox", checked: get, onchange: () => set(box.checked) });
  return el("label", { class: "check", ...attributes }, box, words(key));
}

/**
 * A field for a whole number. One that is out of range is explained, and the last good one returns.
 * @param {{ min: number, max: () => number, get: () => number, set: (value: number) => void }} options
 */
export function numberInput({ min, max, get, set }) {
  const onchange = () => {
    if (input.value !== "" && input.checkValidity()) return set(input.valueAsNumber);
    notify(t("number_range", { min, max: max() }));
    input.valueAsNumber = get();
  };
  /** @type {HTMLInputElement} */
  const input = el("input", { type: "number", inputmode: "numeric", min, max, value: get, onchange });
  return input;
}

/** @type {(key: Key, attributes: Attributes, ...children: Child[]) => HTMLDetailsElement} */
export const fold = (key, attributes, ...children) =>
  el("details", attributes, el("summary", {}, words(key)), ...children);

/** @type {(...children: Child[]) => HTMLDivElement} */
export const row = (...children) => el("div", { class: "row" }, ...children);

/** @type {(key: Key, ...children: Child[]) => HTMLDialogElement} */
export function dialog(key, ...children) {
  const close = iconButton("close", "close", () => element.close());
  const top = el("div", { class: "dialog-top" }, el("h2", {}, words(key)), close);
  /** @type {HTMLDialogElement} */
  const element = el("dialog", { "aria-label": words(key) }, top, ...children);
  return element;
}

/**
 * Returns whether the browser allowed it.
 * @param {string} text
 */
export async function copy(text) {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    return false;
  }
}

/** @type {(text: () => string | Promise<string>) => HTMLButtonElement} */
export const copyButton = (text) =>
  button("copy", async () => notify(t((await copy(await text())) ? "copied" : "copy_refused")));

/** @type {(name: string, contents: Blob | string) => void} */
export function download(name, contents) {
  const href = URL.createObjectURL(
    typeof contents === "string" ? new Blob([contents], { type: "text/plain" }) : contents,
  );
  el("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
