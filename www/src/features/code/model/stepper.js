// Code's state for a document: the steps of its program's last run.
import { onePer } from "../../../core/state/one-per.js";
import { Scoped } from "../../../core/state/scoped.js";
import { Timeline } from "../../../core/state/timeline.js";

/** @import { Cell } from "../../../../pkg/curlmaze.js" */
/** @import { BoardDocument } from "../../../core/document/document.js" */
/** @import { Story } from "../trace/story.js" */

class Stepper {
  #story;

  /** @param {BoardDocument} doc */
  constructor({ editor, program }) {
    this.#story = new Scoped(() => `${editor.version} ${program.revision}`, /** @type {Story | null} */ (null));
    /** @readonly */
    this.timeline = new Timeline({ key: () => this.story, length: () => this.story?.steps ?? 0, speed: 0.25 });
  }

  /** Null once the program or the board has changed. */
  get story() {
    return this.#story.value;
  }

  /** @param {Story | null} story */
  show(story) {
    this.#story.value = story;
  }

  /**
   * Returns false if the program never gets there.
   * @param {Cell} cell
   */
  goToArrival(cell) {
    const step = this.story?.search.arrivalAt(cell);
    if (typeof step === "number") this.timeline.seek(step);
    return step !== null;
  }
}

export const stepperOf = onePer((/** @type {BoardDocument} */ doc) => new Stepper(doc));
