// Counting routes, against Graphillion if Python has it.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { count_routes } from "curlmaze";
import { median, ms, round, table, time } from "./tools.js";

const RUNS = 3;
// Its own orders of edges are far slower on a square than row by row.
const GRAPHILLION = `
import sys, time
from graphillion import GraphSet
side = int(sys.argv[1])
cells = range(side * side)
edges = [(c, n) for c in cells for n in (c + 1, c + side) if n < side * side and (n != c + 1 or n % side)]
began = time.perf_counter()
GraphSet.set_universe(edges, traversal="as-is")
print(GraphSet.paths(0, side * side - 1).len(), 1000 * (time.perf_counter() - began))`;

/** @param {number} side */
function askGraphillion(side) {
  const env = { ...process.env, OMP_NUM_THREADS: "1" };
  const { stdout } = spawnSync("python3", ["-c", GRAPHILLION, String(side)], { env, encoding: "utf8" });
  const [routes, milliseconds] = (stdout ?? "").trim().split(" ");
  return { routes, milliseconds: Number(milliseconds) };
}

export function benchRoutes() {
  const rows = [11, 12, 13].map((side) => {
    const [start, goal] = [0, side - 1].map((at) => ({ row: at, col: at }));
    const board = { width: side, height: side, cells: new Uint8Array(side * side), start, goal };
    const count = () => count_routes(/** @type {import("curlmaze").FlatBoard} */ (board));
    const ours = time(count, RUNS);
    const runs = Array.from({ length: RUNS }, () => askGraphillion(side));
    const theirs = median(runs.map(({ milliseconds }) => milliseconds));
    if (Number.isNaN(theirs)) return [`${side} by ${side}`, "not installed", ms(ours), "–"];
    assert.equal(count().routes, runs[0]?.routes);
    return [`${side} by ${side}`, ms(theirs), ms(ours), round(theirs / ours)];
  });
  table("Counting the routes across an open square", [["Square", "Graphillion", "Ours", "Times faster"], ...rows]);
}
