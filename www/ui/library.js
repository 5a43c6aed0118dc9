// Boards to pick from: the examples and lessons, and one's own saved drafts.
import { t } from "../i18n/index.js";
import { EXAMPLES } from "../model/examples.js";
import { button, dialog, words } from "./controls.js";
import { el, section } from "./dom.js";
import { icon } from "./icons.js";

/** @import { App } from "../model/app.js" */
/** @import { Keeper } from "../model/keeper.js" */
/** @import { SavedDraft } from "../model/storage.js" */

/** @param {App} app */
export function examplesMenu(app) {
  const ids = /** @type {(keyof typeof EXAMPLES)[]} */ (Object.keys(EXAMPLES));
  /** @type {(group: "kind.curling" | "kind.maze" | "lessons") => HTMLElement[]} */
  const items = (group) => [
    el("h2", {}, words(group)),
    ...ids
      .filter((id) => group === (EXAMPLES[id].settings?.mode === "watch" ? "lessons" : `kind.${EXAMPLES[id].kind}`))
      .map((id) => button(`example.${id}`, () => app.openExample(id))),
  ];
  const attributes = { id: "examples", class: "menu", popover: "auto", onclick: () => menu.togglePopover(false) };
  /** @type {HTMLElement} */
  const menu = el("div", attributes, ...items("kind.curling"), ...items("kind.maze"), ...items("lessons"));
  return menu;
}

/**
 * @param {App} app
 * @param {Keeper} keeper
 */
export function draftsDialog(app, keeper) {
  /** @type {SavedDraft[]} */
  let drafts = [];
  /** @param {SavedDraft} draft */
  function item(draft) {
    const when = new Date(draft.savedAt).toLocaleString(document.documentElement.lang, {
      dateStyle: "medium",
      timeStyle: "short",
    });
    const name = t("drafts.item", { kind: draft.kind, width: draft.width, height: draft.height, when });
    const open = () => {
      element.close();
      keeper.openDraft(draft);
    };
    const remove = () => {
      app.shelf.deleteDraft(draft.id);
      drafts = app.shelf.drafts();
    };
    const bin = el(
      "button",
      { type: "button", class: "icon", "aria-label": t("drafts.delete", { name }), onclick: remove },
      icon("clear"),
    );
    return el("li", {}, el("button", { type: "button", onclick: open }, name), bin);
  }
  const list = section(
    el("ul", { class: "drafts" }),
    () => [drafts],
    () => drafts.map(item),
  );
  const element = dialog(
    "drafts.title",
    el("p", {}, () => t(drafts.length > 0 ? "drafts.about" : "drafts.none")),
    list,
  );
  return {
    element,
    async open() {
      await keeper.flush().catch(app.report);
      drafts = app.shelf.drafts();
      element.showModal();
      app.changed();
    },
  };
}
