// Writes the board, its marks or its moves as text, and the scene on show as a picture.
import { describeProblem, t } from "../i18n/index.js";
import { toPng, toSvg } from "../view/picture.js";
import { scenesOf } from "../view/scene.js";
import { button, copyButton, dialog, download, field, row, select } from "./controls.js";
import { bind, el } from "./dom.js";

/** @import { App, Problem } from "../model/app.js" */

const FORMATS = /** @type {const} */ (["judge", "chars", "array", "json", "marks", "moves"]);
const LONGEST_SHOWN = 20_000;

/** @param {App} app */
export function exportDialog(app) {
  /** @type {typeof FORMATS[number]} */
  let format = "judge";
  let text = "";
  /** @type {Problem | null} */
  let problem = null;

  async function write() {
    const { engines, puzzle, board, kind, settings, answer } = app;
    if (format === "moves")
      return answer.moves ? `${answer.moves}\n` : Promise.reject(answer.problem ?? { code: "no_moves" });
    if (format !== "marks") return engines.quick.call("writePuzzles", [[puzzle], format]);
    return kind === "maze" ? engines.quick.call("markedGrid", [board, settings.maze.order]) : "";
  }

  async function update() {
    [text, problem] = await write().then(
      (written) => [written, null],
      (refusal) => ["", refusal],
    );
    app.changed();
  }

  /** @param {"png" | "svg"} type */
  async function savePicture(type) {
    const [scene] = scenesOf(app, true);
    if (!scene) return;
    const picture =
      type === "png" ? await toPng(scene) : toSvg(scene, await app.engines.quick.call("encodeLink", [app.puzzle]));
    download(`${app.kind}.${type}`, picture);
  }

  const formats = select(
    FORMATS,
    (name) => t(`format.${name}`),
    () => format,
    (chosen) => {
      format = chosen;
      update();
    },
  );
  bind(
    () => app.kind,
    (kind) => formats.options[FORMATS.indexOf("marks")]?.toggleAttribute("disabled", kind !== "maze"),
  );
  const shown = () => (text.length > LONGEST_SHOWN ? `${text.slice(0, LONGEST_SHOWN)}…` : text);
  const element = dialog(
    "export.title",
    field("export.format", formats),
    field("export.text", el("textarea", { rows: 12, readonly: true, wrap: "off", value: shown })),
    el("p", { class: "callout bad", hidden: () => !problem }, () => problem && describeProblem(problem)),
    row(
      copyButton(() => text),
      button("download", () => download(`${app.kind}.${format === "json" ? "json" : "txt"}`, text), {
        disabled: () => !text,
      }),
      button("export.png", () => savePicture("png").catch(app.report)),
      button("export.svg", () => savePicture("svg").catch(app.report)),
    ),
  );
  return {
    element,
    async open() {
      format = app.kind === "curling" ? "judge" : "chars";
      await update();
      element.showModal();
    },
  };
}
