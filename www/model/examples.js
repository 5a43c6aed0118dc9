// The examples and lessons. Their titles and sentences are in i18n/.

/** @import { Kind, LinkSettings } from "../pkg/curlmaze.js" */

const TUTORIAL = `
  ################ #S....#....#...# #.....#....#...# #..#..#.#..#...#
  #..#..#.#......# #..#....#####..# #######.#......# #.#.....#..#...#
  #.#.....#..#...# #.#.#...#..#...# #.#.#####..#...# #.#.#......#...#
  #.#.#......#...# #.#.#.########## #...#.........G# ################`;

/** @type {(kind: Kind, drawing: string, settings?: LinkSettings) => { kind: Kind, drawing: string, settings?: LinkSettings }} */
const example = (kind, drawing, settings) => ({ kind, drawing, settings });

// biome-ignore format: one example on each line
export const EXAMPLES = {
  opening: example("curling", "........#. .........G .......... S..#...... .......... #......... #.#......# .#........"),
  ten: example("curling", ".....#.... ...#..#G.. .........# ....#..... ...#....#. #......... .......#.# .#.S......"),
  eleven: example("curling", ".....#.G.. ..#...#.#. .........# ....#..... ...#....#. #......... .......#.# .#.S......"),
  no_route: example("curling", "...#.... S.....#. .#...... .....#.. ........ .......G"),
  tutorial: example("maze", TUTORIAL),
  walled_off: example("maze", "S..#....... .#.#.###.#. .#...#...#. .###.#.#### ...#...#... ##.###.#.#. .......#.#G"),
  first_route: example("maze", TUTORIAL, { mode: "watch", compare: { algorithm: "bfs", order: "DRUL" } }),
  order: example("maze", "######## #S.....# #......# #..##..# #......# #.....G# ########", { mode: "watch", compare: { algorithm: "backtrack", order: "LURD" } }),
  visited: example("curling", ".#... ..S.. #..## ..#G.", { mode: "watch" }),
  put_back: example("curling", "..... G#S.# .....", { mode: "watch" }),
};
