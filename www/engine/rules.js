// The calls that are quick enough for the page's own thread. Since they answer at once, a move
// needs no queue and a board can be saved while its tab is closing.
import { decode_link, describe_puzzle, encode_link, play_game } from "../pkg/curlmaze.js";

export const rules = {
  describePuzzle: describe_puzzle,
  playGame: play_game,
  encodeLink: encode_link,
  decodeLink: decode_link,
};
