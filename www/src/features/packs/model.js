// Packs, as the rest of the model meets them: their links, and the wins on their levels.
import { onePer } from "../../core/state/one-per.js";
import { followEach, together } from "../../core/state/removers.js";
import { gameOf } from "../play/model.js";
import { PackPlayer } from "./player.js";

/** @import { FeatureModel } from "../../core/feature.js" */
/** @import { Services } from "../../core/services.js" */
/** @import { Level } from "./pack.js" */

export const packsOf = onePer((/** @type {Services} */ services) => new PackPlayer(services));

/** @type {NonNullable<FeatureModel["openLink"]>} */
export const openLink = (fragment, services) => packsOf(services).open(fragment);

/**
 * While a pack is being played, a bookmark or a copied address should bring all of it.
 * @type {NonNullable<FeatureModel["fragmentFor"]>}
 */
export const fragmentFor = (doc, services) =>
  doc.shows(gameOf(doc)) && !doc.isOwn ? packsOf(services).levelOf(doc)?.pack.fragment : null;

/** @type {NonNullable<FeatureModel["follow"]>} */
export function follow(doc, services) {
  const [packs, game] = [packsOf(services), gameOf(doc)];
  /** @param {Level} level */
  function recordWin({ id, pack }) {
    const throws = game.motions.length;
    const result = { throws, ...game.help, hasPeeked: Boolean(doc.visited.hasSeenAnswer) };
    if (pack.origin === "daily") packs.store.recordDayResult(id, result);
    if (!packs.store.recordWin(id, throws)) services.notices.tell(["storage.full"]);
  }
  const isPeeking = () => {
    const { answerStep, step } = doc.visited;
    return answerStep !== null || step > 0 || (!doc.shows(game) && doc.timeline.step > 0);
  };
  return together(
    followEach(
      () => packs.levelOf(doc) && isPeeking(),
      (hasPeeked) => void (hasPeeked && doc.noteAnswerSeen()),
    ),
    followEach(
      () => doc.shows(game) && game.status === "won" && packs.levelOf(doc),
      (level) => void (level && recordWin(level)),
    ),
  );
}
