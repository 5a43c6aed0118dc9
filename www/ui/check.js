// Check my solution: a test input, the person's output, and a route to try.
import { describeProblem, t } from "../i18n/index.js";
import { button, copyButton, dialog, download, field, row, words } from "./controls.js";
import { el } from "./dom.js";

/** @import { Direction } from "../pkg/curlmaze.js" */
/** @import { App, Problem } from "../model/app.js" */

/** @param {App} app */
export function checkDialog(app) {
  const { quick } = app.engines;
  const input = el("textarea", { rows: 8, spellcheck: "false", wrap: "off" });
  const output = el("textarea", { rows: 8, spellcheck: "false", wrap: "off", autofocus: true });
  const route = el("input", { spellcheck: "false", autocapitalize: "off", placeholder: words("route.example") });
  const messages = { check: "", route: "" };
  /** @type {Direction[]} */
  let played = [];

  /** @type {(name: keyof typeof messages, work: () => Promise<string>) => Promise<void>} */
  async function attempt(name, work) {
    messages[name] = await work().catch((/** @type {Problem} */ problem) => describeProblem(problem));
    app.changed();
  }

  async function useTestInput() {
    input.value = "";
    const boards = await quick.call("testInput", []);
    // Making the boards takes a moment, in which the person may have pasted their own.
    input.value ||= boards;
    return "";
  }

  async function check() {
    if (!output.value.trim()) return t("check.empty");
    const { puzzles, notes } = await quick.call("read", [input.value, { kind: "curling" }]);
    const report = await quick.call("checkOutput", [input.value, output.value]);
    element.close();
    app.configure("curling", { maxThrows: 10 });
    app.openFromBatch({ puzzles, notes, report, index: report.smallestWrong ?? 0 });
    return "";
  }

  async function checkRoute() {
    const { board } = app.editors.curling;
    const { maxThrows } = app.settings.curling;
    played = [];
    const { verdict, throw: number } = await quick.call("checkRoute", [board, route.value, { maxThrows }]);
    played = (await quick.call("playMoves", [{ kind: "curling", board }, route.value])).map(
      ({ direction }) => direction,
    );
    return t(`route.${verdict}`, { number, limit: maxThrows ?? 0 });
  }

  function showRoute() {
    element.close();
    app.kind = "curling";
    app.setMode("play");
    for (const direction of played) app.game.move(direction);
  }

  /** @param {SubmitEvent} event */
  const onsubmit = (event) => {
    event.preventDefault();
    attempt("route", checkRoute);
  };
  const inputButtons = row(
    copyButton(() => input.value),
    button("download", () => download("input.txt", input.value)),
    button("check.reset", () => attempt("check", useTestInput), { class: "link" }),
  );
  const element = dialog(
    "check.title",
    el("p", {}, words("check.about")),
    el(
      "div",
      { class: "columns" },
      el("div", { class: "stack" }, field("check.input", input), inputButtons),
      el(
        "div",
        { class: "stack" },
        field("check.output", output),
        button("check.run", () => attempt("check", check), { class: "primary" }),
      ),
    ),
    el("p", { class: "callout bad", "aria-live": "polite" }, () => messages.check),
    el("form", { class: "row", onsubmit }, field("route.label", route), el("button", {}, words("route.check"))),
    row(
      el("p", { class: "callout wide", "aria-live": "polite" }, () => messages.route),
      button("route.show", showRoute, { hidden: () => played.length === 0 }),
    ),
  );
  element.classList.add("broad");
  return {
    element,
    async open() {
      [messages.route, played] = ["", []];
      element.showModal();
      if (!input.value) await attempt("check", useTestInput);
    },
  };
}
