import { build } from "./lib/site.js";

await build({ hasRuntimes: !process.argv.includes("--no-runtimes") });
