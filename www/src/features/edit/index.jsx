// Edit: the drawing tools, the board's size, and its answer.
import { useEffect } from "preact/hooks";
import { Button } from "../../core/controls/button.jsx";
import { Disclosure } from "../../core/controls/fields.jsx";
import { playbackKeys } from "../../core/input/keys.js";
import { MoveList } from "../../core/parts/moves.jsx";
import { describeMove } from "../../core/parts/names.js";
import { Legend } from "../../core/parts/search-settings.jsx";
import { useShell } from "../../core/parts/shell.js";
import { problemResult } from "../../core/parts/status.jsx";
import { say } from "../../core/words/index.js";
import { pricedIf } from "../../core/words/priced.js";
import { drawing, drawingKeys, historyKeys } from "./input.js";
import { editingOf } from "./model.js";
import { RatingTable } from "./rating.jsx";
import { RouteBrowser } from "./routes.jsx";
import { answerScene } from "./scene.js";
import { Settings } from "./settings.jsx";
import { TerrainTool } from "./terrain.jsx";
import { t } from "./words.js";
import "./style.css";

/** @import { BoardDocument } from "../../core/document/document.js" */
/** @import { Mode } from "../../core/feature.js" */
/** @import { Result } from "../../core/parts/status.jsx" */

const BRUSHES = /** @type {const} */ (["draw", "erase", "start", "goal"]);
/** Moves a second. Faster than these, nobody could hear the moves, or read the list. */
const FASTEST = { announced: 2, listed: 40 };

/** The board of a first visit keeps its answer until that is asked for. */
const isGreeting = (/** @type {BoardDocument} */ { example }) => example?.id === "opening" && example.isExact;

/** @type {(doc: BoardDocument) => Result} */
function resultOf(doc) {
  const [{ answer, type }, { isRevealed, routes }] = [doc, editingOf(doc)];
  if (answer.problem) return problemResult(answer.problem);
  if (isGreeting(doc) && !isRevealed) return { headline: t("greeting"), detail: t("greeting.how") };
  if (routes.shown) {
    const headline = t(`count.${type.kind}`, { count: routes.shown.moves.length });
    return { headline, detail: t("routes.place", { number: (routes.index ?? 0) + 1 }) };
  }
  const { headline, detail, tone } = answer.verdict;
  const aside = answer.rating ? t(`difficulty.${answer.rating.difficulty}`) : undefined;
  return { headline: say(headline), aside, detail: say(detail), tone, isBusy: answer.isSearching };
}

/** @param {{ doc: BoardDocument }} props */
function Offer({ doc: { answer } }) {
  if (answer.canCancel) return <Button onClick={() => answer.cancel()}>{t("cancel")}</Button>;
  return answer.canKeepSearching && <Button onClick={() => answer.keepSearching()}>{t("keep_searching")}</Button>;
}

/** @param {{ doc: BoardDocument }} props */
function Tools({ doc }) {
  const [{ editor }, editing] = [doc, editingOf(doc)];
  return (
    <fieldset class="tools" aria-label={t("tools")}>
      {BRUSHES.map((tool) => (
        <Button key={tool} icon={tool} isPressed={editing.tool === tool} onClick={() => editing.chooseTool(tool)}>
          {t(tool === "draw" ? `tool.draw.${doc.type.kind}` : `tool.${tool}`)}
        </Button>
      ))}
      <TerrainTool doc={doc} />
      <Button icon="undo" isOff={!editor.canUndo} onClick={() => editor.undo()}>
        {t("undo")}
      </Button>
      <Button icon="redo" isOff={!editor.canRedo} onClick={() => editor.redo()}>
        {t("redo")}
      </Button>
    </fieldset>
  );
}

/** @param {{ doc: BoardDocument }} props */
function Actions({ doc }) {
  const { answer, type } = doc;
  const { announce } = useShell();
  const editing = editingOf(doc);
  const timeline = editing.timeline;
  const heard = timeline.isPlaying && timeline.rate > FASTEST.announced ? 0 : timeline.step;
  useEffect(() => {
    const move = answer.moveAt(heard - 1, editing.solution);
    if (move) announce(describeMove(type.kind, move, heard));
  }, [heard]);
  return (
    <div class="actions">
      <Button
        look={answer.solution?.status === "unsolvable" ? "solve" : "solve primary"}
        onClick={() => editing.solve()}
      >
        {t("solve")}
      </Button>
    </div>
  );
}

/** @param {{ doc: BoardDocument }} props */
function Route({ doc }) {
  const { answer, type } = doc;
  const { timeline, isRevealed, solution } = editingOf(doc);
  if (!isRevealed || !solution) return <p class="quiet">{t("edit.how")}</p>;
  const isRacing = timeline.isPlaying && timeline.rate > FASTEST.listed;
  return (
    <>
      <Legend doc={doc} />
      {timeline.length > 0 && (
        <MoveList
          kind={type.kind}
          count={timeline.length}
          current={isRacing ? -1 : timeline.step - 1}
          moveAt={(index) => answer.moveAt(index, solution)}
          onPick={(index) => timeline.glideTo(index + 1)}
        />
      )}
    </>
  );
}

/** @param {{ doc: BoardDocument }} props */
function Details({ doc }) {
  const { type, origin, answer } = doc;
  return (
    <>
      {type.countsRoutes && (
        <Disclosure label={t("routes.ask")}>
          <RouteBrowser doc={doc} />
        </Disclosure>
      )}
      {type.analyse && !origin.listed && !isGreeting(doc) && (
        <Disclosure label={t("rating.ask")}>
          <RatingTable rating={answer.rating} />
        </Disclosure>
      )}
      <Route doc={doc} />
    </>
  );
}

/** @param {BoardDocument} doc */
function aboutOf(doc) {
  const [{ example, label, type, editor }, { tool, cost }] = [doc, editingOf(doc)];
  if (tool === "terrain") return t("terrain.how", { cost });
  if (example?.isExact) return t(`about.${example.id}`);
  return label.note || (type.solver ? undefined : t(pricedIf(editor.isPriced, `about.${editor.settings.algorithm}`)));
}

/** @type {Mode} */
export function mode(doc) {
  const editing = editingOf(doc);
  const isPanning = editing.tool === "pan";
  const togglePanning = () => editing.chooseTool(isPanning ? "draw" : "pan");
  return {
    scenes: (isStill) => [answerScene(doc, editing.timeline.shown(isStill))],
    boardLabel: t("board.edit"),
    restsAtStart: true,
    isPanning,
    gesture: isPanning ? undefined : (press) => drawing(doc, press),
    keys: () => ({ ...playbackKeys(doc), ...historyKeys(doc) }),
    cursor: { keys: () => drawingKeys(doc), isAlwaysOn: true },
    about: () => aboutOf(doc),
    zoomTool: <Button look="plain" icon="pan" label={t("tool.pan")} isPressed={isPanning} onClick={togglePanning} />,
    result: () => resultOf(doc),
    offer: <Offer doc={doc} />,
    tools: <Tools doc={doc} />,
    actions: <Actions doc={doc} />,
    settings: <Settings doc={doc} />,
    details: <Details doc={doc} />,
    hasDoors: doc.example?.id === doc.type.example,
    legend: () => editing.legend,
  };
}
