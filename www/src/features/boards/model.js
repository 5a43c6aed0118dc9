// Backs up all that the browser keeps, and adds a backup to it.
import { newId } from "../../core/document/document.js";
import { sameLabel } from "../../core/document/label.js";
import { textOf } from "../../core/engine/texts.js";
import { libraryOf } from "../../core/storage/library.js";
import { allReached, noteReached } from "../lessons/model.js";
import { packsOf } from "../packs/model.js";
import { readBackup, writeBackup } from "./backup.js";
import { phrase } from "./words.js";

/** @import { Services } from "../../core/services.js" */
/** @import { SavedBoard } from "../../core/storage/shelf.js" */
/** @import { BackedUpBoard } from "./backup.js" */

export { isBackup } from "./backup.js";

/**
 * The text of a backup file.
 * @param {Services} services
 */
export function backUp(services) {
  services.workspace.flush();
  const boards = libraryOf(services).entries.filter(({ state }) => state !== "deleted");
  const { store } = packsOf(services);
  const progress = { levels: store.levelBests(), days: store.dayResults(), lessons: allReached(services.shelf) };
  return writeBackup({ boards, packs: store.packs(), ...progress });
}

/**
 * Adds what a backup holds and is not here yet. Nothing that is here is changed.
 * @param {string | Blob} source
 * @param {Services} services
 */
export async function restore(source, services) {
  const { shelf, notices } = services;
  const { store, catalogue } = packsOf(services);
  try {
    const { boards, packs, levels, days, lessons } = readBackup(await textOf(source, services.engine));
    const [bestsBefore, packsBefore] = [store.levelBests(), store.packs().length];
    for (const [id, result] of Object.entries(days)) store.recordDayResult(id, Object(result));
    for (const [id, throws] of Object.entries(levels)) store.recordWin(id, throws);
    const counts = { added: 0, present: 0, damaged: 0, refused: 0 };
    const here = shelf.boards();
    for (const board of boards) counts[await restoreBoard(board, here, services)]++;
    for (const { link } of packs.reverse()) {
      try {
        if (!catalogue.keep(catalogue.read(link))) counts.refused++;
      } catch {
        counts.damaged++;
      }
    }
    const wins = Object.entries(store.levelBests()).filter(([id, best]) => best !== bestsBefore[id]).length;
    const taken = Object.entries(lessons).filter(([id, stops]) => noteReached(shelf, id, stops));
    const more = { packs: store.packs().length - packsBefore, wins, lessons: taken.length };
    if (counts.damaged + counts.refused > 0) notices.tell(phrase("backup.restored_partly", counts));
    else if (more.packs + more.wins + more.lessons > 0)
      notices.tell(phrase("backup.restored_more", { ...counts, ...more }));
    else notices.tell(phrase(counts.added > 0 ? "backup.restored" : "backup.present", counts));
  } catch (problem) {
    notices.report(problem);
  }
}

/**
 * @param {BackedUpBoard} wanted
 * @param {SavedBoard[]} unmatched each stands for one board of the file, which may hold twins
 * @param {Services} services
 */
async function restoreBoard({ link, savedAt, ...label }, unmatched, { shelf, engine }) {
  const twin = unmatched.findIndex((board) => board.link === link && sameLabel(board, label));
  if (twin >= 0) {
    unmatched.splice(twin, 1);
    return "present";
  }
  const puzzle = await engine.run("decodeLink", [link]).catch(() => null);
  if (!puzzle) return "damaged";
  const { width, height } = puzzle.board;
  const isSaved = shelf.saveBoard({ id: newId(), ...label, kind: puzzle.kind, link, width, height, savedAt });
  return isSaved ? "added" : "refused";
}
