// Watch's state for a document: its searches at a step, and whether the learner is making their choices.
import { signal } from "@preact/signals-core";
import { defineMode } from "../../core/document/modes.js";
import { together } from "../../core/state/removers.js";
import { Turn } from "./turn.js";
import { Watch } from "./watch.js";

/** @import { Opening } from "../../core/document/links.js" */
/** @import { Progress } from "../../core/document/modes.js" */

export const watchingOf = defineMode("watch", ({ editor, engine }) => {
  const watch = new Watch(editor, engine);
  const turn = new Turn(editor, watch);
  const { timeline } = watch;
  const openedAt = signal({ step: 0, isResumed: false });
  /** @param {Opening} opening */
  function openAt({ step = 0, yourTurn = false }, isResumed = false) {
    // A score belongs to one run, and a link to another step begins another.
    if (step !== timeline.step) turn.resume([]);
    timeline.seek(step);
    turn.switch(yourTurn);
    openedAt.value = { step, isResumed };
  }
  return {
    watch,
    turn,
    timeline,
    /** A new object whenever a link is followed, or a visit is resumed. */
    get openedAt() {
      return openedAt.value;
    },
    get progress() {
      const { isOn, marks } = turn;
      return { step: timeline.step, isYourTurn: isOn || undefined, choices: marks.length > 0 ? marks : undefined };
    },
    /** @param {Progress} progress */
    resume({ step, isYourTurn, choices }) {
      openAt({ step, yourTurn: isYourTurn === true }, true);
      turn.resume(choices);
    },
    get opening() {
      return { ...(timeline.step > 0 && { step: timeline.step }), ...(turn.isOn && { yourTurn: true }) };
    },
    openAt,
    follow: () => together(watch.follow(), turn.follow()),
  };
});
