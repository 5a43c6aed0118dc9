// The parts of an embedded board, which are the playground's own, and where they go.
import { Button } from "../core/controls/button.jsx";
import { Messages } from "../core/controls/messages.jsx";
import { clamp } from "../core/document/board.js";
import { MARGIN } from "../core/document/camera.js";
import { Board } from "../core/parts/board.jsx";
import { Playback } from "../core/parts/playback.jsx";
import { Legend } from "../core/parts/search-settings.jsx";
import { useShell } from "../core/parts/shell.js";
import { Status } from "../core/parts/status.jsx";
import { describeProblem } from "../core/words/index.js";
import { Counters, Pending, Pseudocode } from "../features/watch/index.jsx";
import { watchingOf } from "../features/watch/model.js";
import { ELEMENT_MODES } from "./modes.jsx";
import { t } from "./words.js";

/** @import { Problem } from "../core/state/notices.js" */
/** @import { Shown } from "./index.jsx" */
/** @typedef {Shown & { width: number, onPick: (index: number) => void }} Props */

/** In pixels. From `WIDE` on, the pseudocode and the stack stand beside the board. */
const [WIDE, SIDE_WIDTH, ROOM_FOR_SPEED] = [600, 290, 480];
const [LARGEST_CELL, TALLEST_BOARD] = [52, 400];

/**
 * The height that suits the board at this width, unless the host gives the element one.
 * @type {(size: { width: number, height: number }, room: number, count: number) => number}
 */
function heightFor({ width, height }, room, count) {
  const cell = Math.min(LARGEST_CELL, (room / count - 2 * MARGIN) / width);
  const names = count > 1 ? 36 : 0;
  return Math.round(clamp(cell * height + 2 * MARGIN + names, 80, TALLEST_BOARD));
}

/** @param {Props} props */
function Title({ doc: { label }, puzzles, index, onPick }) {
  const count = puzzles.length;
  if (!label.name && !label.note && count === 1) return null;
  return (
    <div class="heading">
      <p>
        <strong>{label.name}</strong> <span>{label.note}</span>
      </p>
      {count > 1 && (
        <div class="row">
          <Button
            look="plain"
            icon="back"
            label={t("embed.previous")}
            isOff={index === 0}
            onClick={() => onPick(index - 1)}
          />
          <small>{`${index + 1}/${count}`}</small>
          <Button
            look="plain"
            icon="forward"
            label={t("embed.next")}
            isOff={index + 1 === count}
            onClick={() => onPick(index + 1)}
          />
        </div>
      )}
    </div>
  );
}

/** @param {Props} props */
function SearchState({ doc, panels }) {
  const { lead, frames } = watchingOf(doc).watch;
  return (
    <div class="search">
      {panels.includes("code") && <Pseudocode search={lead} frame={frames[0]} />}
      {panels.includes("stack") && (
        <div class="stack" tabindex={0}>
          <Counters doc={doc} />
          {frames[0] && <Pending algorithm={lead.shown} frame={frames[0]} />}
        </div>
      )}
    </div>
  );
}

/**
 * The sentence and the controls come straight after the board, so that all three are in view together.
 * @param {Props} props
 */
export function View(props) {
  const { doc, mode, panels, width } = props;
  const has = (/** @type {Props["panels"][number]} */ panel) => panels.includes(panel);
  const view = useShell().viewOf(doc);
  const hasSide = mode === "watch" && (has("code") || has("stack"));
  const count = view.sides?.length ?? 1;
  const playback = <Playback timeline={doc.timeline} hasSpeed={width >= ROOM_FOR_SPEED} isLandmark={false} />;
  const isBeside = hasSide && width >= WIDE + (count - 1) * SIDE_WIDTH;
  const room = isBeside ? width - SIDE_WIDTH : width;
  const height = `${heightFor(doc.editor.board, room, count)}px`;
  return (
    <>
      {has("title") && <Title {...props} />}
      <div class={isBeside ? "scene beside" : "scene"} data-mode={mode} style={{ "--board-height": height }}>
        <Board doc={doc} isEmbedded />
        {isBeside && <SearchState {...props} />}
      </div>
      {has("result") && <Status view={view} />}
      {has("controls") && <div class="controls">{ELEMENT_MODES[mode].controls(view, playback, doc)}</div>}
      <div class="below">
        {hasSide && !isBeside && <SearchState {...props} />}
        {has("legend") && <Legend doc={doc} keepsRoom />}
        {has("tree") && view.tree}
      </div>
      <Messages />
    </>
  );
}

/** @param {{ problem: Problem, onRetry: () => void }} props */
export const Fault = ({ problem, onRetry }) => (
  <p class="fault" role="alert">
    <strong>{t("embed.failed")}</strong>{" "}
    {["download_failed", "engine_failed"].includes(problem.code) ? (
      <Button look="link" onClick={onRetry}>
        {t("embed.retry")}
      </Button>
    ) : (
      describeProblem(problem)
    )}
  </p>
);
