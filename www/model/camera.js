// Which part of a board a canvas shows. Lengths are in CSS pixels.
import { clamp } from "./board.js";

/** @typedef {{ width: number, height: number }} Size */

const LARGEST_CELL = 160;
const LARGEST_FITTED_CELL = 88;
/** Room for the row and column numbers. */
export const MARGIN = 24;

export class Camera {
  /** The side of a cell, and where the board's top left corner is. */
  scale = 1;
  x = 0;
  y = 0;
  isFitted = true;
  #pixelRatio = 1;
  #view = { width: 0, height: 0 };
  #board = { width: 1, height: 1 };

  /**
   * Follows the size of the canvas and of the board. A board of a new size is fitted again.
   * @param {Size} view
   * @param {Size} board
   * @param {number} pixelRatio
   */
  frame(view, { width, height }, pixelRatio) {
    this.#pixelRatio = pixelRatio;
    this.isFitted ||= width !== this.#board.width || height !== this.#board.height;
    [this.#view, this.#board] = [view, { width, height }];
    if (this.isFitted) this.scale = this.#fittedScale();
    this.panBy(0, 0);
  }

  #fittedScale() {
    const fit = (/** @type {keyof Size} */ side) => Math.max(1, this.#view[side] - 2 * MARGIN) / this.#board[side];
    const pixels = Math.min(fit("width"), fit("height"), LARGEST_FITTED_CELL) * this.#pixelRatio;
    // Whole device pixels make every cell the same size.
    return (pixels < 4 ? pixels : Math.floor(pixels)) / this.#pixelRatio;
  }

  /**
   * Zooms about a point, which stays still.
   * @param {number} factor
   */
  zoom(factor, x = this.#view.width / 2, y = this.#view.height / 2) {
    const scale = clamp(this.scale * factor, this.#fittedScale(), LARGEST_CELL);
    const grown = scale / this.scale - 1;
    this.isFitted = scale === this.#fittedScale();
    this.scale = scale;
    this.panBy((this.x - x) * grown, (this.y - y) * grown);
  }

  /**
   * A side that fits stays centred, and one that does not cannot be dragged out of sight.
   * @param {number} dx
   * @param {number} dy
   */
  panBy(dx, dy) {
    /** @type {(at: number, side: keyof Size) => number} */
    const held = (at, side) => {
      const spare = this.#view[side] - this.#board[side] * this.scale;
      return spare >= 2 * MARGIN ? spare / 2 : clamp(at, spare - MARGIN, MARGIN);
    };
    [this.x, this.y] = [held(this.x + dx, "width"), held(this.y + dy, "height")];
  }

  /**
   * Pans just enough to bring a cell into view.
   * @param {{ row: number, col: number }} cell
   */
  reveal({ row, col }) {
    /** @type {(at: number, room: number) => number} */
    const shift = (at, room) => clamp(at, MARGIN, room - MARGIN - this.scale) - at;
    this.panBy(shift(this.x + col * this.scale, this.#view.width), shift(this.y + row * this.scale, this.#view.height));
  }
}
