// Watch: the sentence for a step, the jumps, the pseudocode, and the stack or queue.
import { useEffect, useRef } from "preact/hooks";
import { Button } from "../../core/controls/button.jsx";
import { Checkbox } from "../../core/controls/fields.jsx";
import { panning } from "../../core/input/gestures.js";
import { ARROW_KEYS, DIAGONAL_KEYS, playbackKeys, towards } from "../../core/input/keys.js";
import { Legend } from "../../core/parts/search-settings.jsx";
import { useShell } from "../../core/parts/shell.js";
import { problemResult } from "../../core/parts/status.jsx";
import { pricedIf } from "../../core/words/priced.js";
import { watchingOf } from "./model.js";
import { describeSide, describeStep, legendOf, scenesOf, stillOf } from "./scene.js";
import { Counters, Pending, Pseudocode } from "./search-state.jsx";
import { SearchChoices } from "./settings.jsx";
import { SearchTrees } from "./trees.jsx";
import { TurnActions, turnResult } from "./turn.jsx";
import { phrase, t } from "./words.js";
import "./style.css";

/** @import { Cell } from "../../../pkg/curlmaze.js" */
/** @import { Jump } from "../../core/algorithms/index.js" */
/** @import { BoardDocument } from "../../core/document/document.js" */
/** @import { Mode } from "../../core/feature.js" */
/** @import { Keys } from "../../core/input/keys.js" */
/** @import { Result } from "../../core/parts/status.jsx" */
/** @import { Turn } from "./turn.js" */
/** @import { Watch } from "./watch.js" */

export { Counters, Pending, Pseudocode } from "./search-state.jsx";
export { SearchChoices } from "./settings.jsx";

/** @type {(doc: BoardDocument) => Result} */
function resultOf(doc) {
  const { watch, turn } = watchingOf(doc);
  const { problem, frames, timeline } = watch;
  if (problem) return problemResult(problem);
  if (frames.length === 0) return { headline: t("watch.recording"), isBusy: true };
  const { index, first, all } = describeStep(watch, frames);
  if (turn.isOn) return turnResult(doc, first);
  return {
    headline: t("watch.step", { index }),
    aside: t("watch.of", { length: timeline.length }),
    detail: all,
    isBusy: timeline.isPlaying && timeline.rate > 1,
  };
}

/** @param {{ watch: Watch }} props */
function Jumps({ watch }) {
  const { notices } = useShell();
  // That a step was not found is true only of these searches, and only until the next jump.
  const told = useRef(/** @type {unknown} */ (undefined));
  const withdraw = () => void (notices.current === told.current && notices.dismiss());
  useEffect(() => withdraw, [watch.sources]);
  /** @param {Jump | "parting"} jump */
  async function go(jump) {
    withdraw();
    const isFound = await (jump === "parting" ? watch.goToParting() : watch.jump(jump)).catch(notices.report);
    if (isFound !== false) return;
    notices.tell(phrase(jump === "parting" ? "watch.never_part" : "watch.no_more"));
    told.current = notices.current;
  }
  const { jumps } = watch.lead.shown;
  // There is room for three.
  const withParting = /** @type {const} */ (["parting", ...jumps.slice(-2)]);
  return (
    <div class="actions jumps">
      {(watch.searches.length > 1 ? withParting : jumps).map((jump) => (
        <Button key={jump} isOff={watch.frames.length === 0} onClick={() => go(jump)}>
          {t(`jump.${jump}`)}
        </Button>
      ))}
    </div>
  );
}

/** @param {{ doc: BoardDocument, watch: Watch }} props */
function Details({ doc, watch }) {
  const [search, [frame]] = [watch.lead, watch.frames];
  return (
    <>
      {watch.isCut && <p class="callout">{t("watch.cut", { steps: watch.timeline.length })}</p>}
      {watch.searches.length > 1 && <h3>{t("watch.of_first", { name: t(`algorithm.${search.algorithm}`) })}</h3>}
      <div class="stack search-state">
        <Pseudocode search={search} frame={frame} />
        <Counters doc={doc} />
        {frame && <Pending algorithm={search.shown} frame={frame} isAsked={watchingOf(doc).turn.isOn} />}
      </div>
    </>
  );
}

/** @type {(turn: Turn) => Keys} */
const turnKeys = (turn) => ({
  ...towards({ ...ARROW_KEYS, ...(turn.hasDiagonals && DIAGONAL_KEYS) }, (direction) => turn.choose(direction)),
  backspace: () => turn.choose("return"),
});

/** @type {Mode} */
export function mode(doc, { notices, isWide }) {
  const { watch, turn } = watchingOf(doc);
  const { editor } = doc;
  /** @type {(cell: Cell, side: number) => Promise<void>} */
  async function visit(cell, side) {
    if (turn.isOn) return turn.chooseCell(cell);
    const isFound = await watch.goToArrival(cell, side).catch(notices.report);
    if (isFound === false) notices.tell(["watch.never_entered", { cell }]);
  }
  const sides = watch.searches.map((_, side) => () => describeSide(editor, watch, side, watch.frames[side]));
  const hasCursor = !turn.isOn || turn.choosesCells;
  const scenes = () => scenesOf(editor.puzzle, watch, (side) => watch.frameToDraw(side));
  return {
    scenes,
    sides: sides.length > 1 ? sides : undefined,
    boardLabel: t("board.watch"),
    gesture: ({ point, side }) => panning(doc, point, (cell) => visit(cell, side)),
    keys: () => ({ ...playbackKeys(doc), ...(turn.isOn && turnKeys(turn)) }),
    cursor: hasCursor ? { keys: (side) => ({ enter: () => visit(doc.cursor, side) }) } : undefined,
    about: () => t(pricedIf(editor.isPriced, `about.${watch.bug ?? watch.lead.algorithm}`)),
    result: () => resultOf(doc),
    offer: <Checkbox label={t("turn")} isOn={turn.isOn} onChange={(isOn) => turn.switch(isOn)} />,
    isOfferSmall: true,
    actions: turn.isOn ? <TurnActions turn={turn} isOff={watch.timeline.isPlaying} /> : <Jumps watch={watch} />,
    settings: (
      <>
        <SearchChoices doc={doc} watch={watch} />
        <Legend doc={doc} />
        {!turn.isOn && <p class="quiet">{t("watch.click")}</p>}
      </>
    ),
    details: <Details doc={doc} watch={watch} />,
    tree: (watch.showsTree || !isWide()) && <SearchTrees watch={watch} />,
    legend: () => legendOf(watch, scenes()),
    grove: {
      trees: () => watch.trees,
      isShown: () => watch.showsTree && Boolean(watch.trees),
      follow: () => watch.followTrees(),
    },
    reel: {
      legend: () => watch.legend,
      now: () => (watch.frames.length > 0 ? stillOf(doc, watch, watch.frames) : null),
      at: async (step, signal) =>
        stillOf(doc, watch, await Promise.all((watch.sources ?? []).map((source) => source.frame(step, signal)))),
    },
  };
}
