import { buildRuntimes } from "./lib/runtimes.js";

await buildRuntimes();
