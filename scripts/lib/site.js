// Builds www/pkg, which makes www/ a whole site.
import { createHash } from "node:crypto";
import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { dirname, join, relative } from "node:path";
import { setUpBuild } from "./setup.js";
import { attempt, fail, ROOT, say } from "./shell.js";

export const SITE = join(ROOT, "www");
const WASM = join(SITE, "pkg", "curlmaze_bg.wasm");
const STAMP = join(ROOT, "target", "site-stamp");

/**
 * @param {string} path
 * @returns {string[]}
 */
function filesIn(path) {
  if (!statSync(path).isDirectory()) return [path];
  const names = readdirSync(path).filter((name) => !name.startsWith("."));
  return names.sort().flatMap((name) => filesIn(join(path, name)));
}

/** @param {string[]} files */
function digest(files) {
  return files.reduce((hash, file) => hash.update(readFileSync(file)), createHash("sha256")).digest("base64");
}

/**
 * The files that a visitor's browser keeps.
 * @param {string} site
 */
export function siteFiles(site) {
  return filesIn(site).filter((file) => !/(\.d\.ts|[/\\]sw\.js|[/\\]release\.js)$/.test(file));
}

/**
 * Lists each file with its hash, so that the service worker stores one whole release or nothing.
 * @param {string} site
 */
export function writeRelease(site) {
  const paths = siteFiles(site);
  const files = paths.map((file) => [relative(site, file).replaceAll("\\", "/"), `sha256-${digest([file])}`]);
  const release = { id: digest(paths), files: Object.fromEntries(files) };
  writeFileSync(join(site, "pkg", "release.js"), `self.RELEASE = ${JSON.stringify(release, null, 2)};\n`);
}

/** Hides the module's raw exports, which are no part of the interface and have no exact types. */
function tidyTypes() {
  const path = join(SITE, "pkg", "curlmaze.d.ts");
  const types = readFileSync(path, "utf8").replace(
    /(?<=interface InitOutput \{)[\s\S]*?\n\}/,
    "\n    readonly memory: WebAssembly.Memory;\n}",
  );
  writeFileSync(path, `/// <reference lib="esnext.disposable" />\n${types}`);
  rmSync(`${WASM}.d.ts`, { force: true });
}

export function build() {
  setUpBuild();
  const sources = ["src", "Cargo.toml", "Cargo.lock", ".cargo/config.toml"].flatMap((path) =>
    filesIn(join(ROOT, path)),
  );
  const stamp = () => digest([...sources, WASM]);
  if (!existsSync(WASM) || !existsSync(STAMP) || readFileSync(STAMP, "utf8") !== stamp()) {
    say("Building the wasm module");
    const output = ["--target", "web", "--out-dir", "www/pkg", "--no-pack", "--no-gitignore"];
    if (!attempt("wasm-pack", "build", ...output, "--", "--no-default-features", "--features", "js")) {
      fail("The wasm build failed.");
    }
    tidyTypes();
    mkdirSync(dirname(STAMP), { recursive: true });
    writeFileSync(STAMP, stamp());
  }
  writeRelease(SITE);
}
