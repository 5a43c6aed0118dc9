// Short messages: a toast for everyone, and announcements for screen readers alone.
import { describeProblem, t } from "../i18n/index.js";
import { el } from "./dom.js";
import { icon } from "./icons.js";

/** @import { Problem } from "../model/app.js" */

const TOAST_MS = 7000;

const announcer = el("p", { class: "unseen", "aria-live": "polite", id: "announcer" });
// As a popover it shows above an open dialog too.
const toast = el("div", { class: "toast", popover: "manual", role: "alert" });
export const noticeArea = el("div", { class: "notices" }, announcer, toast);
let timer = 0;

/** @param {string} text */
export function announce(text) {
  announcer.textContent = text;
}

/**
 * @param {string} text
 * @param {{ label: string, run: () => void }} [action] keeps the toast up until it is closed
 */
export function notify(text, action) {
  clearTimeout(timer);
  // A message from start-up waits for the page.
  if (!toast.isConnected) return void requestAnimationFrame(() => notify(text, action));
  const hide = () => toast.togglePopover(false);
  const act = action && el("button", { type: "button", class: "primary", onclick: action.run }, action.label);
  const close = el("button", { type: "button", class: "icon", "aria-label": t("close"), onclick: hide }, icon("close"));
  hide();
  toast.showPopover();
  toast.replaceChildren(el("span", {}, text), act ?? "", close);
  if (!action) timer = window.setTimeout(hide, TOAST_MS);
}

/** @param {Problem} problem */
export function report(problem) {
  notify(describeProblem(problem));
}
