// A position that moves through a number of steps: an answer's moves, or a search's.
import { clamp } from "./board.js";

/** At the top speed, any run takes at most this long. */
const QUICKEST_RUN_SECONDS = 3;
const LEAST_TOP_RATE = 12;
/** A step taken by hand is shown at no less than this many steps a second. */
const STEPPING_RATE = 2.5;

export class Timeline {
  length = 0;
  /** Between whole numbers while a step is being shown. */
  position = 0;
  /** From 0, one step a second, to 1, the whole run in a few seconds. */
  speed = 0.25;
  isPlaying = false;
  #target = 0;

  /** @param {() => void} onChange */
  constructor(onChange) {
    this.onChange = onChange;
  }

  /** Steps a second. */
  get rate() {
    return Math.max(LEAST_TOP_RATE, this.length / QUICKEST_RUN_SECONDS) ** this.speed;
  }

  /** The step that is shown or being shown. */
  get step() {
    return this.isPlaying ? Math.ceil(this.position) : this.#target;
  }

  get isMoving() {
    return this.position !== this.#target;
  }

  /** @param {number} length */
  reset(length) {
    this.length = length;
    this.seek(0);
  }

  /** @param {number} step */
  seek(step) {
    this.glideTo(step);
    this.position = this.#target;
  }

  /**
   * Shows the last step of the way to `step` in motion.
   * @param {number} step
   */
  glideTo(step) {
    this.isPlaying = false;
    this.#target = clamp(Math.round(step), 0, this.length);
    this.position = clamp(this.position, this.#target - 1, this.#target + 1);
    this.onChange();
  }

  play() {
    if (this.step >= this.length) this.position = 0;
    this.#target = this.length;
    this.isPlaying = this.length > 0;
    this.onChange();
  }

  toggle() {
    if (this.isPlaying) this.glideTo(this.step);
    else this.play();
  }

  /** @param {number} seconds */
  tick(seconds) {
    const reach = seconds * (this.isPlaying ? this.rate : Math.max(this.rate, STEPPING_RATE));
    this.position = clamp(this.#target, this.position - reach, this.position + reach);
    this.isPlaying &&= this.isMoving;
  }
}
