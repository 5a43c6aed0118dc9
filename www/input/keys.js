// The keyboard. ui/help.js lists these keys for people.
import { clamp, HEADINGS, indexOf } from "../model/board.js";

/** @import { Cell, Direction } from "../pkg/curlmaze.js" */
/** @import { App } from "../model/app.js" */
/** @import { Camera } from "../model/camera.js" */
/** @typedef {{ announceCursor: () => void, showHelp: () => void, visit: (cell: Cell) => void }} KeyActions */

/** @type {Record<string, Direction>} */
const ARROWS = { arrowup: "U", arrowdown: "D", arrowleft: "L", arrowright: "R" };
/** @type {Record<string, Direction>} */
const WASD = { w: "U", s: "D", a: "L", d: "R" };
export const ZOOM_STEP = 1.5;

/**
 * @param {App} app
 * @param {Camera} camera
 * @param {KeyActions} actions
 */
export function listenToKeys(app, camera, actions) {
  /** @type {(direction: Direction, paints: boolean) => void} */
  function moveCursor(direction, paints) {
    const { board, editor, cursor } = app;
    const { row, col } = HEADINGS[direction];
    app.cursor = {
      row: clamp(cursor.row + row, 0, board.height - 1),
      col: clamp(cursor.col + col, 0, board.width - 1),
    };
    if (paints) editor.paint([cursor, app.cursor], app.tool !== "erase");
    camera.reveal(app.cursor);
  }

  /**
   * Keys for the cell cursor, which act while the board has the focus.
   * @type {(key: string, event: KeyboardEvent) => (() => void) | undefined}
   */
  function cursorKey(key, { shiftKey }) {
    const { editor, board, cursor, tool, mode } = app;
    const direction = ARROWS[key];
    if (direction) return () => moveCursor(direction, shiftKey && mode === "edit");
    if (mode === "watch") return key === "enter" ? () => actions.visit(cursor) : undefined;
    const blocks = tool !== "erase" && !board.cells[indexOf(board, cursor)];
    const useTool = () =>
      tool === "start" || tool === "goal" ? editor.place(tool, cursor) : editor.paint([cursor], blocks);
    const erase = () => editor.paint([cursor], false);
    const [s, g] = [() => editor.place("start", cursor), () => editor.place("goal", cursor)];
    return { " ": useTool, enter: useTool, delete: erase, backspace: erase, s, g }[key];
  }

  /** @type {(key: string, event: KeyboardEvent) => (() => void) | undefined} */
  function pageKey(key, { ctrlKey, metaKey, shiftKey }) {
    const { mode, game, editor, timeline } = app;
    if (ctrlKey || metaKey) {
      if (mode === "play") return key === "z" ? () => game.undo() : undefined;
      return { z: () => (shiftKey ? editor.redo() : editor.undo()), y: () => editor.redo() }[key];
    }
    const direction = ARROWS[key] ?? WASD[key];
    if (mode === "play" && direction) return () => game.move(direction);
    const [back, forward] = [() => timeline.glideTo(timeline.step - 1), () => timeline.glideTo(timeline.step + 1)];
    /** @type {Record<string, () => void>} */
    const modeKeys =
      mode === "play"
        ? { u: () => game.undo(), backspace: () => game.undo(), r: () => game.restart(), h: () => game.askHint() }
        : { ",": back, ".": forward, arrowleft: back, arrowright: forward, p: () => timeline.toggle() };
    const zoomIn = () => camera.zoom(ZOOM_STEP);
    return {
      ...modeKeys,
      "+": zoomIn,
      "=": zoomIn,
      "-": () => camera.zoom(1 / ZOOM_STEP),
      0: () => camera.zoom(0),
      "?": actions.showHelp,
    }[key];
  }

  document.addEventListener("keydown", (event) => {
    const { target, altKey, ctrlKey, metaKey } = event;
    if (altKey || !(target instanceof Element) || document.querySelector("dialog[open], .menu:popover-open")) return;
    if (target.closest("input:not([type=checkbox]), select, textarea")) return;
    const key = event.key.toLowerCase();
    // After a click on the board, the arrows still step through a search.
    const hasCursor =
      (app.mode === "edit" && !app.isLocked) || (app.mode === "watch" && target.matches("[data-by-keyboard]"));
    const onCursor =
      target instanceof HTMLCanvasElement && hasCursor && !ctrlKey && !metaKey ? cursorKey(key, event) : undefined;
    const action = onCursor ?? pageKey(key, event);
    if (!action) return;
    event.preventDefault();
    action();
    if (onCursor) {
      app.editor.endStroke();
      actions.announceCursor();
    }
    app.changed();
  });
}
