// Timing, tables and seeded boards for the benchmarks.

/**
 * The median time of several runs, in milliseconds.
 * @param {() => void} work
 */
export function time(work, runs = 7) {
  return race([work], runs)[0] ?? NaN;
}

/**
 * The median time of each rival. They take turns, so a slow spell of the machine falls on all alike.
 * @param {(() => unknown)[]} rivals
 * @param {number} runs of each
 */
export function race(rivals, runs) {
  const times = rivals.map(() => /** @type {number[]} */ ([]));
  for (let run = 0; run < runs; run++) {
    for (const [index, work] of rivals.entries()) {
      const began = performance.now();
      work();
      times[index]?.push(performance.now() - began);
    }
  }
  return times.map(median);
}

/** @param {number[]} values */
export const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1] ?? NaN;

/** @param {number} value */
export const round = (value) => (value >= 100 ? Math.round(value) : Number(value.toPrecision(3))).toLocaleString("en");

/** @param {number} value */
export const ms = (value) => `${round(value)} ms`;

/**
 * Prints a Markdown table, whose first row is the heading.
 * @param {string} title
 * @param {(string | number)[][]} rows
 */
export function table(title, [heading = [], ...rows]) {
  const all = [heading, heading.map(() => "---"), ...rows].map((row) => row.map(String));
  const widths = heading.map((_, col) => Math.max(...all.map((row) => row[col]?.length ?? 0)));
  const lines = all.map((row) => `| ${row.map((text, col) => text.padEnd(widths[col] ?? 0)).join(" | ")} |`);
  console.log(`\n## ${title}\n\n${lines.join("\n")}`);
}

/**
 * Whole numbers below a bound, from a linear congruential generator.
 * @param {number} seed
 * @returns {(bound: number) => number}
 */
export function dice(seed) {
  let state = seed;
  return (bound) => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return Math.floor((state / 2 ** 32) * bound);
  };
}
