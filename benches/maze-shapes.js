// Mazes of 1,024 a side on which a guided search gains little, or is led astray.
import { generate_maze } from "curlmaze";
import { dice } from "./tools.js";

/** @import { FlatBoard, MazeRecipe } from "curlmaze" */
/** @typedef {[row: number, col: number]} At */

const SIDE = 1024;
const [MIDDLE, LAST] = [SIDE / 2, SIDE - 1];

/**
 * @param {(row: number, col: number) => boolean} isWall
 * @param {At} start
 * @param {At} goal
 * @returns {FlatBoard}
 */
function drawn(isWall, start, goal) {
  const cells = Uint8Array.from({ length: SIDE * SIDE }, (_, at) => Number(isWall(Math.floor(at / SIDE), at % SIDE)));
  for (const [row, col] of [start, goal]) cells[row * SIDE + col] = 0;
  const cell = (/** @type {At} */ [row, col]) => ({ row, col });
  return { width: SIDE, height: SIDE, cells, start: cell(start), goal: cell(goal) };
}

/** @param {MazeRecipe["method"]} method */
const perfect = (method) => generate_maze({ width: SIDE, height: SIDE, seed: 1, method });

/** @type {(row: number, col: number, from: At) => number} */
const ring = (row, col, from) => Math.max(Math.abs(row - from[0]), Math.abs(col - from[1]));

/** @type {(along: number, across: number) => boolean} */
const isWinding = (along, across) => across % 2 === 1 && along !== (across % 4 === 1 ? LAST : 0);

/** @type {(percent: number) => () => boolean} */
function scattered(percent) {
  const roll = dice(percent);
  return () => roll(100) < percent;
}

/** @type {[At, At]} */
const SIDE_BY_SIDE = [
  [MIDDLE, MIDDLE - 1],
  [MIDDLE, MIDDLE + 1],
];
/** @type {[At, At]} */
const ONE_ABOVE = [
  [MIDDLE - 1, MIDDLE],
  [MIDDLE + 1, MIDDLE],
];
/** @type {[At, At]} */
const CORNERS = [
  [0, 0],
  [LAST, LAST],
];

/** @type {Record<string, () => FlatBoard>} */
export const SHAPES = {
  "either side of an upright wall, with a far gap": () =>
    drawn((row, col) => col === MIDDLE && row > 0, ...SIDE_BY_SIDE),
  "the same with no gap": () => drawn((_, col) => col === MIDDLE, ...SIDE_BY_SIDE),
  "either side of a level wall, with a far gap": () => drawn((row, col) => row === MIDDLE && col > 0, ...ONE_ABOVE),
  "the same, level, with no gap": () => drawn((row) => row === MIDDLE, ...ONE_ABOVE),
  "in the corners, with a wall and no gap": () => drawn((_, col) => col === MIDDLE, ...CORNERS),
  "far apart, with a wall and a far gap": () => drawn((row, col) => col === MIDDLE && row > 0, [1000, 2], [950, 1020]),
  "either side of a slanting wall": () => drawn((row, col) => row === col, ...SIDE_BY_SIDE),
  "the start shut in a room": () => drawn((row, col) => ring(row, col, [300, 300]) === 200, [300, 300], [300, 600]),
  "a wall with no gap, among scattered blocks": () => {
    const isBlock = scattered(25);
    return drawn((_, col) => isBlock() || col === MIDDLE, [MIDDLE, 500], [MIDDLE, 520]);
  },
  "one corridor, winding across": () => drawn((row, col) => isWinding(col, row), [0, 0], [LAST - 1, 0]),
  "one corridor, winding up and down": () => drawn((row, col) => isWinding(row, col), [0, 0], [0, LAST - 1]),
  "a comb": () => drawn((row, col) => col % 2 === 1 && row > 0, [LAST, 0], [LAST, LAST - 1]),
  "a perfect maze, by backtracking": () => perfect("backtracker"),
  "a perfect maze, by Wilson's method": () => perfect("wilson"),
  "a perfect maze, by division": () => perfect("division"),
  "open, with the ends two steps apart": () => drawn(() => false, ...SIDE_BY_SIDE),
  "open, with the ends in the corners": () => drawn(() => false, ...CORNERS),
};
