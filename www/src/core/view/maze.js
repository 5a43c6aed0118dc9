// Paints a maze scene: the cells, the route, dead ends, numbers and the ends.
import { cellAt, HEADINGS, indexOf, sameCell } from "../document/board.js";
import { box, circle, cross, point } from "./pen.js";

/** @import { Pen } from "./pen.js" */
/** @import { Scene } from "./scene.js" */

const [WALL, ROUTE, DONE, FRONTIER] = [1, 2, 3, 4];
const ENTERED = [null, HEADINGS.U, HEADINGS.D, HEADINGS.L, HEADINGS.R];
/** Below these sizes of cell, in CSS pixels, a detail would be noise and would cost frames. */
const SHOWS = { smallBoardPatterns: 5, patterns: 11, grid: 14, numbers: 17 };
const SMALL_BOARD = 2500;
/** A longer route is left to the colours of its cells. */
const LONGEST_THREAD = 6000;

/**
 * @param {Pen} pen
 * @param {Scene} scene
 */
export function paintMaze(pen, scene) {
  const { board, walker, sign } = scene;
  const { colors, scale } = pen;
  const hasPatterns = scale >= (board.cells.length <= SMALL_BOARD ? SHOWS.smallBoardPatterns : SHOWS.patterns);
  const route = hasPatterns ? colors.routeFill : colors.route;
  const done = scene.hasFrontier ? colors.explored : colors.done;
  pen.cells(scene.marks ?? board.cells, board.width, [colors.floor, colors.wall, route, done, colors.frontier]);
  if (scale >= SHOWS.grid) pen.faded(0.14, () => pen.gridLines(colors.muted));
  pen.stroke(box(0, 0, board.width, board.height), colors.mazeRim, 1.5 / scale);
  if (hasPatterns) paintMarks(pen, scene);
  if (!hasPatterns || !scene.entered) paintThread(pen, scene);

  const size = Math.max(1, 14 / scale);
  if (board.goal) pen.target(board.goal, scene.isWon);
  if (board.start) {
    const [x, y] = point(board.start);
    pen.fill(circle(x, y, 0.42 * size), colors.good);
    pen.fill(`M${x - 0.13 * size} ${y - 0.21 * size}v${0.42 * size}l${0.36 * size} ${-0.21 * size}z`, colors.onGood);
  }
  const tip = scene.thread?.at(-1);
  if (walker && tip !== undefined)
    pen.stroke(`M${point(cellAt(board, tip)).join(" ")}L${point(walker).join(" ")}`, colors.route, 0.2);
  if (sign) pen.sign(sign);
  pen.corrections(scene.corrections);
  if (walker && scene.numbers && scale >= SHOWS.numbers) {
    pen.stroke(box(walker.col + 0.04, walker.row + 0.04, 0.92, 0.92), colors.focus, 0.1);
  } else if (walker) {
    pen.fill(circle(...point(walker), 0.33 * size), colors.paper);
    pen.fill(circle(...point(walker), 0.26 * size), colors.focus);
  }
}

/**
 * @param {Pen} pen
 * @param {Scene} scene
 */
function paintThread(pen, { board, thread, entered }) {
  if (!thread || (thread.length > LONGEST_THREAD && entered)) return;
  const points = Array.from(thread.subarray(-LONGEST_THREAD), (index) => point(cellAt(board, index)).join(" "));
  pen.stroke(`M${points.join("L")}`, pen.colors.route, Math.max(0.2, 2 / pen.scale));
}

/**
 * Gives each mark a shape as well as its colour: a line, a cross, a dot or a ring, and perhaps its number.
 * @param {Pen} pen
 * @param {Scene} scene
 */
function paintMarks(pen, { board, marks, entered, numbers, hasFrontier }) {
  if (!marks) return;
  const { colors } = pen;
  const showsNumbers = numbers && pen.scale >= SHOWS.numbers;
  // A number takes the middle of its cell.
  const [aside, size] = showsNumbers ? [0.32, 0.07] : [0, 0.13];
  /** @type {(x: number, y: number) => string} */
  const doneShape = (x, y) => (hasFrontier ? circle(x + aside, y - aside, 0.03) : cross(x + aside, y - aside, size));
  const paths = { route: "", done: "", frontier: "" };
  pen.eachCell((cell) => {
    const index = indexOf(board, cell);
    const [x, y] = point(cell);
    const way = ENTERED[entered?.[index] ?? 0];
    if (marks[index] === ROUTE && way) paths.route += `M${x} ${y}l${-way.col} ${-way.row}`;
    else if (marks[index] === DONE) paths.done += doneShape(x, y);
    else if (marks[index] === FRONTIER) paths.frontier += circle(x, y, 0.4);
  });
  pen.faded(showsNumbers ? 0.3 : 1, () => pen.stroke(paths.route, colors.route, 0.2));
  pen.stroke(paths.done, hasFrontier ? colors.muted : colors.doneMark, showsNumbers ? 0.04 : 0.06);
  pen.stroke(paths.frontier, colors.focus, 0.05);
  if (!showsNumbers) return;

  pen.eachCell((cell) => {
    const index = indexOf(board, cell);
    const mark = marks[index] ?? 0;
    const text = `${numbers === "marks" ? mark : numbers[index]}`;
    const isEnd = sameCell(cell, board.start) || sameCell(cell, board.goal);
    if (isEnd || (numbers instanceof Uint32Array && mark <= WALL)) return;
    pen.faded(mark > WALL ? 1 : 0.55, () => {
      pen.text(text, ...point(cell), Math.min(0.46, 1.15 / text.length), mark === WALL ? colors.onWall : colors.ink);
    });
  });
}
