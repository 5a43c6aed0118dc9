// Builds www/src, and the wasm modules that it uses, into a whole site around it.
import { cpSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join, relative } from "node:path";
import { digest, filesIn, SITE } from "./files.js";
import { setUpBuild, setUpLiveBuild } from "./setup.js";
import { fail, messageOf } from "./shell.js";
import { buildLiveWasm, buildWasm } from "./wasm.js";

const RELEASE = "/pkg/release.js";
/** The files that work only with others of their own release. Hosts add lines to HTML and recompress pictures. */
const MUST_MATCH = /\.(js|css|wasm)$/;

/**
 * The script that tells the service worker what to keep.
 * @param {string} folder
 */
function releaseScript(folder) {
  const paths = filesIn(folder).filter((path) => !/(\.map|\.txt|[/\\]sw\.js)$/.test(path));
  const files = paths.map((path) => [
    relative(folder, path).replaceAll("\\", "/"),
    MUST_MATCH.test(path) ? digest([path]) : "",
  ]);
  return `self.RELEASE = ${JSON.stringify({ id: digest(paths), files: Object.fromEntries(files) }, null, 2)};\n`;
}

/**
 * Builds the page around wasm modules that are already there. If that fails, the site is left as it was.
 * @param {string} site
 */
export async function buildPage(site) {
  // Imported only now, because the set-up has to install Vite first.
  const [{ createBuilder }, { configFor }] = [await import("vite"), await import("../../vite.config.js")];
  const staging = join(site, ".staging");
  rmSync(staging, { recursive: true, force: true });
  await (await createBuilder({ ...configFor(site), configFile: false })).buildApp();
  writeFileSync(join(staging, RELEASE), releaseScript(staging));
  rmSync(join(site, "app"), { recursive: true, force: true });
  cpSync(staging, site, { recursive: true });
  rmSync(staging, { recursive: true });
}

/**
 * What `npm start` adds to the server: whatever has been edited is built again when the page is asked for.
 * @param {string} site
 * @param {() => Promise<void>} buildModules
 * @returns {import("../package/serve.js").Middleware}
 */
export function liveSite(site, buildModules) {
  const module = ["curlmaze.js", "curlmaze_bg.wasm"].map((file) => join(site, "pkg", file));
  const sources = () => digest([...filesIn(join(site, "src")), ...module]);
  let [builtFrom, building] = [sources(), Promise.resolve()];
  async function rebuild() {
    await buildModules();
    const edited = sources();
    if (edited !== builtFrom) await buildPage(site);
    builtFrom = edited;
  }
  /** @param {import("node:http").ServerResponse} response */
  function sendLiveRelease(response) {
    response.writeHead(200, { "Content-Type": "text/javascript", "Cache-Control": "no-store" });
    response.end(`${readFileSync(join(site, RELEASE))}self.RELEASE.isLive = true;\n`);
  }
  return (request, response, next) => {
    const path = request.url?.replace(/\?.*/, "");
    if (path !== "/" && path !== "/index.html" && path !== RELEASE) return next();
    const answer = path === RELEASE ? () => sendLiveRelease(response) : next;
    building = building.then(rebuild).then(answer, (error) => {
      response.writeHead(500, { "Content-Type": "text/plain; charset=utf-8" }).end(messageOf(error));
    });
  };
}

/** @param {() => Promise<void>} buildModules */
async function buildSite(buildModules) {
  try {
    await buildModules();
    await buildPage(SITE);
  } catch (error) {
    fail(messageOf(error));
  }
}

/** All of the site but Code mode's runtimes. */
export function build() {
  setUpBuild();
  return buildSite(buildWasm);
}

/** The same for `npm start`, with no more tools or waiting than it takes to try the page. */
export function buildLive() {
  setUpLiveBuild();
  return buildSite(buildLiveWasm);
}
