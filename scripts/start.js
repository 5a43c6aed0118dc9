import { build } from "./lib/site.js";

build();
// Imported only now, because the set-up above installs the server.
await import("./package/playground.js");
