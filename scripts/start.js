import { once } from "node:events";
import { Worker } from "node:worker_threads";
import { SITE } from "./lib/files.js";
import { buildLive, liveSite } from "./lib/site.js";
import { buildLiveWasm } from "./lib/wasm.js";

await buildLive();
// Only Code mode needs the runtimes, so they are packed while the page is served.
const packed = once(new Worker(new URL("pack-runtimes.js", import.meta.url)), "exit").catch(console.error);
const live = liveSite(SITE, buildLiveWasm);
// Imported only now, because the set-up above installs the server.
const { servePlayground } = await import("./package/command.js");
await servePlayground((request, response, next) =>
  request.url?.startsWith("/runtimes/") ? packed.then(next) : live(request, response, next),
);
