// The calls that are quick enough for the page's own thread. Since they answer at once, a move
// needs no queue and a board can be saved while its tab is closing.
import {
  decode_link,
  decode_pack,
  describe_puzzle,
  encode_link,
  encode_pack,
  generate_curling,
  play_game,
} from "../pkg/curlmaze.js";

export const rules = {
  describePuzzle: describe_puzzle,
  playGame: play_game,
  encodeLink: encode_link,
  decodeLink: decode_link,
  encodePack: encode_pack,
  decodePack: decode_pack,
  /** Only for the small boards of the daily puzzle, which take a few milliseconds. */
  generateCurling: generate_curling,
};
