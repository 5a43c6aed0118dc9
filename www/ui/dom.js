// Builds elements. An attribute or a text given as a function is kept up to date by `refresh`.
// Strings only ever become text or attribute values, never markup.

/** @typedef {string | number | boolean | null | undefined} Value */
/** @typedef {Node | Value | (() => Value)} Child */

/** @type {(() => void)[]} */
const bindings = [];
/** These attributes only give a field's first state; the property is the live one. */
const PROPERTIES = ["value", "checked"];

export function refresh() {
  for (const update of bindings) update();
}

/**
 * Calls `apply` whenever `read` gives a new value. A binding lasts as long as the page, so what
 * `section` rebuilds must not make any.
 * @template T
 * @param {() => T} read
 * @param {(value: T) => void} apply
 */
export function bind(read, apply) {
  onChange(
    () => /** @type {const} */ ([read()]),
    ([value]) => apply(value),
  );
}

/**
 * @template {keyof HTMLElementTagNameMap} K
 * @param {K} tag
 * @param {Record<string, Value | (() => Value) | ((event: never) => unknown)>} attributes a name that begins with "on" is a listener
 * @param {Child[]} children
 */
export function el(tag, attributes, ...children) {
  const element = document.createElement(tag);
  element.append(...children.filter((child) => child || child === 0).map(toNode));
  for (const [name, value] of Object.entries(attributes)) {
    /** @param {Value} value */
    const set = (value) => {
      if (PROPERTIES.includes(name)) Object.assign(element, { [name]: value });
      else if (value === null || value === undefined || (value === false && !name.startsWith("aria-")))
        element.removeAttribute(name);
      else element.setAttribute(name, String(value));
    };
    if (typeof value !== "function") set(value);
    else if (name.startsWith("on")) element.addEventListener(name.slice(2), /** @type {EventListener} */ (value));
    else bind(/** @type {() => Value} */ (value), set);
  }
  return element;
}

/** @param {Child} child */
function toNode(child) {
  if (child instanceof Node) return child;
  if (typeof child !== "function") return String(child);
  const text = new Text();
  bind(child, (value) => {
    text.data = value || value === 0 ? String(value) : "";
  });
  return text;
}

/**
 * Calls `apply` at first, and then whenever any part of `key` changes.
 * @template {readonly unknown[]} Parts
 * @param {() => Parts} key
 * @param {(parts: Parts) => void} apply
 */
export function onChange(key, apply) {
  /** @type {Parts | null} */
  let last = null;
  bindings.push(() => {
    const next = key();
    if (last?.every((part, index) => Object.is(part, next[index]))) return;
    last = next;
    apply(next);
  });
}

/**
 * Fills an element anew whenever the language or any part of `key` changes.
 * @template {HTMLElement} E
 * @param {E} element
 * @param {() => unknown[]} key
 * @param {() => (Node | string)[]} build
 */
export function section(element, key, build) {
  onChange(
    () => [document.documentElement.lang, ...key()],
    () => element.replaceChildren(...build()),
  );
  return element;
}
