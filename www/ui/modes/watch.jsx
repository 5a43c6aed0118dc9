// Watch: the sentence for a step, the jumps, the pseudocode, and the stack or queue.
import { formatNumber, t } from "../../i18n/index.js";
import { ALGORITHMS, tell } from "../../model/algorithms/index.js";
import { Button } from "../controls/button.jsx";
import { Checkbox } from "../controls/fields.jsx";
import { Icon } from "../controls/icon.jsx";
import { Legend, LimitFields, SearchFields } from "../search-settings.jsx";
import { useShell } from "../shell.js";
import { problemResult } from "../status.jsx";

/** @import { Frame } from "../../pkg/curlmaze.js" */
/** @import { Algorithm, Jump } from "../../model/algorithms/index.js" */
/** @import { BoardDocument } from "../../model/document.js" */
/** @import { Search } from "../../model/puzzles/index.js" */
/** @import { ModeView, Props } from "./index.js" */

/** The first search, which the words and the jumps follow. */
const leadOf = (/** @type {BoardDocument} */ { watch }) => /** @type {Search} */ (watch.searches[0]);

/** @type {ModeView["result"]} */
function result(doc) {
  const { problem, frames, timeline, searches } = doc.watch;
  if (problem) return problemResult(problem);
  if (frames.length === 0) return { headline: t("watch.recording"), isBusy: true };
  const index = Math.max(...frames.map((frame) => frame.index));
  // Once the first search of a comparison has ended, the words go on with the second.
  const which = frames.findIndex((frame) => frame.index === index);
  const [frame, { algorithm }] = /** @type {[Frame, Search]} */ ([frames[which], searches[which]]);
  const { from, to, direction, value } = frame.step;
  const text = tell(algorithm, frame)?.text;
  const sentence = text ? t(text, { from, to, direction: direction ?? "U", value, best: frame.best ?? 0 }) : "";
  return {
    headline: t("watch.step", { index }),
    aside: t("watch.of", { length: timeline.length }),
    detail: which > 0 ? t("watch.second", { sentence }) : sentence,
    isBusy: timeline.isPlaying && timeline.rate > 1,
  };
}

/** @param {Props} props */
function Actions({ doc }) {
  const { notices } = useShell();
  /** @param {Jump} jump */
  async function go(jump) {
    if ((await doc.watch.jump(jump).catch(notices.report)) === false) notices.tell(["watch.no_more"]);
  }
  return (
    <div class="actions jumps">
      {ALGORITHMS[leadOf(doc).algorithm].jumps.map((jump) => (
        <Button key={jump} onClick={() => go(jump)}>
          {t(`jump.${jump}`)}
        </Button>
      ))}
    </div>
  );
}

/** @param {Props} props */
function Settings({ doc }) {
  const { editor, watch, type } = doc;
  const [first, second] = [leadOf(doc), watch.searches[1]];
  const rival = { ...first, algorithm: ALGORITHMS[first.algorithm].rival };
  const shown = watch.searches.map(({ algorithm }) => ALGORITHMS[algorithm]);
  const legend = shown
    .flatMap((algorithm) => algorithm.legend)
    .filter(({ look }) => look !== "number" || watch.showsNumbers);
  return (
    <>
      <SearchFields type={type} search={first} isForWatching onChange={(changes) => editor.configure(changes)} />
      <LimitFields editor={editor} />
      <Checkbox
        label={t("watch.numbers")}
        isOn={watch.showsNumbers}
        isOff={!shown.some(({ numbers }) => numbers)}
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
          onChange={(changes) => editor.configure({ compare: { ...second, ...changes } })}
        />
      )}
      <Legend entries={legend} />
      <p class="quiet">{t("watch.click")}</p>
    </>
  );
}

/** @param {{ search: Search, frame: Frame | undefined }} props */
function Pseudocode({ search: { algorithm, order }, frame }) {
  const ways = [...order].map((direction) => t("watch.way", { direction })).join(t("watch.comma"));
  const lit = frame ? tell(algorithm, frame)?.line : 0;
  return (
    <ol class="code" aria-label={t("watch.code")}>
      {t(ALGORITHMS[algorithm].code, { order: ways })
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
  const [search, [frame]] = [leadOf(doc), watch.frames];
  const counters = [
    { name: t(`watch.visited.${type.kind}`), count: frame?.visited },
    { name: t(`watch.best.${type.kind}`), count: frame?.best },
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
        {frame && <Pending algorithm={ALGORITHMS[search.algorithm]} frame={frame} />}
      </div>
    </>
  );
}

/** @type {ModeView} */
export const watch = { result, Actions, Settings, Details };
