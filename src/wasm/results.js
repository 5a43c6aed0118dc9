// Builds results from numbers that have crossed in one call. A small board is solved in less time than a call for each
// field would take.

/** In the order of Rust's `Direction` and `Status`. */
const [DIRECTIONS, STATUSES] = ["UDLR", ["solved", "unsolvable", "stopped"]];
const NUMBERS_PER_THROW = 7;

/** @type {(numbers: Int32Array, at: number) => object | null} */
const cellAt = (numbers, at) => (numbers[at] === -1 ? null : { row: numbers[at], col: numbers[at + 1] });

/**
 * @param {number} status
 * @param {Int32Array} numbers for each throw, its direction and then three cells. A row of -1 stands for no cell
 * @param {number} lowerBound
 * @param {number} nodes
 */
export function curlingResult(status, numbers, lowerBound, nodes) {
  const [moves, throws] = [/** @type {string[]} */ ([]), /** @type {object[]} */ ([])];
  for (let at = 0; at < numbers.length; at += NUMBERS_PER_THROW) {
    moves.push(DIRECTIONS.charAt(numbers[at] ?? 0));
    throws.push({ from: cellAt(numbers, at + 1), to: cellAt(numbers, at + 3), broke: cellAt(numbers, at + 5) });
  }
  return { status: STATUSES[status], moves, throws, lowerBound, nodes };
}

/**
 * @param {{ path?: unknown }} result
 * @param {Int32Array} numbers a row and a column for each cell
 */
export function addPath(result, numbers) {
  result.path = Array.from({ length: numbers.length / 2 }, (_, index) => cellAt(numbers, 2 * index));
}
