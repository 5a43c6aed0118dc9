// The board in Edit, with as much of its answer as has been asked for.
import { marksUpTo, plainScene, walked } from "../../core/view/scene.js";
import { editingOf } from "./model.js";

/** @import { BoardDocument } from "../../core/document/document.js" */
/** @import { Scene } from "../../core/view/scene.js" */

/** @type {(doc: BoardDocument, progress: number) => Scene} */
export function answerScene(doc, progress) {
  const { editor, answer } = doc;
  const { solution, isRevealed, idleBlocks, timeline } = editingOf(doc);
  const scene = { ...plainScene(editor.puzzle), ringed: idleBlocks };
  if (!solution || !isRevealed) return scene;
  if (!solution.route) return { ...scene, throws: answer.motions, progress, showsPlan: true };
  // At rest the whole route shows, so that it can be seen to change under the brush.
  const isWhole = progress === 0 && !timeline.isPlaying;
  const shown = isWhole ? solution.moves.length : progress;
  const { thread, walker } = walked(editor.board, solution.route, shown);
  const marks = marksUpTo(solution, Math.floor(shown));
  return { ...scene, marks, entered: solution.entered, thread, walker: isWhole ? null : walker };
}
