// Watch: the sentence for a step, the jumps, the pseudocode, and the stack or queue.
import { formatNumber, say, t } from "../../i18n/index.js";
import { narrate, tell } from "../../model/algorithms/index.js";
import { Button } from "../controls/button.jsx";
import { Checkbox, Select } from "../controls/fields.jsx";
import { Icon } from "../controls/icon.jsx";
import { describeOrder } from "../names.js";
import { Legend, LimitFields, SearchFields } from "../search-settings.jsx";
import { useShell } from "../shell.js";
import { problemResult } from "../status.jsx";
import { SearchTrees } from "../tree/index.jsx";
import { LessonActions, lessonResult } from "./lesson.jsx";
import { TurnActions, turnResult } from "./turn.jsx";

/** @import { Frame } from "../../pkg/curlmaze.js" */
/** @import { Algorithm, Jump } from "../../model/algorithms/index.js" */
/** @import { WatchedSearch } from "../../model/watch.js" */
/** @import { ModeView, OpeningProps, Props } from "./index.js" */

/** @type {ModeView["result"]} */
function result(doc) {
  const { problem, frames, timeline, searches } = doc.watch;
  if (problem) return problemResult(problem);
  if (frames.length === 0) return { headline: t("watch.recording"), isBusy: true };
  const index = Math.max(...frames.map((frame) => frame.index));
  // A search that has ended has no more to say, and two that do the same say it once.
  const [first, second] = searches.map(({ shown }, which) => {
    const frame = frames[which];
    return frame?.index === index ? say(narrate(shown, frame)) : "";
  });
  if (doc.turn.isOn) return turnResult(doc, first ?? "");
  const other = second && second !== first ? t("watch.second", { sentence: second }) : "";
  // Where room is short, what a bug does differently matters more than the right step.
  const sentences = doc.watch.bug && other && first ? [other, t("watch.first", { sentence: first })] : [first, other];
  return (
    lessonResult(doc.course, index) ?? {
      headline: t("watch.step", { index }),
      aside: t("watch.of", { length: timeline.length }),
      detail: sentences.join(" ").trim(),
      isBusy: timeline.isPlaying && timeline.rate > 1,
    }
  );
}

/** @param {Props} props */
const Offer = ({ doc: { turn } }) => (
  <Checkbox label={t("turn")} isOn={turn.isOn} onChange={(isOn) => turn.switch(isOn)} />
);

/** @param {OpeningProps} props */
function Actions({ doc, workspace }) {
  const { notices } = useShell();
  const { watch, turn, course } = doc;
  if (turn.isOn) return <TurnActions doc={doc} />;
  if (course.lesson) return <LessonActions doc={doc} workspace={workspace} />;
  /** @param {Jump | "parting"} jump */
  async function go(jump) {
    const isFound = await (jump === "parting" ? watch.goToParting() : watch.jump(jump)).catch(notices.report);
    if (isFound === false) notices.tell([jump === "parting" ? "watch.never_part" : "watch.no_more"]);
  }
  const { jumps } = watch.lead.shown;
  // There is room for three, and beside a bug the parting matters more than the end of a call.
  const withParting = /** @type {const} */ (["parting", ...jumps.filter((jump) => jump !== "finish_call").slice(0, 2)]);
  return (
    <div class="actions jumps">
      {(watch.bug ? withParting : jumps).map((jump) => (
        <Button key={jump} onClick={() => go(jump)}>
          {t(`jump.${jump}`)}
        </Button>
      ))}
    </div>
  );
}

/**
 * Puts a mistaken search beside the right one.
 * @param {Props} props
 */
function BugChoice({ doc: { editor, type, watch } }) {
  const { order } = editor.settings;
  return (
    <Select
      label={t("watch.bug")}
      values={/** @type {const} */ (["none", ...type.bugs])}
      chosen={watch.bug ?? "none"}
      name={(bug) => t(bug === "none" ? "watch.no_bug" : `algorithm.${bug}`)}
      onChoose={(bug) =>
        editor.configure(
          bug === "none" ? { compare: null } : { algorithm: type.exhaustive, compare: { algorithm: bug, order } },
        )
      }
    />
  );
}

/** @param {Props} props */
function Settings({ doc }) {
  const { editor, watch, type } = doc;
  const [first, second] = [watch.lead, watch.searches[1]];
  const rival = { algorithm: first.shown.rival, order: first.order };
  const shown = watch.searches.map((search) => search.shown);
  const hasNumbers = shown.some(({ numbers }) => numbers);
  const legend = shown
    .flatMap((algorithm) => algorithm.legend)
    .filter(({ look }) => look !== "number" || watch.showsNumbers);
  return (
    <>
      <SearchFields type={type} search={first} isForWatching onChange={(changes) => editor.configure(changes)} />
      <LimitFields editor={editor} />
      <Checkbox
        label={t("watch.numbers")}
        isOn={watch.showsNumbers && hasNumbers}
        isOff={!hasNumbers}
        onChange={(isOn) => watch.showNumbers(isOn)}
      />
      <Checkbox
        label={t("compare")}
        isOn={Boolean(second)}
        onChange={(isOn) => editor.configure({ compare: isOn ? rival : null })}
      />
      {second && (
        <SearchFields
          type={type}
          search={second}
          isForWatching
          isSecond
          onChange={(changes) =>
            editor.configure({ compare: { algorithm: second.algorithm, order: second.order, ...changes } })
          }
        />
      )}
      <BugChoice doc={doc} />
      <Legend entries={legend} />
      <p class="quiet">{t("watch.click")}</p>
    </>
  );
}

/** @param {{ search: WatchedSearch, frame: Frame | undefined }} props */
function Pseudocode({ search: { shown, order }, frame }) {
  const lit = frame ? tell(shown, frame)?.line : 0;
  return (
    <ol class="code" aria-label={t("watch.code")}>
      {t(shown.code, { order: describeOrder(order) })
        .split("\n")
        .map((line, index) => (
          <li style={{ "--depth": line.search(/\S/) }} aria-current={index === lit ? "step" : undefined}>
            {line.trim()}
          </li>
        ))}
    </ol>
  );
}

/** @param {{ algorithm: Algorithm, frame: Frame }} props */
const Pending = ({ algorithm, frame: { pending, pendingCount } }) => (
  <>
    <h3>{t(algorithm.pending, { count: pendingCount })}</h3>
    <ol class="pending">
      {pending.map(({ cell, direction, value }) => (
        <li>
          {t("cell.short", cell)}
          {algorithm.pendingShows === "value" && <b>{formatNumber(value)}</b>}
          {algorithm.pendingShows === "direction" && direction && (
            <span>
              {t("pending.trying", { direction })}
              <Icon name={`arrow${direction}`} />
            </span>
          )}
        </li>
      ))}
      {pendingCount > pending.length && (
        <li class="quiet">{t("pending.more", { count: pendingCount - pending.length })}</li>
      )}
    </ol>
  </>
);

/** @param {Props} props */
function Details({ doc }) {
  const { watch, type } = doc;
  const [search, [frame]] = [watch.lead, watch.frames];
  const counters = [
    { name: t(`watch.visited.${type.kind}`), count: frame?.visited },
    { name: t(`watch.best.${type.kind}`), count: frame?.best },
    ...(typeof frame?.routes === "number" ? [{ name: t("watch.routes"), count: frame.routes }] : []),
    ...(type.options.includes("maxThrows") ? [{ name: t("watch.limit"), count: frame?.limit }] : []),
  ];
  return (
    <>
      {watch.isCut && <p class="callout">{t("watch.cut", { steps: watch.timeline.length })}</p>}
      <div class="stack search-state">
        <Pseudocode search={search} frame={frame} />
        <dl class="counters">
          {counters.map(({ name, count }) => (
            <div key={name}>
              <dt>{name}</dt>
              <dd>{typeof count === "number" ? formatNumber(count) : "–"}</dd>
            </div>
          ))}
        </dl>
        {frame && <Pending algorithm={search.shown} frame={frame} />}
      </div>
    </>
  );
}

/** @type {ModeView} */
export const watch = { result, Offer, Actions, Settings, Details, Tree: SearchTrees };
