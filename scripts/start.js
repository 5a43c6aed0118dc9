import { SITE } from "./lib/files.js";
import { liveSite } from "./lib/live.js";
import { build } from "./lib/site.js";
import { buildWasm } from "./lib/wasm.js";

await build();
// Imported only now, because the set-up above installs the server.
const { servePlayground } = await import("./package/command.js");
await servePlayground(liveSite(SITE, buildWasm));
