// Packs on the page: a level's name and place, the way on from it, and the dialogs.
import { useEffect } from "preact/hooks";
import { Button } from "../../core/controls/button.jsx";
import { usePage } from "../../core/parts/shell.js";
import { Onward } from "../play/index.jsx";
import { gameOf } from "../play/model.js";
import { DayResultDialog } from "./day-result.jsx";
import { EndingDialog } from "./ending.jsx";
import { Levels } from "./levels.jsx";
import { packsOf } from "./model.js";
import { handoutOf, levelName, levelNote, packName } from "./names.js";
import { levelAfter } from "./pack.js";
import { PackMaker } from "./pack-maker.jsx";
import { t } from "./words.js";
import "./style.css";

/** @import { Adornment } from "../../core/feature.js" */
/** @import { Page } from "../../core/parts/shell.js" */
/** @import { Level } from "./pack.js" */

export { follow, fragmentFor, openLink } from "./model.js";

/**
 * Says which pack a level is in, and leads to the rest of it.
 * @param {{ level: Level }} props
 */
function PlaceInPack({ level: { pack, index } }) {
  const { openDialog } = usePage();
  return (
    <Button look="link pack" onClick={() => openDialog("levels")}>
      <bdi>{packName(pack)}</bdi> {pack.levels.length > 1 && <span>{`${index + 1}/${pack.levels.length}`}</span>}
    </Button>
  );
}

/** @type {Adornment} */
function nameLevel(view, doc, { services }) {
  const level = packsOf(services).levelOf(doc);
  if (!level) return;
  const { editor, type, isOwn } = doc;
  const idea = () => (editor.settings.maxThrows === type.maxThrows ? levelNote(level) : undefined);
  return {
    badges: !isOwn && <PlaceInPack level={level} />,
    ...(!isOwn && { title: levelName(level) }),
    ...(level.pack.origin === "built_in" && { about: () => view.about?.() ?? idea() }),
  };
}

/** @type {Adornment} */
function leadOn(view, doc, { services, openDialog }) {
  const [packs, game] = [packsOf(services), gameOf(doc)];
  const level = packs.levelOf(doc);
  if (!level) return;
  const { pack } = level;
  const next = levelAfter(level);
  const isWon = game.status === "won";
  const isLast = !next && pack.levels.length > 1 && !doc.isOwn;
  function result() {
    const told = view.result();
    return isWon && isLast ? { ...told, detail: `${told.detail} ${t("game.last_level")}`.trim() } : told;
  }
  const ending = pack.origin === "daily" ? "game.share_result" : "game.finish";
  const onward = (
    <Onward game={game} onClick={() => (next ? packs.visit(next) : openDialog("ending"))}>
      {t(next ? "game.next_level" : ending)}
    </Onward>
  );
  const onlyGame = {
    game: { fragment: pack.fragment ?? "", leave: () => packs.study(pack) },
    // On a phone there is no panel for the rule, or for the rest of a long note.
    about: () => `${doc.label.note} ${t(`about.${doc.type.kind}`)}`.trim(),
  };
  return {
    result,
    offer: isWon || game.cannotBeWon ? onward : view.offer,
    ...(!doc.isOwn && { handout: () => handoutOf(pack) }),
    ...(!doc.isOwn && packs.isOnlyGame(pack) && onlyGame),
  };
}

export const adornments = { "*": nameLevel, play: leadOn };

/** Takes the place of a dialog that has lost its subject. */
function Closing() {
  useEffect(usePage().closeDialog, []);
  return null;
}

/** Another tab may have changed the board under it. */
function Ending() {
  const { services } = usePage();
  const [pack, game] = [packsOf(services).shown, gameOf(services.workspace.document)];
  if (pack && pack.origin !== "daily") return <EndingDialog pack={pack} />;
  return pack && game.status === "won" ? <DayResultDialog pack={pack} best={game.motions.length} /> : <Closing />;
}

/** Midnight may have brought another day. */
function TodaysResult() {
  const { today, bests } = packsOf(usePage().services);
  const best = bests[today.id];
  return best ? <DayResultDialog pack={today} best={best} /> : <Closing />;
}

export const dialogs = {
  levels: { View: Levels },
  pack: { View: PackMaker },
  ending: { View: Ending },
  result: { View: TodaysResult },
  today: {
    /** @param {Page} page */
    onOpen({ services, closeDialog }) {
      const packs = packsOf(services);
      closeDialog();
      packs.play(packs.today);
    },
  },
};
