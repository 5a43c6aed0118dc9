// One canvas: its size, its camera, and the frame around a scene.
import { clamp } from "../model/board.js";
import { MARGIN } from "../model/camera.js";
import { paintCurling } from "./curling.js";
import { cellColors, paintMaze } from "./maze.js";
import { box, Pen } from "./pen.js";
import { Raster } from "./raster.js";
import { canvasSurface } from "./surfaces.js";

/** @import { Cell } from "../pkg/curlmaze.js" */
/** @import { Camera } from "../model/camera.js" */
/** @import { Palette } from "./palette.js" */
/** @import { Scene } from "./scene.js" */

const LABEL_STEPS = [1, 2, 5, 10, 20, 50, 100, 200, 500, 1000];

export class Stage {
  #context;
  #raster = new Raster();
  #size = { width: 0, height: 0 };

  /**
   * @param {HTMLCanvasElement} canvas
   * @param {Camera} camera
   * @param {() => void} onResize
   */
  constructor(canvas, camera, onResize) {
    this.canvas = canvas;
    this.camera = camera;
    this.#context = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
    new ResizeObserver(() => {
      this.#size = { width: canvas.clientWidth, height: canvas.clientHeight };
      onResize();
    }).observe(canvas);
  }

  /** The camera's view moved onto whole device pixels, so that every edge is sharp. */
  #placement() {
    const { x, y, scale } = this.camera;
    /** @param {number} length */
    const snap = (length) => Math.round(length * devicePixelRatio) / devicePixelRatio;
    return { x: snap(x), y: snap(y), scale };
  }

  /**
   * The cell under a point of the window, which may be off the board.
   * @param {{ clientX: number, clientY: number }} pointer
   * @returns {Cell}
   */
  cellAt({ clientX, clientY }) {
    const { left, top } = this.canvas.getBoundingClientRect();
    const { x, y, scale } = this.#placement();
    return { row: Math.floor((clientY - top - y) / scale), col: Math.floor((clientX - left - x) / scale) };
  }

  /**
   * @param {Scene} scene
   * @param {Palette} colors
   * @param {Cell | null} cursor
   */
  draw(scene, colors, cursor) {
    const { canvas, camera } = this;
    const { board, marks = board.cells } = scene;
    const context = this.#context;
    const ratio = devicePixelRatio;
    const [width, height] = [Math.round(this.#size.width * ratio), Math.round(this.#size.height * ratio)];
    if (width === 0 || height === 0) return;
    if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
    camera.frame(this.#size, board, ratio);

    const { x, y, scale } = this.#placement();
    const window = {
      top: clamp(Math.floor(-y / scale), 0, board.height),
      left: clamp(Math.floor(-x / scale), 0, board.width),
      bottom: clamp(Math.ceil((this.#size.height - y) / scale), 0, board.height),
      right: clamp(Math.ceil((this.#size.width - x) / scale), 0, board.width),
    };
    context.reset();
    context.setTransform(scale * ratio, 0, 0, scale * ratio, x * ratio, y * ratio);
    const pen = new Pen(canvasSurface(context), colors, scale, window);
    if (scene.kind === "maze") {
      this.#raster.paint(context, marks, board.width, window, scale, cellColors(colors, scale));
      paintMaze(pen, scene);
    } else {
      paintCurling(pen, scene);
    }
    if (cursor) {
      const grown = Math.max(0, 5 / scale - 0.5);
      const outline = box(cursor.col - grown, cursor.row - grown, 1 + 2 * grown, 1 + 2 * grown);
      pen.stroke(outline, colors.paper, 5 / scale);
      pen.stroke(outline, colors.focus, 3 / scale);
    }
    this.#paintRulers(pen, -x / scale, -y / scale);
    // Where the board is, for whoever drives the page from outside.
    canvas.dataset.view = `${x} ${y} ${scale}`;
  }

  clear() {
    this.#context.reset();
  }

  /**
   * Numbers the rows and columns beside the board, or along the window's edge when it is zoomed in.
   * @param {Pen} pen
   * @param {number} viewLeft
   * @param {number} viewTop
   */
  #paintRulers(pen, viewLeft, viewTop) {
    const { top, left, bottom, right } = pen.window;
    const band = MARGIN / pen.scale;
    const [x, y] = [Math.max(0, viewLeft + band), Math.max(0, viewTop + band)];
    if (y > 0) this.#context.clearRect(viewLeft, viewTop, right - viewLeft + band, band);
    if (x > 0) this.#context.clearRect(viewLeft, viewTop, band, bottom - viewTop + band);
    const room = right > 99 ? 36 : right > 10 ? 22 : 14;
    const step = LABEL_STEPS.find((step) => step * pen.scale >= room) ?? 2000;
    const size = (Math.max(bottom, right) > 999 ? 8 : 11) / pen.scale;
    for (let col = Math.ceil(left / step) * step; col < right; col += step) {
      if (col + 0.5 > x) pen.text(`${col}`, col + 0.5, y - band / 2, size, pen.colors.muted);
    }
    for (let row = Math.ceil(top / step) * step; row < bottom; row += step) {
      if (row + 0.5 > y) pen.text(`${row}`, x - band / 2, row + 0.5, size, pen.colors.muted);
    }
  }
}
