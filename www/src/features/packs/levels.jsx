// Today's puzzle, and the levels of each pack with the visitor's best for each.
import { useSignal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { Button, CopyButton } from "../../core/controls/button.jsx";
import { DialogPage } from "../../core/controls/dialog.jsx";
import { Select } from "../../core/controls/fields.jsx";
import { Icon } from "../../core/controls/icon.jsx";
import { usePage } from "../../core/parts/shell.js";
import { printOut } from "../share/index.jsx";
import { streakAt } from "./daily.js";
import { downloadPack } from "./download.js";
import { packsOf } from "./model.js";
import { dayName, handoutOf, levelNumber, packName } from "./names.js";
import { countWon } from "./pack.js";
import { t } from "./words.js";

/** @import { Bests, Level, Pack } from "./pack.js" */
/** @import { Par } from "./pars.js" */
/** @import { PackPlayer } from "./player.js" */
/** @typedef {{ bests: Bests, onPick: (level: Level) => void }} Picking */

const MARKS = { open: "", won: " ✓", par: " ★" };

/** @type {(best: number | undefined, par: Par | undefined) => keyof typeof MARKS} */
function stateOf(best, par) {
  if (best === undefined) return "open";
  return best === par ? "par" : "won";
}

/** @param {Picking & { pack: Pack }} props */
function Today({ pack, bests, onPick }) {
  const { openDialog } = usePage();
  const [best, streak] = [bests[pack.id], streakAt(pack.id, bests)];
  const facts = [
    dayName(pack),
    best !== undefined && t("levels.best", { best }),
    streak > 1 && t("daily.streak", { count: streak }),
  ];
  return (
    <div class="row">
      <Button look="today" onClick={() => onPick(/** @type {Level} */ (pack.levels[0]))}>
        <Icon name="today" />
        <span>
          <strong>{t("daily.title") + MARKS[stateOf(best, pack.levels[0]?.par)]}</strong>{" "}
          <small>{facts.filter(Boolean).join(" · ")}</small>
        </span>
      </Button>
      {best !== undefined && (
        <Button look="tinted" icon="share" label={t("game.share_result")} onClick={() => openDialog("result")} />
      )}
    </div>
  );
}

/** @param {Picking & { level: Level, par: Par | undefined, isNext: boolean }} props */
function Rung({ level, par, isNext, bests, onPick }) {
  const best = bests[level.id];
  const state = stateOf(best, par);
  const { title } = level.puzzle;
  const parText = par === "none" ? t("answer.no_route") : t("game.par", { par: typeof par === "number" ? par : "?" });
  const bestText = best !== undefined && t("levels.best", { best });
  const label = [levelNumber(level), title, parText, bestText, state === "par" && t("levels.par")];
  return (
    <Button
      look={isNext ? "primary" : state}
      label={label.filter(Boolean).join(t("watch.comma"))}
      onClick={() => onPick(level)}
    >
      <strong>{level.index + 1 + MARKS[state]}</strong> {title && <span class="name">{title}</span>}{" "}
      <small>{parText}</small> {bestText && <small>{bestText}</small>}
    </Button>
  );
}

/** @param {Picking & { pack: Pack, packs: PackPlayer }} props */
function Ladder({ pack, packs, ...picking }) {
  useEffect(() => packs.followPars(pack), [pack]);
  const next = packs.nextIn(pack);
  return (
    <div class={pack.levels.some(({ puzzle }) => puzzle.title) ? "ladder named" : "ladder"}>
      {pack.levels.map((level) => (
        <Rung key={level.index} level={level} par={packs.parOf(level)} isNext={level === next} {...picking} />
      ))}
    </div>
  );
}

export function Levels() {
  const page = usePage();
  const packs = packsOf(page.services);
  const chosen = useSignal(packs.shown);
  /** @param {Level} level */
  function onPick(level) {
    packs.visit(level);
    page.closeDialog();
  }
  const { all, bests } = packs;
  const pack = /** @type {Pack} */ (all.find((other) => other === chosen.value) ?? all[0]);
  /** @param {string} id */
  const withId = (id) => all.find((other) => other.id === id) ?? pack;
  /** @param {Pack} other */
  const nameWithProgress = (other) =>
    t("pack.progress", { title: packName(other), won: countWon(other, bests), count: other.levels.length });
  const foot = pack.origin === "received" && (
    <>
      <CopyButton text={packs.linkTo(pack)} label={t("pack.copy")} />
      <Button icon="download" onClick={() => downloadPack(packName(pack), packs.linkTo(pack))}>
        {t("download")}
      </Button>
      <Button icon="clear" onClick={() => packs.remove(pack)}>
        {t("pack.remove")}
      </Button>
    </>
  );
  return (
    <DialogPage foot={foot}>
      <div class="pack-choice">
        <Today pack={packs.today} bests={bests} onPick={onPick} />
        <div class="row">
          <Select
            label={t("pack")}
            values={all.map(({ id }) => id)}
            chosen={pack.id}
            name={(id) => nameWithProgress(withId(id))}
            onChoose={(id) => (chosen.value = withId(id))}
          />
          <Button icon="print" label={t("print.pack")} onClick={() => printOut(page, handoutOf(pack))} />
        </div>
      </div>
      <Ladder pack={pack} packs={packs} bests={bests} onPick={onPick} />
      <p class="quiet">{t("levels.about")}</p>
    </DialogPage>
  );
}
