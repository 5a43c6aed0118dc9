// Builds the wasm modules into www/pkg, unless they are already built from the same sources.
import { execFile } from "node:child_process";
import { cpSync, existsSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { promisify } from "node:util";
import { gzipSync } from "node:zlib";
import { digest, filesIn, SITE } from "./files.js";
import { rustNotices } from "./notices.js";
import { ROOT, say } from "./shell.js";
import { TARGET } from "./versions.js";

/** @typedef {keyof typeof MODULES} ModuleName */
/** @typedef {"release" | "live"} Profile as in Cargo.toml */

/** Each has the exports of one Cargo feature. The package offers two of them. */
export const MODULES = {
  solve: { feature: "js-solve", folder: "pkg/solve", isInPackage: true },
  core: { feature: "js-core", folder: "pkg/core", isInPackage: false },
  tools: { feature: "js-tools", folder: "pkg/tools", isInPackage: false },
  whole: { feature: "js", folder: "pkg", isInPackage: true },
};
/** @type {ModuleName[]} */
const OF_THE_PAGE = ["core", "tools", "whole"];
const ENTRY = "scripts/package/entry.js";
const SOURCES = ["src", "Cargo.toml", "Cargo.lock", ".cargo/config.toml", "scripts/lib/wasm.js", ENTRY];
const [GLUE, TYPES, WASM] = ["curlmaze.js", "curlmaze.d.ts", "curlmaze_bg.wasm"];
/** What is now in the bundle, a copy of our list of dependencies, and the types of the raw exports. */
const LEFT_OVER = ["snippets", "package.json", `${WASM}.d.ts`];

/** @type {(name: ModuleName, file?: string) => string} */
const pathOf = (name, file = "") => join(SITE, MODULES[name].folder, file);

/** @param {ModuleName} name */
const featuresOf = (name) => ["--no-default-features", "--features", MODULES[name].feature];

const digestOfSources = () => digest(SOURCES.flatMap((path) => filesIn(join(ROOT, path))));

/**
 * A failure carries the compiler's messages, for the terminal or the page.
 * @type {(program: string, ...args: string[]) => Promise<{ stdout: string }>}
 */
const execute = (program, ...args) => promisify(execFile)(program, args, { cwd: ROOT, maxBuffer: Infinity });

/**
 * The module is part of its stamp, since another may have been put in its place.
 * @type {(name: ModuleName, profile: Profile, sources: string) => string}
 */
const stampOf = (name, profile, sources) => `${profile} ${sources} ${digest([pathOf(name, WASM)])}`;

/** @type {(name: ModuleName, profile: Profile, sources: string) => boolean} */
const isBuilt = (name, profile, sources) =>
  [WASM, ".stamp"].every((file) => existsSync(pathOf(name, file))) &&
  readFileSync(pathOf(name, ".stamp"), "utf8") === stampOf(name, profile, sources);

/**
 * Makes the files of a module out of what wasm-bindgen has written.
 * @param {ModuleName} name
 */
async function finish(name) {
  // If this fails halfway, the old stamp must not vouch for what is left.
  rmSync(pathOf(name, ".stamp"), { force: true });
  // Imported only now, because the set-up has to install it first.
  const { build } = await import("rolldown");
  // The glue is bundled with what it imports, so that it needs no other script.
  const [glue, isWhole] = [pathOf(name, GLUE), name === "whole"];
  await build({ input: isWhole ? join(ROOT, ENTRY) : glue, cwd: ROOT, output: { file: glue } });
  for (const unwanted of LEFT_OVER) rmSync(pathOf(name, unwanted), { recursive: true, force: true });
  if (isWhole) writeFileSync(pathOf(name, "licences.txt"), rustNotices());
  if (MODULES[name].isInPackage) {
    const text = gzipSync(readFileSync(pathOf(name, WASM))).toString("base64");
    writeFileSync(pathOf(name, "curlmaze_base64.js"), `export default "${text}";\n`);
  }
}

/** @type {(name: ModuleName, sources: string) => Promise<void>} */
async function buildModule(name, sources) {
  say(`Building the wasm module "${name}"`);
  const output = ["--target", "web", "--out-dir", pathOf(name), "--no-pack", "--no-gitignore"];
  await execute("wasm-pack", "--quiet", "build", ...output, "--", ...featuresOf(name));
  await finish(name);
  writeFileSync(pathOf(name, ".stamp"), stampOf(name, "release", sources));
}

export async function buildWasm() {
  const sources = digestOfSources();
  for (const name of /** @type {ModuleName[]} */ (Object.keys(MODULES))) {
    if (!isBuilt(name, "release", sources)) await buildModule(name, sources);
  }
}

/** For `npm start`. One quick build does for three: the whole module stands in for the smaller ones. */
export async function buildLiveWasm() {
  const sources = digestOfSources();
  if (OF_THE_PAGE.every((name) => isBuilt(name, "release", sources) || isBuilt(name, "live", sources))) return;

  say("Building the wasm module");
  const flags = ["--lib", "--profile=live", `--target=${TARGET}`, "--message-format=json-render-diagnostics"];
  const { stdout } = await execute("cargo", "build", ...flags, ...featuresOf("whole"));
  // Cargo is asked where the file is, since people move its folder.
  const compiled = JSON.parse(stdout.match(/"[^"]*curlmaze\.wasm"/)?.[0] ?? "");
  await execute("wasm-bindgen", "--target=web", "--out-dir", pathOf("whole"), compiled);
  await finish("whole");
  for (const name of OF_THE_PAGE) {
    for (const file of name === "whole" ? [] : [GLUE, TYPES, WASM]) cpSync(pathOf("whole", file), pathOf(name, file));
    writeFileSync(pathOf(name, ".stamp"), stampOf(name, "live", sources));
  }
}
