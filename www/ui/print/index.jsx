// Puts a sheet in place of the page for as long as that is being printed.
import { render } from "preact";
import { listen } from "../../input/listen.js";
import { together } from "../../model/removers.js";
import { dayName, packName, titleOf } from "../names.js";
import { Sheet } from "./sheet.jsx";

/** @import { BoardDocument } from "../../model/document.js" */
/** @import { Model } from "../../model/index.js" */
/** @import { Pack } from "../../model/packs/pack.js" */
/** @import { Exercise } from "./sheet.jsx" */

/**
 * A browser prints without waiting, so what has not been solved yet gets one quick try on this thread.
 * @type {(doc: BoardDocument, pack: Pack | undefined, rules: Model["engine"]["rules"]) => Exercise[]}
 */
function exercisesOf(doc, pack, rules) {
  if (pack)
    return pack.levels.map((level) => ({
      ...level.puzzle,

      ...rules.solveQuickly(level.puzzle),
    }));
  const { answer, label } = doc;
  const puzzle = doc.toPuzzle();
  const solution = answer.isProved && answer.isExact && answer.solution ? answer.solution : rules.solveQuickly(puzzle);
  return [{ ...puzzle, note: label.note, ...solution }];
}

/** @type {(doc: BoardDocument, pack: Pack | undefined) => string} */
function titleFor(doc, pack) {
  if (!pack) return titleOf(doc);
  return pack.origin === "daily" ? dayName(pack) : packName(pack);
}

/**
 * Printing gives the pack that is being played, or else the board on show.
 * @param {HTMLElement} root
 * @param {Pick<Model, "workspace" | "engine">} model
 */
export function listenToPrinting(root, { workspace, engine }) {
  const paper = Object.assign(document.createElement("div"), { className: "paper" });
  /** @type {Pack | undefined} */
  let chosen;
  function prepare() {
    if (paper.isConnected) return;
    const doc = workspace.document;
    const pack = chosen ?? (doc.mode === "play" && !doc.isOwn ? doc.level?.pack : undefined);
    render(
      <Sheet title={titleFor(doc, pack)} exercises={exercisesOf(doc, pack, engine.rules)} rules={engine.rules} />,
      paper,
    );
    root.after(paper);
  }
  function clearAway() {
    chosen = undefined;
    paper.remove();
    render(null, paper);
  }
  const media = matchMedia("print");
  return {
    /** @param {Pack | undefined} pack to be printed next, whatever is on show */
    choose(pack) {
      clearAway();
      chosen = pack;
    },
    stop: together(
      listen(window, { beforeprint: prepare, afterprint: clearAway }),
      // Some ways of printing, and a browser's own preview of the print style, send neither event.
      listen(media, { change: () => (media.matches ? prepare() : paper.remove()) }),
      clearAway,
    ),
  };
}
