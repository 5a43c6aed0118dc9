// The command that serves the page: it reads its flags, and prints the address.
import { fileURLToPath } from "node:url";
import { parseArgs } from "node:util";
import { serve } from "./serve.js";

const USAGE = "Usage: curlmaze-playground [--port PORT]\nServes the curlmaze page on this computer only.";
/** Saved boards belong to an address, so the port is the same each time if it is free. */
const USUAL_PORT = 8009;
const site = fileURLToPath(new URL("../../www", import.meta.url));

/** @param {import("./serve.js").Middleware} [before] */
export async function servePlayground(before) {
  try {
    const { values } = parseArgs({ options: { port: { type: "string" }, help: { type: "boolean", short: "h" } } });
    const port = values.port ?? process.env.PORT;
    if (values.help) {
      console.log(USAGE);
    } else {
      const started = port
        ? serve(site, Number(port), before)
        : serve(site, USUAL_PORT, before).catch(() => serve(site, 0, before));
      console.log(`curlmaze is at ${(await started).url}\nPress Ctrl-C to stop.`);
    }
  } catch (error) {
    console.error(`${error instanceof Error ? error.message : error}\n${USAGE}`);
    process.exitCode = 2;
  }
}
