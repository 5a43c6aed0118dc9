// A pack: boards to be played in order. The built-in levels, a day's puzzle and what people send are all packs.
import { forPlaying } from "../../core/document/links.js";

/** @import { Puzzle } from "../../../pkg/curlmaze.js" */
/**
 * @typedef {object} Pack
 * @property {string} id
 * @property {"built_in" | "daily" | "received"} origin
 * @property {string} title of a received pack; the others have theirs in each language
 * @property {string | null} fragment the link that opens it
 * @property {Level[]} levels
 */
/**
 * @typedef {object} Level
 * @property {string} id its wins are stored under this, so it must always stand for the same board
 * @property {Puzzle} puzzle opens in Play
 * @property {number} [par]
 * @property {Pack} pack
 * @property {number} index
 */
/** @typedef {Record<string, number>} Bests the fewest throws in which each level has been won, by its id */

/**
 * @param {Omit<Pack, "levels">} details
 * @param {Pick<Level, "id" | "puzzle" | "par">[]} boards
 */
export function makePack(details, boards) {
  /** @type {Pack} */
  const pack = { ...details, levels: [] };
  pack.levels = boards.map((board, index) => ({ ...board, puzzle: forPlaying(board.puzzle), pack, index }));
  return pack;
}

/** @type {(level: Level) => Level | undefined} */
export const levelAfter = ({ pack, index }) => pack.levels[index + 1];

/**
 * The first level still to be won, from the one that the player has reached. So a skipped level holds nobody up.
 * @type {(pack: Pack, bests: Bests, reached: number) => Level | undefined}
 */
export const nextToPlay = ({ levels }, bests, reached) =>
  [...levels.slice(reached), ...levels].find(({ id }) => !(id in bests));

/** @type {(pack: Pack, bests: Bests) => number} */
export const countWon = ({ levels }, bests) => levels.filter(({ id }) => bests[id] !== undefined).length;
