// Puts a sheet in place of the page for as long as that is being printed.
import { render } from "preact";
import { labelled } from "../../../core/document/label.js";
import { listen } from "../../../core/input/listen.js";
import { titleOf } from "../../../core/parts/names.js";
import { puzzleType, settingsFrom } from "../../../core/puzzles/index.js";
import { onePer } from "../../../core/state/one-per.js";
import { plainScene } from "../../../core/view/scene.js";
import { solvedScene } from "../scenes.js";
import { Sheet } from "./sheet.jsx";
import "./print.css";

/** @import { Puzzle } from "../../../../pkg/curlmaze.js" */
/** @import { Engine } from "../../../core/engine/index.js" */
/** @import { Solution } from "../../../core/engine/tasks.js" */
/** @import { Page } from "../../../core/parts/shell.js" */
/** @import { Handout } from "../../../core/parts/view.js" */
/** @import { Exercise } from "./sheet.jsx" */

/**
 * A browser prints without waiting, so what has not been solved yet gets one quick try on this thread.
 * @param {Puzzle} puzzle
 * @param {Engine} engine
 * @param {Solution | null} [known]
 * @returns {Exercise}
 */
function exerciseOf(puzzle, engine, known) {
  const { rules } = engine;
  const solution = puzzle.board.start && puzzle.board.goal ? (known ?? rules.solveQuickly(puzzle)) : null;
  const { maxThrows: limit } = settingsFrom(puzzleType(puzzle.kind, engine), puzzle.settings);
  if (solution?.status !== "solved") return { puzzle, limit, solution, answer: plainScene(puzzle) };
  const throws = solution.route ? [] : rules.playGame(puzzle, solution.moves, { maxThrows: null }).motions;
  return { puzzle, limit, solution, answer: solvedScene(puzzle, solution, throws) };
}

/** @type {(page: Page, handout: Handout | undefined) => { title: string, exercises: Exercise[] }} */
function sheetOf({ services: { workspace, engine }, viewOf }, chosen) {
  const doc = workspace.document;
  // A sheet ends with its answers.
  if (!chosen) doc.noteAnswerSeen();
  const handout = chosen ?? viewOf(doc).handout?.();
  if (handout) return { title: handout.title, exercises: handout.puzzles.map((puzzle) => exerciseOf(puzzle, engine)) };
  const { isProved, isExact, solution } = doc.answer;
  const exercise = exerciseOf(labelled(doc.toPuzzle(), doc.label), engine, isProved && isExact ? solution : null);
  return { title: titleOf(doc, viewOf(doc)), exercises: [exercise] };
}

const paper = Object.assign(document.createElement("div"), { className: "paper" });
/** @type {Handout | undefined} to be printed next, whatever is on show */
let chosen;

function clearAway() {
  chosen = undefined;
  paper.remove();
  render(null, paper);
}

export const listenToPrinting = onePer((/** @type {Page} */ page) => {
  function prepare() {
    if (paper.isConnected) return;
    render(<Sheet {...sheetOf(page, chosen)} />, paper);
    document.body.append(paper);
  }
  const media = matchMedia("print");
  listen(window, { beforeprint: prepare, afterprint: clearAway });
  // Some ways of printing, and a browser's own preview of the print style, send neither event.
  listen(media, { change: () => (media.matches ? prepare() : paper.remove()) });
});

/**
 * Without a handout, it prints what is on show.
 * @type {(page: Page, handout?: Handout) => void}
 */
export function printOut(page, handout) {
  listenToPrinting(page);
  clearAway();
  chosen = handout;
  print();
}
