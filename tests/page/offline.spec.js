import { appendFileSync, cpSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { SITE } from "../../scripts/lib/files.js";
import { buildPage, liveSite } from "../../scripts/lib/site.js";
import { serve } from "../../scripts/package/serve.js";
import { Coder, sampleFile } from "./coding.js";
import { test as base, Driver, expect, linkOf } from "./driver.js";

const copySite = (from, to) => cpSync(from, to, { recursive: true, filter: (path) => !path.endsWith("runtimes") });

const test = base.extend({
  /** The folder of a release in which every script differs, and so does the whole module. */
  nextRelease: [
    // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern
    async ({}, use, { project, workerIndex }) => {
      const folder = `${project.outputDir}/next-release-${workerIndex}`;
      copySite(SITE, folder);
      for (const source of ["shell/main.js", "features/code/sandbox/serve.js", "core/engine/runner.js"]) {
        appendFileSync(`${folder}/src/${source}`, "globalThis.isFresh = true;");
      }
      const emptyCustomSection = Uint8Array.of(0, 1, 0);
      appendFileSync(`${folder}/pkg/curlmaze_bg.wasm`, emptyCustomSection);
      await buildPage(folder);
      await use(folder);
    },
    { scope: "worker" },
  ],
  /** A copy of the site under /sub/ of a server of its own, whose behaviour a test can change. */
  host: async ({ nextRelease }, use, info) => {
    const folder = info.outputPath("site/sub");
    copySite(SITE, folder);
    function release() {
      rmSync(folder, { recursive: true });
      copySite(nextRelease, folder);
    }
    const host = { folder, release, before: (_request, _response, next) => next() };
    const { server, url } = await serve(info.outputPath("site"), 0, (...request) => host.before(...request));
    const goDown = () => server.close().closeAllConnections();
    await use(Object.assign(host, { url: `${url}sub/`, goDown }));
    goDown();
  },
});
test.use({ serviceWorkers: "allow" });

async function visit(page, host) {
  const app = await new Driver(page, host.url).open(linkOf("maze", "S.... ..... ....G"));
  await expect.poll(() => page.evaluate(() => navigator.serviceWorker.controller?.state)).toBe("activated");
  return app;
}

/** Makes the host add a comment to some files. */
function rewrite(host, pattern, type, comment) {
  host.before = (request, response, next) => {
    if (!pattern.test(request.url)) return next();
    const file = request.url.replace("/sub/", "") || "index.html";
    response.writeHead(200, { "Content-Type": type }).end(readFileSync(`${host.folder}/${file}`) + comment);
  };
}

async function importBoard(app) {
  await app.paste("S#\n.G");
  await app.shows("S# .G");
}

async function runProgram(app) {
  const coder = new Coder(app);
  await coder.visit(sampleFile("curling-model.js"));
  expect(await coder.judge()).toMatch(/^Accepted/);
}

const isFresh = (page) => page.evaluate("globalThis.isFresh").catch(() => undefined);

async function takeRelease(app) {
  await app.page.reload();
  await expect(app.toast).toContainText("A new version is ready");
  expect(await app.page.evaluate("globalThis.isFresh")).toBeUndefined();
  await app.drag([1, 2]);
  await Promise.all([app.page.waitForEvent("load"), app.click("Reload")]);
  await app.shows("S.... ..#.. ....G");
  await app.says("moves");
  expect(await app.page.evaluate("globalThis.isFresh")).toBe(true);
}

for (const isRewritten of [false, true]) {
  const where = isRewritten ? "a host that adds to its HTML" : "a plain host";
  test(`on ${where}, the page takes a new release whole, and works offline`, async ({ page, host }) => {
    if (isRewritten) rewrite(host, /\/(index\.html)?$/, "text/html", "<!-- the host's line -->");
    const app = await visit(page, host);
    host.release();
    await takeRelease(app);
    await expect.poll(() => page.evaluate(() => navigator.serviceWorker.controller?.state)).toBe("activated");
    host.goDown();
    await app.open();
    await app.click("More", "简体中文", "冰壶", "求解");
    await app.says("7 次投掷");
  });
}

test("after one visit, the reader, Watch, Code and embeds work offline", async ({ page, host }) => {
  const app = await visit(page, host);
  host.goDown();
  await app.open();
  await importBoard(app);
  await app.click("Watch");
  await app.says("Step 0");
  await runProgram(app);
  await app.open(`?embed${linkOf("maze", "S.G")}`);
  await app.says("2 moves");
});

test("a visitor who returns after a new release has all of the old one, until they take the new", async ({
  page,
  host,
}) => {
  const app = await visit(page, host);
  host.release();
  // With the list of files held back, the visitor cannot have moved on.
  host.before = (request, response, next) => (request.url.endsWith("release.js") ? response.destroy() : next());
  await app.open();
  await importBoard(app);
  await runProgram(app);
  expect(await isFresh(page)).toBeUndefined();
});

test("an offline copy that is not whole gives way to a new release unasked", async ({ page, host }) => {
  const worker = `${host.folder}/sw.js`;
  writeFileSync(worker, readFileSync(worker, "utf8").replace("await keep(SEAL, new Response());", ""));
  const app = await visit(page, host);
  host.release();
  await page.reload();
  await expect.poll(() => isFresh(page)).toBe(true);
  await app.says("moves");
  await importBoard(app);
});

for (const [what, ask] of Object.entries({
  reader: (app) => app.paste("S#\n.G"),
  feature: (app) => app.click("Code"),
})) {
  test(`with no service worker, a page whose ${what} has gone moves to the new release, and keeps its board`, async ({
    page,
    host,
  }) => {
    await page.addInitScript("delete Navigator.prototype.serviceWorker");
    const app = await new Driver(page, host.url).open(linkOf("maze", "S.... ..... ....G"));
    await app.drag([1, 2]);
    await app.says("moves");
    host.release();
    await Promise.all([page.waitForEvent("load"), ask(app)]);
    expect(await isFresh(page)).toBe(true);
    await app.shows("S.... ..#.. ....G");
    await app.open();
    await importBoard(app);
  });
}

test("Reload reloads even while a request keeps the old worker busy", async ({ page, host }) => {
  const app = await visit(page, host);
  host.release();
  host.before = (request, _response, next) => request.url.endsWith("never") || next();
  await page.addInitScript('if (!sessionStorage.asked) fetch("never").catch(() => {}); sessionStorage.asked = true');
  await takeRelease(app);
});

test("a host that starts to alter scripts leaves nobody on the old release", async ({ page, host }) => {
  const app = await visit(page, host);
  host.release();
  rewrite(host, /main-.*\.js$/, "text/javascript", "\n// minified by the host");
  await page.reload();
  await expect
    .poll(() => page.evaluate(async () => Boolean(await navigator.serviceWorker.getRegistration())))
    .toBe(false);
  await page.reload();
  await app.says("moves");
  expect(await page.evaluate("globalThis.isFresh")).toBe(true);
});

for (const [fault, path] of [
  ["a download that breaks off", "pkg/curlmaze_bg.wasm"],
  ["a file of the last release", "pkg/curlmaze_bg.wasm"],
  ["the page of the last release", "index.html"],
]) {
  test(`${fault} during an update costs no offline copy`, async ({ page, host }) => {
    const app = await visit(page, host);
    const old = readFileSync(`${host.folder}/${path}`);
    host.release();
    host.before = (request, response, next) => {
      if (!request.url.endsWith(path)) return next();
      response.writeHead(200, {
        "Content-Length": old.length,
        ...(path.endsWith("html") && { "Content-Type": "text/html" }),
      });
      if (fault.includes("last release")) response.end(old);
      else response.write(old.subarray(0, 99), () => response.destroy());
    };
    await page.evaluate(async () => {
      const { installing } = await (await navigator.serviceWorker.getRegistration()).update();
      if (installing) await new Promise((ended) => installing.addEventListener("statechange", ended));
    });
    host.goDown();
    await app.open();
    await app.says("moves");
  });
}

test("under npm start, an edit shows on reload, even over a built release's offline copy", async ({ page, host }) => {
  const app = await visit(page, host);
  const live = liveSite(host.folder, () => {});
  host.before = (request, response, next) => live({ url: request.url.replace("/sub", "") }, response, next);
  for (const edit of [1, 2]) {
    appendFileSync(`${host.folder}/src/shell/main.js`, `document.title = "edit ${edit}";`);
    await page.reload();
    await expect(page).toHaveTitle(`edit ${edit}`);
    await app.says("moves");
  }
  appendFileSync(`${host.folder}/src/shell/main.js`, "const = ;");
  await page.reload();
  await expect(page.locator("body")).toContainText("main.js");
});
