// The top of the page: which puzzle, which mode, and the ways in and out.
import { chooseLanguage, LANGUAGES, t } from "../i18n/index.js";
import { button, iconButton, words } from "./controls.js";
import { el } from "./dom.js";
import { examplesMenu } from "./library.js";
import { sharePopover } from "./share.js";

/** @import { App } from "../model/app.js" */

/**
 * @param {App} app
 * @param {Record<"import" | "export" | "newPuzzle" | "check" | "drafts" | "help", { open: () => void }>} dialogs
 */
export function header(app, dialogs) {
  const kinds = /** @type {const} */ (["curling", "maze"]).map((kind) =>
    button(`kind.${kind}`, () => app.setKind(kind), { "aria-pressed": () => app.kind === kind }),
  );
  const modes = /** @type {const} */ (["edit", "play", "watch"]).map((mode) =>
    button(`mode.${mode}`, () => app.setMode(mode), { "aria-pressed": () => app.mode === mode }),
  );
  const languages = Object.entries(LANGUAGES).map(([lang, { name }]) => {
    const onclick = () => {
      chooseLanguage([lang]);
      app.shelf.saveLanguage(lang);
    };
    return el(
      "button",
      { type: "button", lang, onclick, "aria-pressed": () => document.documentElement.lang === lang },
      name,
    );
  });
  /** @type {HTMLElement} */
  const more = el(
    "div",
    { id: "more", class: "menu", popover: "auto", onclick: () => more.togglePopover(false) },
    button("check.title", dialogs.check.open),
    button("drafts.title", dialogs.drafts.open),
    button("help.title", dialogs.help.open),
    el("div", { class: "segments", role: "group", "aria-label": words("language") }, ...languages),
  );
  const share = sharePopover(app);

  return el(
    "header",
    {},
    el("h1", {}, el("img", { src: "icon.svg", alt: "", width: 28, height: 28 }), "curlmaze"),
    el(
      "div",
      { class: "switches" },
      el("div", { class: "segments", role: "group", "aria-label": () => t("kind") }, ...kinds),
      el("div", { class: "segments", role: "group", "aria-label": () => t("mode") }, ...modes),
    ),
    el(
      "div",
      { class: "library" },
      button("examples", () => {}, { popovertarget: "examples" }),
      examplesMenu(app),
      button("new.title", dialogs.newPuzzle.open),
      button("import.title", dialogs.import.open),
      button("export.title", dialogs.export.open),
    ),
    el(
      "div",
      { class: "corner" },
      button("share.title", share.open, {}, "share"),
      share.element,
      iconButton("more", "more", () => {}, { popovertarget: "more" }),
      more,
    ),
  );
}
