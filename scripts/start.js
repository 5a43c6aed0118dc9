import { once } from "node:events";
import { existsSync } from "node:fs";
import { join } from "node:path";
import { SHARE_ENV, Worker } from "node:worker_threads";
import { SITE } from "./lib/files.js";
import { buildLive, liveSite } from "./lib/site.js";
import { buildLiveWasm } from "./lib/wasm.js";

await buildLive();
const live = liveSite(SITE, buildLiveWasm);

// Only Code mode needs the runtimes, so they are packed while the page is served.
const packer = new Worker(new URL("pack-runtimes.js", import.meta.url), { env: SHARE_ENV });
const arePacked = once(packer, "exit").then(([status]) => status === 0, console.error);

// Imported only now, because the set-up above installs the server.
const { servePlayground } = await import("./package/command.js");
await servePlayground(async (request, response, next) => {
  if (!request.url?.startsWith("/runtimes/")) return live(request, response, next);
  // A 404 would say that the site has been built without that runtime.
  return (await arePacked) || existsSync(join(SITE, request.url)) ? next() : response.writeHead(503).end();
});
