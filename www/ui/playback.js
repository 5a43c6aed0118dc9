// The one playback bar, for an answer or a search.
import { t } from "../i18n/index.js";
import { iconButton, words } from "./controls.js";
import { bind, el, section } from "./dom.js";
import { icon } from "./icons.js";
import { describeStep } from "./moves.js";
import { announce } from "./notices.js";

/** @import { App } from "../model/app.js" */

/** Faster than this, a screen reader could not keep up with the moves. */
const FASTEST_ANNOUNCED = 2;

/** @param {App} app */
export function playbackBar(app) {
  const isEmpty = () => app.timeline.length === 0;

  /** @type {HTMLInputElement} */
  const scrubber = el("input", {
    type: "range",
    class: "scrubber",
    "aria-label": words("playback.position"),
    disabled: isEmpty,
    max: () => app.timeline.length,
    oninput: () => app.timeline.seek(scrubber.valueAsNumber),
  });
  bind(
    () => `${app.timeline.step}/${app.timeline.length}`,
    () => {
      scrubber.valueAsNumber = app.timeline.step;
    },
  );
  /** @type {HTMLInputElement} */
  const speed = el("input", {
    type: "range",
    min: 0,
    max: 1,
    step: 0.05,
    value: () => app.timeline.speed,
    "aria-valuetext": () => t("playback.rate", { rate: Math.round(app.timeline.rate) }),
    oninput: () => {
      app.timeline.speed = speed.valueAsNumber;
    },
  });
  const isAnnounced = () => app.mode === "edit" && (!app.timeline.isPlaying || app.timeline.rate <= FASTEST_ANNOUNCED);
  bind(
    () => (isAnnounced() ? app.timeline.step : 0),
    (step) => step > 0 && announce(describeStep(app, step)),
  );

  // One button with two faces, so that it keeps the focus.
  const label = () => t(app.timeline.isPlaying ? "playback.pause" : "playback.run");
  const run = section(
    el("button", {
      type: "button",
      class: "icon primary",
      "aria-label": label,
      title: label,
      disabled: isEmpty,
      onclick: () => app.timeline.toggle(),
    }),
    () => [app.timeline.isPlaying],
    () => [icon(app.timeline.isPlaying ? "pause" : "play")],
  );

  return el(
    "section",
    { class: "playback", "aria-label": words("playback"), hidden: () => app.mode === "play" },
    el(
      "div",
      { class: "transport" },
      iconButton("playback.first", "first", () => app.timeline.seek(0), { disabled: isEmpty }),
      iconButton("playback.back", "L", () => app.timeline.glideTo(app.timeline.step - 1), { disabled: isEmpty }),
      run,
      iconButton("playback.forward", "R", () => app.timeline.glideTo(app.timeline.step + 1), { disabled: isEmpty }),
      iconButton("playback.last", "last", () => app.timeline.seek(app.timeline.length), { disabled: isEmpty }),
    ),
    scrubber,
    el("span", { class: "count" }, () => t("playback.count", { step: app.timeline.step, length: app.timeline.length })),
    el("label", { class: "speed" }, words("playback.speed"), speed),
  );
}
