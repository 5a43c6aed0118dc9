// The rules and the list of keys.
import { dialog, words } from "./controls.js";
import { el } from "./dom.js";

const KEYS = /** @type {const} */ ({
  "mode.edit": [
    ["← ↑ → ↓", "keys.cursor"],
    ["Space", "keys.tool"],
    ["Shift+←↑→↓", "keys.draw"],
    ["Delete", "tool.erase"],
    ["S G", "keys.ends"],
    ["Ctrl+Z Ctrl+Y", "keys.history"],
  ],
  "mode.play": [
    ["← ↑ → ↓ W A S D", "keys.move"],
    ["U", "undo"],
    ["R", "restart"],
    ["H", "hint"],
  ],
  "keys.viewing": [
    [", .", "keys.step"],
    ["P", "keys.run"],
    ["Enter", "keys.visit"],
    ["+ − 0", "keys.zoom"],
    ["?", "help.title"],
  ],
});

export function helpDialog() {
  const groups = /** @type {(keyof typeof KEYS)[]} */ (Object.keys(KEYS)).flatMap((group) => {
    const entries = KEYS[group].flatMap(([keys, meaning]) => [
      el("dt", {}, ...keys.split(" ").map((key) => el("kbd", {}, key))),
      el("dd", {}, words(meaning)),
    ]);
    return [el("h3", {}, words(group)), el("dl", { class: "keys" }, ...entries)];
  });
  const rules = [
    el("p", {}, words("rules.curling")),
    el("p", {}, words("rules.maze")),
    el("p", {}, words("help.pointer")),
  ];
  const element = dialog("help.title", ...rules, ...groups);
  return { element, open: () => element.showModal() };
}
