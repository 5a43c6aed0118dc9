// Builds www/pkg, www/app and www/runtimes, which make www/ a whole site.
import { readdirSync, writeFileSync } from "node:fs";
import { join, relative } from "node:path";
import { bundle } from "./bundle.js";
import { digest, filesIn, SITE } from "./files.js";
import { buildRuntimes } from "./runtimes.js";
import { setUpBuild } from "./setup.js";
import { fail } from "./shell.js";
import { buildWasm } from "./wasm.js";

/** The files that work only with others of their own release. Hosts add lines to HTML and recompress pictures. */
const MUST_MATCH = /\.(js|css|wasm)$/;

/** What is kept from when it is first needed, or from the second visit. */
const LATER = ["pkg/curlmaze_bg.wasm", "app/gif.js", "element.js", "pkg/curlmaze_element.js"];

/** What is kept once Code mode has been opened, and never fetched before. */
const FOR_CODE = /^app\/code[-/]/;

/** @type {(site: string, file: string) => string} */
const addressOf = (site, file) => relative(site, file).replaceAll("\\", "/");

/** @param {string} site */
function releaseFiles(site) {
  const loose = readdirSync(site).filter((name) => /\.(html|svg|png|webmanifest)$/.test(name));
  const files = [...loose.sort(), "app", "pkg/core", ...LATER].flatMap((path) => filesIn(join(site, path)));
  return [...new Set(files)].filter((file) => !/\.(map|txt)$/.test(file));
}

/**
 * The files that a visitor's browser keeps from the first visit.
 * @param {string} site
 */
export const siteFiles = (site) =>
  releaseFiles(site).filter((file) => !LATER.includes(addressOf(site, file)) && !FOR_CODE.test(addressOf(site, file)));

/**
 * The script that tells the service worker what to keep. A built release lists the hashes of its
 * code, so that it is stored whole or not at all. A live one has none, since its files change.
 * @param {string} site
 * @param {{ isLive: boolean }} options
 */
export function releaseScript(site, { isLive }) {
  const paths = releaseFiles(site);
  const files = paths.map((file) => [
    addressOf(site, file),
    !isLive && MUST_MATCH.test(file) ? `sha256-${digest([file])}` : "",
  ]);
  const release = isLive ? { id: "live", isLive } : { id: digest(paths) };
  const forCode = paths.map((file) => addressOf(site, file)).filter((address) => FOR_CODE.test(address));
  return `self.RELEASE = ${JSON.stringify({ ...release, files: Object.fromEntries(files), later: LATER, forCode }, null, 2)};\n`;
}

/**
 * Builds the page around a wasm module that is already there.
 * @param {string} site
 */
export async function buildPage(site) {
  await bundle(site);
  writeFileSync(join(site, "pkg", "release.js"), releaseScript(site, { isLive: false }));
}

export async function build({ hasRuntimes = true } = {}) {
  await setUpBuild();
  try {
    await buildWasm();
    await buildPage(SITE);
    if (hasRuntimes) buildRuntimes(SITE);
  } catch (error) {
    fail(error instanceof Error ? error.message : String(error));
  }
}
