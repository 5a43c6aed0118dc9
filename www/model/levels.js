// The ladder of curling levels. The generator made each one, with a single best route that shows
// the level's idea. Progress is stored by id, so an id must keep its board.
import { fromDrawing, sameBoard } from "./board.js";

/** @import { Puzzle } from "../pkg/curlmaze.js" */
/** @typedef {typeof LEVELS[number]} Level */

const KIND = "curling";

// biome-ignore format: one level on each line
export const LEVELS = /** @type {const} */ ([
  { id: "slide", par: 1, drawing: "..... .S..G ....." },
  { id: "turn", par: 2, drawing: "...S .... G... ...#" },
  { id: "edge", par: 3, drawing: ".G... ....S #.... ....#" },
  { id: "again", par: 3, drawing: "S.... ..... ..#.G #...." },
  { id: "adjacent", par: 3, drawing: ".#... ....G ..... ....# #...S" },
  { id: "choice", par: 4, drawing: ".#.G. ....# S.#.. ..... #...." },
  { id: "away", par: 4, drawing: ".#..S. .....G ...... ...... #..... ....#." },
  { id: "runup", par: 5, drawing: "..#... ...... ..S... #.#..# ..#.G." },
  { id: "gap", par: 5, drawing: "....#. ...S.. ...... .....# #..#.. .G..#." },
  { id: "start", par: 6, drawing: "...#.. ...... ...S.. .G.#.. ##...# ...#.." },
  { id: "twice", par: 6, drawing: "..#... G#..## .#.... .S.... ...#.. .#...." },
  { id: "backwards", par: 6, drawing: "..#.... #..#... ....... G...... .#....S .#..... ......#" },
  { id: "order", par: 7, drawing: "....##. ......# S....#. ....... #...... ..G..#. .#....." },
  { id: "near", par: 7, drawing: ".....#. ..#.... .....#. ....... G#..... ...#... .S....#" },
  { id: "tunnel", par: 8, drawing: "...#.... .#...... ........ G#....#. ..#....S ..#..... ...#...#" },
  { id: "weave", par: 8, drawing: "....#.#. S....#.. .......# .......G ......#. .....#.. #.....#. ....#..." },
  { id: "loop", par: 9, drawing: "..#..... #...#..# ........ .#...... ...#...S .......# #....... .#.G...#" },
  { id: "nine", par: 9, drawing: "..#...... #........ ......... .......#. .....#... ...G#...# .#.....S. ......#.. .#...#..." },
  { id: "ten", par: 10, drawing: "......#.. .#......G .......#. ......... .......S. ...#....# ......##. #...#.... .....#..." },
  { id: "final", par: 10, drawing: "..#....... .........# ..#....... ..S.#..... G.....#... .......... ....#..... ........#. ..##...... .....#...." },
]);

const BOARDS = LEVELS.map(({ drawing }) => fromDrawing(drawing));

/** @type {(level: Level) => Puzzle} */
export const levelPuzzle = ({ drawing }) => ({ kind: KIND, board: fromDrawing(drawing), settings: { mode: "play" } });

/** @type {(level: Level) => number} */
export const levelNumber = (level) => LEVELS.indexOf(level) + 1;

/** @type {(level: Level) => Level | undefined} */
export const levelAfter = (level) => LEVELS[levelNumber(level)];

/**
 * A level is known by its board, so it is one also when it comes from a link.
 * @param {Puzzle} puzzle
 * @returns {Level | undefined}
 */
export const levelOf = ({ kind, board }) =>
  kind === KIND ? LEVELS[BOARDS.findIndex((other) => sameBoard(other, board))] : undefined;
