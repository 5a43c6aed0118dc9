// Builds the wasm module into www/pkg, unless it is already built from the same sources.
import { appendFileSync, existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { digest, filesIn, SITE } from "./files.js";
import { guardFreed } from "./guard-freed.js";
import { attempt, ROOT, say } from "./shell.js";

const WASM = join(SITE, "pkg", "curlmaze_bg.wasm");
const CORE = join(SITE, "pkg", "core", "curlmaze_bg.wasm");
/** The reader and the checker, which are most of the module. The page fetches the whole one when it needs them. */
const NOT_IN_CORE = [
  ...["parse_puzzles", "read_picture"],
  ...["test_input", "test_inputs", "heaviest_input", "problem_input"],
  ...["check_output", "judge_output", "printed_grids", "printed_maze"],
  ...["stresstest_new", "stresstest_advance"],
  // The page does this in slices.
  "analyse_curling",
];
const STAMP = join(ROOT, "target", "site-stamp");
const SOURCES = [
  "src",
  "Cargo.toml",
  "Cargo.lock",
  ".cargo/config.toml",
  "scripts/lib/wasm.js",
  "scripts/lib/guard-freed.js",
];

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

/** Adds the guard against use after `free()` to the generated JavaScript, for each of its classes. */
function guardClasses() {
  const path = join(SITE, "pkg", "curlmaze.js");
  const classes = readFileSync(path, "utf8").match(/(?<=^export class )\w+/gm) ?? [];
  appendFileSync(path, `\n${guardFreed}\n\nfor (const exported of [${classes.join(", ")}]) guardFreed(exported);\n`);
}

/** Writes the module as text, for scripts/package/development.js. */
function inlineModule() {
  writeFileSync(join(SITE, "pkg", "curlmaze_base64.js"), `export default "${readFileSync(WASM, "base64")}";\n`);
}

/** Writes the module that the page starts with: the same one, less the code that only some exports reach. */
async function cutCore() {
  const { default: binaryen } = await import("binaryen");
  const module = binaryen.readBinary(readFileSync(WASM));
  for (const name of NOT_IN_CORE) module.removeExport(name);
  module.runPasses(["remove-unused-module-elements"]);
  mkdirSync(dirname(CORE), { recursive: true });
  writeFileSync(CORE, module.emitBinary());
  module.dispose();
}

export async function buildWasm() {
  const stamp = () => digest([...SOURCES.flatMap((path) => filesIn(join(ROOT, path))), WASM, CORE]);
  if ([WASM, CORE, STAMP].every(existsSync) && readFileSync(STAMP, "utf8") === stamp()) return;
  say("Building the wasm module");
  const output = ["--target", "web", "--out-dir", "www/pkg", "--no-pack", "--no-gitignore"];
  if (!attempt("wasm-pack", "build", ...output, "--", "--no-default-features", "--features", "js")) {
    throw new Error("The wasm build failed. The compiler's messages are in the terminal.");
  }
  tidyTypes();
  guardClasses();
  inlineModule();
  await cutCore();
  mkdirSync(dirname(STAMP), { recursive: true });
  writeFileSync(STAMP, stamp());
}
