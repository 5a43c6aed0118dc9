// npm run bench -- [--data DIR] [--baselines DIR] [--cpp FILE] [PART…]
import { cpus } from "node:os";
import { parseArgs } from "node:util";
import { benchCode } from "./code.js";
import { benchCurling } from "./curling.js";
import { benchGenerators, benchTraces } from "./making.js";
import { benchMarking } from "./marking.js";
import { benchMaze, benchScaling } from "./maze.js";
import { benchPage } from "./page.js";
import { benchRoutes } from "./routes.js";
import { benchStart } from "./start.js";
import { benchNative, benchTerrain } from "./terrain.js";
import { benchVisit } from "./visit.js";

/** @type {Record<string, (given: { data?: string, baselines?: string, cpp?: string }) => void | Promise<void>>} */
const PARTS = {
  curling: benchCurling,
  maze: benchMaze,
  terrain: benchTerrain,
  native: benchNative,
  routes: benchRoutes,
  scaling: benchScaling,
  generators: benchGenerators,
  traces: benchTraces,
  page: benchPage,
  visit: benchVisit,
  code: benchCode,
  marking: benchMarking,
  start: benchStart,
};

const { values, positionals } = parseArgs({
  options: {
    data: { type: "string", default: process.env.CURLMAZE_DATA },
    baselines: { type: "string" },
    cpp: { type: "string" },
  },
  allowPositionals: true,
});
console.log(`${cpus()[0]?.model}, ${cpus().length} cores, Node ${process.version}`);
for (const name of positionals.length > 0 ? positionals : Object.keys(PARTS)) {
  const part = PARTS[name];
  if (!part) throw new Error(`There is no benchmark "${name}". Choose from: ${Object.keys(PARTS).join(", ")}`);
  await part(values);
}
