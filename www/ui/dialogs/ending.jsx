// What follows a pack's last level: how it went, and where to go next. For a day's puzzle, a line to share.
import { t } from "../../i18n/index.js";
import { dateOf, streakAt } from "../../model/packs/daily.js";
import { countWon, firstNotWon } from "../../model/packs/pack.js";
import { Confetti } from "../confetti.jsx";
import { Button, CopyButton } from "../controls/button.jsx";
import { Dialog, DialogPage } from "../controls/dialog.jsx";
import { Icon } from "../controls/icon.jsx";
import { dayName, levelName, packName } from "../names.js";
import { useShell } from "../shell.js";

/** @import { Game } from "../../model/game.js" */
/** @import { Level, Pack } from "../../model/packs/pack.js" */
/** @import { PackPlayer } from "../../model/packs/player.js" */
/** @typedef {{ level: Level, game: Game, packs: PackPlayer, onPlay: (pack: Pack) => void }} Props */

/**
 * Counts alone, since any direction or cell would give some of the route away.
 * @param {Omit<Props, "onPlay">} props
 */
function lineToShare({ level: { id, par = 0, pack }, game: { motions, help }, packs }) {
  const streak = streakAt(id, packs.bests);
  const facts = [
    t(motions.length === par ? "daily.line.par" : "daily.line.won", { date: dateOf(id), count: motions.length, par }),
    help.takenBack > 0 && t("daily.taken_back", { count: help.takenBack }),
    help.hints > 0 && t("daily.hints", { count: help.hints }),
    help.takenBack + help.hints === 0 && t("daily.first_try"),
    streak > 1 && t("daily.streak", { count: streak }),
  ];
  return `${facts.filter(Boolean).join(" · ")} ${packs.linkTo(pack)}`;
}

/** @param {Props} props */
function DayEnding(props) {
  const line = lineToShare(props);
  return (
    <DialogPage foot={<CopyButton text={line} look="primary" />}>
      <Icon name="today" />
      <h3>{dayName(props.level.pack)}</h3>
      <p class="callout shared-line">{line}</p>
      <p class="quiet">{t("daily.about")}</p>
    </DialogPage>
  );
}

/** @param {Props} props */
function PackEnding({ level: { pack }, packs, onPlay }) {
  const { openDialog } = useShell();
  const { bests } = packs;
  const [left, count] = [firstNotWon(pack, bests), pack.levels.length];
  const stars = pack.levels.filter(({ id, par }) => par && bests[id] === par).length;
  const foot = (
    <>
      <Button onClick={() => openDialog("levels")}>{t("open.levels")}</Button>
      <Button look="primary" onClick={() => onPlay(left ? pack : packs.today)}>
        {t(left ? "ending.go_on" : "daily.title")}
      </Button>
    </>
  );
  return (
    <DialogPage foot={foot}>
      <Icon name={left ? "levels" : "trophy"} />
      <h3>{t(left ? "ending.part" : "ending.all", { won: countWon(pack, bests), count })}</h3>
      {stars > 0 && <p class="good strong">{t("ending.stars", { stars })}</p>}
      <p>
        {left
          ? t("ending.next", { name: levelName(left) })
          : t(`ending.${pack.origin === "levels" ? "levels" : "pack"}`)}
      </p>
      {!left && <Confetti pieces={30} />}
    </DialogPage>
  );
}

/** @param {Props} props */
export function EndingDialog(props) {
  const { pack } = props.level;
  return (
    <Dialog title={packName(pack)} look="ending">
      {pack.origin === "daily" ? <DayEnding {...props} /> : <PackEnding {...props} />}
    </Dialog>
  );
}
