// A list of buttons of any length, of which one page is in the document at a time.
import { t } from "../i18n/index.js";
import { bind, el, onChange, section } from "./dom.js";

/** @import { Key } from "../i18n/index.js" */

/** Laying out many more at once would cost frames. */
export const PAGE = 50;

/**
 * @param {object} options
 * @param {Key} options.name
 * @param {() => unknown[]} options.key changes when the items do
 * @param {() => number} options.count
 * @param {() => number} options.current an index, or -1
 * @param {(index: number) => { label?: string, class?: string, content: (Node | string)[] }} options.item
 * @param {(index: number) => void} options.onPick
 */
export function pagedList({ name, key, count, current, item, onPick }) {
  const first = () => Math.floor(Math.max(0, current()) / PAGE) * PAGE;
  /** @type {(text: Key, index: number) => HTMLElement} */
  const turner = (text, index) => el("li", {}, el("button", { type: "button", onclick: () => onPick(index) }, t(text)));
  function build() {
    const [from, to] = [first(), Math.min(count(), first() + PAGE)];
    const items = Array.from({ length: Math.max(0, to - from) }, (_, offset) => {
      const index = from + offset;
      const { label, content, class: className } = item(index);
      const attributes = {
        type: "button",
        class: className,
        title: label,
        "data-index": index,
        onclick: () => onPick(index),
      };
      return el("li", {}, el("button", attributes, ...content));
    });
    return [
      ...(from > 0 ? [turner("list.earlier", from - 1)] : []),
      ...items,
      ...(to < count() ? [turner("list.later", to)] : []),
    ];
  }
  const attributes = { class: "paged", "aria-label": () => t(name), hidden: () => count() === 0 };
  const list = section(el("ol", attributes), () => [...key(), count(), first()], build);

  // Reading or setting a scroll position forces a layout, which an empty list can do without.
  onChange(key, () => list.firstChild && list.scrollTo(0, 0));

  const currentButton = () => list.querySelector(`[data-index="${current()}"]`);
  bind(currentButton, (button) => {
    list.querySelector("[aria-current]")?.removeAttribute("aria-current");
    if (!(button instanceof HTMLElement)) return;
    button.setAttribute("aria-current", "true");
    // Only the list scrolls, where `scrollIntoView` would move the page too. It waits for the
    // other bindings, one of which may be about to show the list.
    queueMicrotask(() => {
      list.scrollTop = Math.min(
        button.offsetTop,
        Math.max(list.scrollTop, button.offsetTop + button.offsetHeight - list.clientHeight),
      );
    });
  });
  return list;
}
