// Builds www/pkg and www/app, which make www/ a whole site.
import { readdirSync, writeFileSync } from "node:fs";
import { join, relative } from "node:path";
import { bundle } from "./bundle.js";
import { digest, filesIn, SITE } from "./files.js";
import { setUpBuild } from "./setup.js";
import { fail } from "./shell.js";
import { buildWasm } from "./wasm.js";

/** The files that work only with others of their own release. Hosts add lines to HTML and recompress pictures. */
const MUST_MATCH = /\.(js|css|wasm)$/;

/** What is kept from when it is first needed, or from the second visit. */
const LATER = ["pkg/curlmaze_bg.wasm"];

/**
 * The files that a visitor's browser keeps from the first visit.
 * @param {string} site
 */
export function siteFiles(site) {
  const loose = readdirSync(site).filter((name) => /\.(html|svg|png|webmanifest)$/.test(name));
  const files = [...loose.sort(), "app", "pkg/core"].flatMap((path) => filesIn(join(site, path)));
  return files.filter((file) => !/\.(map|txt)$/.test(file));
}

/**
 * The script that tells the service worker what to keep. A built release lists the hashes of its
 * code, so that it is stored whole or not at all. A live one has none, since its files change.
 * @param {string} site
 * @param {{ isLive: boolean }} options
 */
export function releaseScript(site, { isLive }) {
  const paths = [...siteFiles(site), ...LATER.map((path) => join(site, path))];
  const files = paths.map((file) => [
    relative(site, file).replaceAll("\\", "/"),
    !isLive && MUST_MATCH.test(file) ? `sha256-${digest([file])}` : "",
  ]);
  const release = isLive ? { id: "live", isLive } : { id: digest(paths) };
  return `self.RELEASE = ${JSON.stringify({ ...release, files: Object.fromEntries(files), later: LATER }, null, 2)};\n`;
}

/**
 * Builds the page around a wasm module that is already there.
 * @param {string} site
 */
export async function buildPage(site) {
  await bundle(site);
  writeFileSync(join(site, "pkg", "release.js"), releaseScript(site, { isLive: false }));
}

export async function build() {
  await setUpBuild();
  try {
    await buildWasm();
    await buildPage(SITE);
  } catch (error) {
    fail(error instanceof Error ? error.message : String(error));
  }
}
