// The words of Rules and keys.
import { addWords } from "../../core/words/index.js";

export const en = {
  "mode.edit": "Edit",
  "mode.code": "Code",
  "help.pointer": "Drag to draw, or to move the start and the goal. Zoom by wheel or pinch, and pan with Shift or two fingers. Paste or drop a grid anywhere.",
  "keys.cursor": "Move the cursor on the board",
  "keys.tool": "Use the tool",
  "keys.draw": "Draw while moving",
  "keys.ends": "Place the start, the goal",
  "keys.history": "Undo, redo",
  "keys.cost": "In a maze, give the cell that cost",
  "keys.diagonal": "Move diagonally, where that is allowed",
  "keys.move": "Make a move",
  "keys.viewing": "Playback and view",
  "keys.step": "Step back, step forward",
  "keys.run": "Run or pause",
  "keys.leave_editor": "Leave the editor",
  "keys.run_program": "Run my program",
  "keys.visit": "In Watch, go to when the cursor's cell was entered",
  "keys.choose": "Choose a direction",
  "keys.node": "Move between nodes",
  "keys.node_step": "Go to the node's step",
  "keys.zoom": "Zoom in, zoom out, fit",
};

export const { t } = addWords(en, (language) => import(`./words.${language}.js`));
