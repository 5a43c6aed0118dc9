// Opens pasted text and files. What is unclear goes to a dialog, with a preview beside the switches.
import { describeNote, describeProblem, t } from "../i18n/index.js";
import { Camera } from "../model/camera.js";
import { Stage } from "../view/stage.js";
import { boardColors } from "./board-area.js";
import { button, dialog, field, row, select, words } from "./controls.js";
import { el, section } from "./dom.js";

/** @import { Reading, ReadOptions } from "../pkg/curlmaze.js" */
/** @import { App, Problem } from "../model/app.js" */
/** @import { Keeper } from "../model/keeper.js" */

/** A longer text would stall the field, so it is read without being shown. */
const LONGEST_SHOWN = 300_000;

/**
 * @param {App} app
 * @param {Keeper} keeper
 */
export function importDialog(app, keeper) {
  /** @type {string | File} */
  let source = "";
  /** @type {ReadOptions} */
  let options = {};
  /** @type {{ reading?: Reading, problem?: Problem }} */
  let outcome = {};
  let latest = 0;

  /** Returns false if a later reading has overtaken this one. */
  async function read() {
    const turn = ++latest;
    outcome = {};
    const reading = source && app.engines.quick.call("read", [source, options]);
    const result = reading
      ? await reading.then(
          (reading) => ({ reading }),
          (problem) => ({ problem }),
        )
      : {};
    if (turn !== latest) return false;
    outcome = result;
    drawPreview();
    app.changed();
    return true;
  }

  function accept() {
    const { puzzles = [], notes = [] } = outcome.reading ?? {};
    const [puzzle] = puzzles;
    if (!puzzle) return;
    element.close();
    if (puzzles.length > 1) app.openFromBatch({ puzzles, notes, index: 0 });
    else app.open(puzzle, { notes });
    keeper.keep(puzzle.kind);
  }

  /** @param {string | File} given */
  async function load(given) {
    [source, options] = [given, {}];
    const isText = typeof given === "string";
    const isShown = isText
      ? given.length <= LONGEST_SHOWN
      : given.size <= LONGEST_SHOWN && !given.type.startsWith("image/");
    const shown = !isShown ? "" : isText ? given : await given.text();
    text.value = shown.includes("\0") ? "" : shown;
    return read();
  }

  const text = el("textarea", {
    rows: 9,
    spellcheck: "false",
    wrap: "off",
    autofocus: true,
    placeholder: words("import.example"),
  });
  text.addEventListener("input", () => {
    source = text.value;
    read();
  });
  const picker = el("input", { type: "file" });
  picker.addEventListener("change", () => picker.files?.[0] && load(picker.files[0]));

  const stage = new Stage(
    el("canvas", {
      class: () => `preview${outcome.reading ? "" : " empty"}`,
      role: "img",
      "aria-label": words("import.preview"),
    }),
    new Camera(),
    drawPreview,
  );
  function drawPreview() {
    const puzzle = outcome.reading?.puzzles[0];
    if (puzzle) stage.draw({ ...puzzle, throws: [], progress: 0 }, boardColors(), null);
    else stage.clear();
  }

  /**
   * @template {"kind" | "ones" | "marks"} Name
   * @param {Name} name
   * @param {Record<string, ReadOptions[Name]>} choices by the ends of their messages' keys
   */
  function switcher(name, choices) {
    const values = ["auto", ...Object.keys(choices)];
    const get = () => values.find((value) => choices[value] === options[name]) ?? "auto";
    const label = (/** @type {string} */ value) => t(/** @type {"import.auto"} */ (`import.${value}`));
    return field(
      `import.${name}`,
      select(values, label, get, (value) => {
        options = { ...options, [name]: choices[value] };
        read();
      }),
    );
  }

  const messages = section(
    el("div", { class: "stack", "aria-live": "polite" }),
    () => [outcome],
    () => {
      const { reading, problem } = outcome;
      const file = source instanceof File ? [el("p", { class: "quiet" }, source.name)] : [];
      if (problem) return [...file, el("p", { class: "callout bad" }, describeProblem(problem))];
      if (!reading) return [];
      const notes = reading.notes
        .filter(({ puzzle }) => puzzle === 0)
        .map((note) => el("p", { class: "quiet" }, describeNote(note)));
      return [...file, el("p", { class: "strong" }, t("import.found", { count: reading.puzzles.length })), ...notes];
    },
  );
  const element = dialog(
    "import.title",
    el("p", {}, words("import.about")),
    el(
      "div",
      { class: "columns" },
      el("div", { class: "stack" }, field("import.text", text), field("import.file", picker)),
      stage.canvas,
    ),
    row(
      switcher("kind", { curling: "curling", maze: "maze" }),
      switcher("ones", { wall: "wall", open: "open" }),
      switcher("marks", { ends: false, search_marks: true }),
    ),
    messages,
    button("import.accept", accept, { class: "primary", disabled: () => !outcome.reading }),
  );
  element.classList.add("broad");

  const open = () => element.open || element.showModal();
  return {
    element,
    open,
    /** @param {string | File} given */
    async receive(given) {
      const isBusyElsewhere = document.querySelector("dialog[open]") && !element.open;
      if (isBusyElsewhere || !(await load(given)) || element.open) return;
      if (outcome.reading) accept();
      else open();
    },
  };
}
