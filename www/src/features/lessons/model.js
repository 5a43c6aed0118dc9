// Where a document stands in a lesson, if its board is a lesson's, and how far each lesson has been taken.
//
// The reader's stop is not worked out from the timeline, so stepping and running neither answer nor skip anything.
import { batch, computed, effect, untracked } from "@preact/signals-core";
import { defineMode } from "../../core/document/modes.js";
import { settingsForLink, settingsFrom } from "../../core/puzzles/index.js";
import { onePer } from "../../core/state/one-per.js";
import { Scoped } from "../../core/state/scoped.js";
import { isCount, Records } from "../../core/storage/records.js";
import { watchingOf } from "../watch/model.js";
import { fits, LESSONS, lessonOf, stopAt } from "./lessons.js";

/** @import { BoardDocument } from "../../core/document/document.js" */
/** @import { Progress } from "../../core/document/modes.js" */
/** @import { FeatureModel } from "../../core/feature.js" */
/** @import { Shelf } from "../../core/storage/shelf.js" */
/** @import { Guess } from "./lessons.js" */
/** @typedef {{ index: number, guess: Guess | null }} Place */

export class Course {
  #editor;
  #watching;
  #lesson;
  /** @type {Scoped<Place | null>} null until the reader has done something since following a link */
  #held;
  #place = computed(() => {
    const lesson = this.#lesson.value;
    if (!lesson) return null;
    return this.#held.value ?? { index: stopAt(lesson, this.#settings, this.#watching.openedAt.step), guess: null };
  });
  #index = computed(() => {
    const [lesson, index] = [this.lesson, this.#place.value?.index ?? -1];
    if (!lesson) return -1;
    return fits(lesson.stops[index], this.#settings) ? index : stopAt(lesson, this.#settings, 0);
  });
  #isShown;

  /** @param {BoardDocument} doc */
  constructor(doc) {
    const watching = watchingOf(doc);
    this.#editor = doc.editor;
    this.#watching = watching;
    this.#lesson = computed(() => (doc.isOwn ? undefined : lessonOf(doc.editor.puzzle)));
    this.#isShown = computed(() => doc.shows(watching) && !watching.turn.isOn);
    this.#held = new Scoped(() => watching.openedAt, /** @type {Place | null} */ (null));
  }

  get #settings() {
    return settingsForLink(this.#editor.type, this.#editor.settings);
  }

  get lesson() {
    return this.#isShown.value ? this.#lesson.value : undefined;
  }

  /** Of the stop on show, or -1 if the reader has changed the search to one that the lesson is not about. */
  get index() {
    return this.#index.value;
  }

  get stop() {
    return this.lesson?.stops[this.index];
  }

  get guess() {
    return this.#place.value?.index === this.index ? this.#place.value.guess : null;
  }

  get rightAnswer() {
    const { question, facts } = this.stop ?? {};
    return question && facts?.[question.fact];
  }

  get progress() {
    return { stop: this.#place.value ?? undefined };
  }

  /** @param {Progress} progress */
  resume({ stop }) {
    const { index, guess } = Object(stop);
    const stored = isCount(index) && this.#lesson.value?.stops[index];
    if (stored && this.#watching.openedAt.isResumed) {
      this.#held.value = { index, guess: stored.question?.choices.includes(guess) ? guess : null };
    }
  }

  /** @param {Guess} guess is judged at the step that the question was about */
  predict(guess) {
    const { index, stop } = this;
    batch(() => {
      this.#held.value = { index, guess };
      this.#watching.timeline.seek(stop?.step ?? 0);
    });
  }

  /** @param {number} index */
  goTo(index) {
    const stop = this.lesson?.stops[index];
    if (!stop) return;
    batch(() => {
      this.#editor.configure(settingsFrom(this.#editor.type, stop.settings));
      this.#watching.timeline.seek(stop.step);
      this.#held.value = { index, guess: null };
    });
  }

  /**
   * Goes on to the next stop, or back to the one that was left. A stop counts only if those before it do.
   * @param {Shelf} shelf
   */
  goOn(shelf) {
    const { lesson, index } = this;
    if (!lesson) return;
    if (index < 0) return this.goTo(Math.max(0, this.#held.value?.index ?? 0));
    if (index <= stopsReached(shelf, lesson.id)) noteReached(shelf, lesson.id, index + 2);
    this.goTo(index + 1);
  }
}

/** It is never the mode on show, but is stored with a visit as a mode is. */
export const courseOf = defineMode("lesson", (doc) => new Course(doc));

/** @type {(shelf: Shelf) => Records<{ stops: number }>} */
const recordsIn = onePer(({ store }) => new Records(store, "lesson.", ({ stops }) => isCount(stops)));

/** @type {(shelf: Shelf, id: string) => number} */
export const stopsReached = (shelf, id) => recordsIn(shelf).get(id)?.stops ?? 0;

/** @type {(shelf: Shelf) => Record<string, number>} */
export const allReached = (shelf) =>
  Object.fromEntries(LESSONS.map(({ id }) => [id, stopsReached(shelf, id)]).filter(([, stops]) => stops));

/**
 * Returns whether that was further than before.
 * @type {(shelf: Shelf, id: string, stops: number) => boolean}
 */
export const noteReached = (shelf, id, stops) =>
  isCount(stops) && stops > stopsReached(shelf, id) && recordsIn(shelf).put(id, { stops });

/** @type {NonNullable<FeatureModel["follow"]>} */
export function follow(doc, { shelf }) {
  return effect(() => {
    const { lesson, index } = courseOf(doc);
    if (lesson && index === 0) untracked(() => noteReached(shelf, lesson.id, 1));
  });
}
