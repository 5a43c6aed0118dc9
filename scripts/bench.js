import { build } from "./lib/site.js";

await build();
await import("../benches/main.js");
