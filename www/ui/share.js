// Share: copies a link at once, and offers the other ways to pass a board on.
import { t } from "../i18n/index.js";
import { button, copy, copyButton, download, field, row, select, words } from "./controls.js";
import { el } from "./dom.js";

/** @import { App, Mode } from "../model/app.js" */

/** Some chat programs and browsers cut links that are longer. */
const SAFE_LENGTH = 2000;
const LONGEST_SHOWN = 100_000;

/** @param {App} app */
export function sharePopover(app) {
  const state = { mode: app.mode, link: "", embed: "", isCopied: false };

  /** @param {Mode} mode */
  async function share(mode) {
    const encode = (/** @type {Mode} */ mode) =>
      app.engines.quick.call("encodeLink", [{ ...app.puzzle, settings: app.linkSettings(mode) }]);
    const page = location.origin + location.pathname;
    const fragment = await encode(mode);
    const source = `${page}?embed#${mode === "play" ? await encode("edit") : fragment}`.replaceAll("&", "&amp;");
    const link = `${page}#${fragment}`;
    const embed = `<iframe src="${source}" title="curlmaze" width="640" height="560" style="border:0"></iframe>`;
    Object.assign(state, { mode, link, embed, isCopied: await copy(link) });
    element.togglePopover(true);
    app.changed();
  }

  async function saveFile() {
    download(`${app.kind}.json`, await app.engines.quick.call("writePuzzles", [[app.puzzle], "json"]));
  }

  /** @param {"link" | "embed"} name */
  const shown = (name) =>
    el("input", { readonly: true, value: () => state[name].slice(0, LONGEST_SHOWN), onfocus: selectAll });
  const modes = select(
    ["edit", "play", "watch"],
    (mode) => t(`share.${mode}`),
    () => state.mode,
    (mode) => share(mode).catch(app.report),
  );
  const element = el(
    "div",
    { class: "menu share", popover: "auto", role: "group", "aria-label": words("share.link") },
    el("p", { class: "strong", "aria-live": "polite" }, () => t(state.isCopied ? "share.copied" : "copy_refused")),
    el(
      "p",
      { class: "callout", hidden: () => state.link.length <= SAFE_LENGTH },
      () => t("share.long", { length: state.link.length }),
      button("share.file", saveFile),
    ),
    row(
      field("share.link", shown("link")),
      copyButton(() => state.link),
    ),
    field("share.opens", modes),
    row(
      field("share.embed", shown("embed")),
      copyButton(() => state.embed),
    ),
  );
  return { element, open: () => share(app.mode).catch(app.report) };
}

/** @param {FocusEvent} event */
function selectAll({ target }) {
  if (target instanceof HTMLInputElement) target.select();
}
