// Mouse, pen and touch on a canvas: drawing, dragging the ends, swiping, panning and zooming.
import { contains, indexOf, line, sameCell } from "../model/board.js";

/** @import { Cell, Direction } from "../pkg/curlmaze.js" */
/** @import { App } from "../model/app.js" */
/** @import { Stage } from "../view/stage.js" */
/**
 * What one pointer does from press to release.
 * @typedef {{ move?: (event: PointerEvent) => void, end?: (event: PointerEvent) => void, cancel?: () => void }} Gesture
 */

/** A pointer that moves less than this many pixels has tapped. */
const TAP_REACH = 14;

/** @type {(across: number, down: number) => Direction} */
const directionOf = (across, down) =>
  Math.abs(across) > Math.abs(down) ? (across > 0 ? "R" : "L") : down > 0 ? "D" : "U";

/** @type {(a: PointerEvent, b: PointerEvent) => number} */
const distance = (a, b) => Math.hypot(a.clientX - b.clientX, a.clientY - b.clientY);

/**
 * @param {App} app
 * @param {Stage} stage
 * @param {(cell: Cell) => void} onWatchTap
 */
export function listenToPointer(app, stage, onWatchTap) {
  const { canvas, camera } = stage;
  /** @type {Map<number, PointerEvent>} */
  const pressed = new Map();
  /** @type {Gesture} */
  let gesture = {};

  /** @type {(factor: number, clientX: number, clientY: number) => void} */
  const zoomAt = (factor, clientX, clientY) => {
    const { left, top } = canvas.getBoundingClientRect();
    camera.zoom(factor, clientX - left, clientY - top);
  };

  /** @type {(first: PointerEvent, onTap?: (cell: Cell) => void) => Gesture} */
  function panning(first, onTap) {
    let last = first;
    return {
      move(event) {
        camera.panBy(event.clientX - last.clientX, event.clientY - last.clientY);
        last = event;
      },
      end: (event) =>
        distance(first, event) < TAP_REACH && contains(app.board, stage.cellAt(first)) && onTap?.(stage.cellAt(first)),
    };
  }

  /** @type {(first: PointerEvent) => Gesture} */
  function editing(first) {
    const { editor, board, tool } = app;
    let last = stage.cellAt(first);
    const grabbed = /** @type {const} */ (["start", "goal"]).find((end) => sameCell(board[end], last));
    const end = grabbed ?? (tool === "start" || tool === "goal" ? tool : null);
    // The brush erases when it comes down on a block, so that one tool does both.
    const isOnBlock = contains(board, last) && board.cells[indexOf(board, last)] === 1;
    const blocks = tool === "block" && first.button === 0 && !isOnBlock;
    /** @param {PointerEvent} event */
    const reach = (event) => {
      const cell = stage.cellAt(event);
      if (end) editor.place(end, cell);
      else editor.paint(line(last, cell), blocks);
      last = cell;
    };
    reach(first);
    if (contains(board, last)) app.cursor = last;
    return {
      move(event) {
        const path = event.getCoalescedEvents?.() ?? [];
        for (const step of path.length > 0 ? path : [event]) reach(step);
      },
      end: () => editor.endStroke(),
      cancel: () => editor.cancelStroke(),
    };
  }

  /** @type {(first: PointerEvent) => Gesture} */
  function playing(first) {
    return {
      end(event) {
        const [from, cell] = [app.game.position, stage.cellAt(event)];
        if (distance(first, event) >= TAP_REACH)
          app.game.move(directionOf(event.clientX - first.clientX, event.clientY - first.clientY));
        else if (from && !sameCell(from, cell)) app.game.move(directionOf(cell.col - from.col, cell.row - from.row));
      },
    };
  }

  /** @param {PointerEvent} event */
  function pinch(event) {
    const before = pressed.get(event.pointerId);
    const other = [...pressed.values()].find(({ pointerId }) => pointerId !== event.pointerId);
    if (!before || !other) return;
    camera.panBy((event.clientX - before.clientX) / 2, (event.clientY - before.clientY) / 2);
    const factor = Math.max(1, distance(event, other)) / Math.max(1, distance(before, other));
    zoomAt(factor, (event.clientX + other.clientX) / 2, (event.clientY + other.clientY) / 2);
  }

  canvas.addEventListener("pointerdown", (event) => {
    canvas.setPointerCapture(event.pointerId);
    pressed.set(event.pointerId, event);
    if (pressed.size > 1) {
      // What the first finger painted was the start of a pinch, and not meant.
      gesture.cancel?.();
      gesture = { move: pinch };
    } else if (app.mode === "watch") gesture = panning(event, onWatchTap);
    else if (event.button === 1 || event.shiftKey || (app.mode === "edit" && app.tool === "pan"))
      gesture = panning(event);
    else gesture = app.mode === "edit" ? editing(event) : playing(event);
    app.changed();
  });
  canvas.addEventListener("pointermove", (event) => {
    if (!pressed.has(event.pointerId)) return;
    // The release can go unheard, as when a dialog opens mid-stroke.
    if (event.buttons === 0) return release(event, true);
    gesture.move?.(event);
    pressed.set(event.pointerId, event);
    app.changed();
  });

  /** @type {(event: PointerEvent, isMeant: boolean) => void} */
  function release(event, isMeant) {
    if (!pressed.delete(event.pointerId)) return;
    if (isMeant) gesture.end?.(event);
    else gesture.cancel?.();
    gesture = {};
    app.changed();
  }
  canvas.addEventListener("pointerup", (event) => release(event, true));
  canvas.addEventListener("pointercancel", (event) => release(event, false));
  canvas.addEventListener("contextmenu", (event) => event.preventDefault());
  canvas.addEventListener(
    "wheel",
    (event) => {
      // In someone's notes, the wheel belongs to their page.
      if (window.parent !== window && !event.ctrlKey) return;
      event.preventDefault();
      const pixels = event.deltaY * (event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? 1 : 30);
      zoomAt(Math.exp(-pixels * (event.ctrlKey ? 0.01 : 0.002)), event.clientX, event.clientY);
      app.changed();
    },
    { passive: false },
  );
}
