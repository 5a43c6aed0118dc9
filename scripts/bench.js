import { build } from "./lib/site.js";

build();
await import("../benches/main.js");
