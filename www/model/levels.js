// The ladder of curling levels. The generator made each one, with a single best route that shows
// the level's idea. Progress is stored by id, so an id must keep its board.
import { fromDrawing, sameCell } from "./board.js";

/** @import { DraftBoard } from "../pkg/curlmaze.js" */
/** @typedef {typeof LEVELS[number]} Level */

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

/**
 * The id of the level that has this board, if any.
 * @param {DraftBoard} board
 */
export function levelOf({ width, cells, start, goal }) {
  return LEVELS.find(({ drawing }) => {
    const level = fromDrawing(drawing);
    const isAlike =
      level.width === width &&
      level.cells.length === cells.length &&
      sameCell(level.start, start) &&
      sameCell(level.goal, goal);
    return isAlike && level.cells.every((cell, index) => cell === cells[index]);
  })?.id;
}
