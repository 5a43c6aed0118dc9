// The canvases, with a caption and the zoom buttons above them.
import { describeNote, t } from "../i18n/index.js";
import { ZOOM_STEP } from "../input/keys.js";
import { listenToPointer } from "../input/pointer.js";
import { indexOf, sameCell } from "../model/board.js";
import { Camera } from "../model/camera.js";
import { LEVELS } from "../model/levels.js";
import { PALETTES } from "../view/palette.js";
import { scenesOf } from "../view/scene.js";
import { Stage } from "../view/stage.js";
import { button, iconButton, words } from "./controls.js";
import { bind, el } from "./dom.js";
import { announce, notify } from "./notices.js";
import { searchName } from "./watch.js";

/** @import { Cell } from "../pkg/curlmaze.js" */
/** @import { App } from "../model/app.js" */

const prefersDark = matchMedia("(prefers-color-scheme: dark)");
const prefersStill = matchMedia("(prefers-reduced-motion: reduce)");

export const boardColors = () => (prefersDark.matches ? PALETTES.dark : PALETTES.light);

/**
 * A title and a sentence or two about the board on show.
 * @param {App} app
 */
function caption({ origin: { example, level, notes }, kind, board }) {
  const size = t("caption.size", { kind, width: board.width, height: board.height });
  const number = LEVELS.findIndex(({ id }) => id === level) + 1;
  if (level) return [t("caption.level", { number }), t(`level.${level}`)];
  if (example) return [t(`example.${example}`), t(`about.${example}`)];
  return [size, notes?.length ? notes.map(describeNote).join(" ") : t(`about.${kind}`)];
}

/** @param {App} app */
function describeCursor({ board, cursor, kind }) {
  const end = /** @type {const} */ (["start", "goal"]).find((end) => sameCell(board[end], cursor));
  const content = end ? t(`end.${end}`) : t(`cell.${kind}.${board.cells[indexOf(board, cursor)] ? "blocked" : "open"}`);
  return t("cursor", { cell: cursor, content });
}

/**
 * @param {App} app
 * @param {() => void} reviewImport
 */
export function boardArea(app, reviewImport) {
  // A comparison's two boards share one camera, so they zoom and pan together.
  const camera = new Camera();
  const announceCursor = () => announce(describeCursor(app));
  /** @type {(cell: Cell, which?: number) => Promise<void>} */
  const visit = async (cell, which = 0) =>
    void ((await app.watch.firstEntry(cell, which)) || notify(t("watch.never_entered", { cell })));
  const isComparing = () => app.mode === "watch" && app.watch.searches.length > 1;

  const views = [0, 1].map((which) => {
    const canvas = el("canvas", { tabindex: 0, role: "application", "aria-label": () => t(`board.${app.mode}`) });
    canvas.addEventListener("focus", () => {
      if (canvas.toggleAttribute("data-by-keyboard", canvas.matches(":focus-visible")) && app.mode !== "play")
        announceCursor();
    });
    const stage = new Stage(canvas, camera, () => app.changed());
    listenToPointer(app, stage, (cell) => visit(cell, which));
    const label = () => {
      const [search, frame] = [app.watch.searches[which], app.watch.frames[which]];
      if (!isComparing() || !search || !frame) return "";
      return t(`compare.${app.kind}`, { name: searchName(search), visited: frame.visited, best: frame.best ?? "–" });
    };
    const name = el("p", { class: "side-name", hidden: () => !isComparing() }, label);
    return { stage, element: el("div", { class: "side", hidden: () => which > 0 && !isComparing() }, name, canvas) };
  });
  for (const query of [prefersDark, prefersStill]) query.addEventListener("change", () => app.changed());
  // Moving to a screen of another density fires this too.
  addEventListener("resize", () => app.changed());

  const element = el(
    "section",
    { class: "board-area", "aria-label": words("board") },
    el(
      "div",
      { class: "caption" },
      el("h2", {}, () => caption(app)[0]),
      el(
        "p",
        {},
        () => caption(app)[1],
        " ",
        button("import.change", reviewImport, { class: "link", hidden: () => !app.origin.notes?.length }),
      ),
      el(
        "div",
        { class: "zoom" },
        iconButton("zoom.out", "minus", () => camera.zoom(1 / ZOOM_STEP)),
        iconButton("zoom.fit", "fit", () => camera.zoom(0)),
        iconButton("zoom.in", "plus", () => camera.zoom(ZOOM_STEP)),
      ),
    ),
    el("div", { class: () => `sides${isComparing() ? " two" : ""}` }, ...views.map((view) => view.element)),
  );

  bind(
    () => app.board.width / app.board.height,
    (aspect) => element.style.setProperty("--aspect", `${aspect}`),
  );

  function draw() {
    scenesOf(app, prefersStill.matches).forEach((scene, which) => {
      const stage = views[which]?.stage;
      const hasCursor = app.mode === "edit" ? ":focus-visible" : ":focus[data-by-keyboard]";
      stage?.draw(scene, boardColors(), app.mode !== "play" && stage.canvas.matches(hasCursor) ? app.cursor : null);
    });
  }
  return { element, camera, draw, keyActions: { announceCursor, visit } };
}
