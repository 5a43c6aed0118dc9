// Share, as a picture: the step on show as a PNG or an SVG, or the route or a range of steps as a GIF.
import { computed, useSignal } from "@preact/signals";
import { useEffect, useLayoutEffect, useMemo, useRef } from "preact/hooks";
import { Button } from "../../../core/controls/button.jsx";
import { DialogPage } from "../../../core/controls/dialog.jsx";
import { Checkbox, NumberField, Select } from "../../../core/controls/fields.jsx";
import { download, fileName } from "../../../core/controls/files.js";
import { clamp } from "../../../core/document/board.js";
import { useShell } from "../../../core/parts/shell.js";
import { t } from "../words.js";
import { compose } from "./compose.js";
import { figureOf, filmRoute, filmSearch, MOST_STEPS } from "./figure.js";
import { LARGEST_FILM_SIDE, paintOn, toGif, toPng, toSvg } from "./files.js";

/** @import { Sharing } from "../model.js" */
/** @import { Figure } from "./figure.js" */
/** @typedef {{ from: number, to: number, pace: keyof typeof PACES }} Range */

/** Milliseconds for a step. */
const PACES = { slow: 2500, steady: 1000, fast: 200 };
const USUAL_STEPS = 40;

/** @param {{ figure: Figure }} props */
function Preview({ figure }) {
  const canvas = useRef(/** @type {HTMLCanvasElement | null} */ (null));
  useLayoutEffect(() => {
    const context = canvas.current?.getContext("2d");
    if (context) paintOn(context, compose(figure, LARGEST_FILM_SIDE), 1);
  }, [figure]);
  return (
    <div class="preview">
      <canvas ref={canvas} class="thumbnail whole" role="img" aria-label={t("import.preview")} />
    </div>
  );
}

/**
 * Moving one end takes the other along if it must, so the range is never empty or too long. A step past the end is the end.
 * @param {{ range: Range, last: number, onChange: (range: Range) => void }} props
 */
function RangeFields({ range, last, onChange }) {
  const span = MOST_STEPS - 1;
  /** @param {number} typed */
  function setFrom(typed) {
    const from = Math.min(typed, last);
    onChange({ ...range, from, to: clamp(range.to, from, from + span) });
  }
  /** @param {number} typed */
  function setTo(typed) {
    const to = Math.min(typed, last);
    onChange({ ...range, to, from: clamp(range.from, to - span, to) });
  }
  return (
    <div class="row">
      <NumberField
        label={t("picture.from")}
        value={range.from}
        min={0}
        max={Number.MAX_SAFE_INTEGER}
        onCommit={setFrom}
      />
      <NumberField label={t("picture.to")} value={range.to} min={0} max={Number.MAX_SAFE_INTEGER} onCommit={setTo} />
      <Select
        label={t("playback.speed")}
        values={/** @type {Range["pace"][]} */ (Object.keys(PACES))}
        chosen={range.pace}
        name={(pace) => t(`picture.${pace}`)}
        onChoose={(pace) => onChange({ ...range, pace })}
      />
    </div>
  );
}

/** @param {{ sharing: Sharing }} props */
export function AsPicture({ sharing }) {
  const { notices, viewOf } = useShell();
  const doc = sharing.document;
  const { answer } = doc;
  const { grove, reel } = viewOf(doc);
  const isSearch = Boolean(reel);
  const { step, length } = doc.timeline;
  const contents = useSignal({
    hasWords: true,
    hasAnswer: false,
    hasTrees: grove?.isShown() ?? false,
  });
  const from = step < length ? step : Math.max(0, length - USUAL_STEPS);
  const chosen = useSignal(/** @type {Range | null} */ (null));
  const range = chosen.value ?? { from, to: Math.min(length, from + USUAL_STEPS), pace: "steady" };
  const filming = useSignal(/** @type {{ stop: AbortController, frames: number } | null} */ (null));
  // The picture is of one step, so nothing may run on behind the dialog.
  useLayoutEffect(() => doc.pause(), [doc]);
  const needsTrees = Boolean(grove) && contents.value.hasTrees;
  useEffect(() => (needsTrees ? grove?.follow?.() : undefined), [needsTrees]);
  useEffect(() => stopFilming, []);
  useEffect(() => void (contents.value.hasAnswer && doc.noteAnswerSeen()), [contents.value.hasAnswer]);

  const subject = () => ({ ...contents.value, doc, view: viewOf(doc) });
  // Counting a GIF's frames renders the dialog again, and must not paint the preview again.
  const figure = useMemo(() => computed(() => figureOf(subject())), [doc]).value;
  const isReady = !needsTrees || Boolean(grove?.trees());
  const canFilm = isReady && (reel ? Boolean(reel.now()) : !answer.isSearching && Boolean(answer.solution?.moves));

  function stopFilming() {
    filming.value?.stop.abort();
    filming.value = null;
  }
  function film() {
    doc.noteAnswerSeen();
    const stop = new AbortController();
    filming.value = { stop, frames: 0 };
    const shots = isSearch
      ? filmSearch(subject(), { ...range, milliseconds: PACES[range.pace] }, stop.signal)
      : filmRoute(subject());
    return toGif(shots, { signal: stop.signal, onFrame: (frames) => (filming.value = { stop, frames }) }).finally(
      stopFilming,
    );
  }
  const makers = {
    png: async () => sharing.addLinkTo(await toPng(figure)),
    svg: async () => toSvg(figure, await doc.linkTo({})),
    gif: film,
  };
  const foot = filming.value ? (
    <>
      <p class="progress">{t("picture.filming", { count: filming.value.frames })}</p>
      <Button onClick={stopFilming}>{t("cancel")}</Button>
    </>
  ) : (
    /** @type {const} */ (["png", "svg", "gif"]).map((type) => (
      <Button
        key={type}
        icon="download"
        label={t(`export.${type}`)}
        isOff={type === "gif" ? !canFilm : !isReady}
        onClick={() => makers[type]().then((picture) => download(fileName(doc, type), picture), notices.report)}
      >
        {type.toUpperCase()}
      </Button>
    ))
  );
  /** @param {keyof typeof contents.value} part */
  const choice = (part) => (
    <Checkbox
      label={t(`picture.${part}`)}
      isOn={contents.value[part]}
      onChange={(isOn) => (contents.value = { ...contents.value, [part]: isOn })}
    />
  );
  return (
    <DialogPage foot={foot}>
      <Preview figure={figure} />
      <div class="row choices">
        {choice("hasWords")}
        {grove && choice("hasTrees")}
        {!isSearch && canFilm && choice("hasAnswer")}
      </div>
      {isSearch && <RangeFields range={range} last={length} onChange={(changed) => (chosen.value = changed)} />}
      <p class="quiet">
        {t("export.pictures")} {t(isSearch ? "picture.about_search" : "picture.about_route", { most: MOST_STEPS })}
      </p>
    </DialogPage>
  );
}
