// Builds the wasm module into www/pkg, unless it is already built from the same sources.
import { existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { digest, filesIn, SITE } from "./files.js";
import { attempt, ROOT, say } from "./shell.js";

const WASM = join(SITE, "pkg", "curlmaze_bg.wasm");
const STAMP = join(ROOT, "target", "site-stamp");
const SOURCES = ["src", "Cargo.toml", "Cargo.lock", ".cargo/config.toml"];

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

export function buildWasm() {
  const stamp = () => digest([...SOURCES.flatMap((path) => filesIn(join(ROOT, path))), WASM]);
  if (existsSync(WASM) && existsSync(STAMP) && readFileSync(STAMP, "utf8") === stamp()) return;
  say("Building the wasm module");
  const output = ["--target", "web", "--out-dir", "www/pkg", "--no-pack", "--no-gitignore"];
  if (!attempt("wasm-pack", "build", ...output, "--", "--no-default-features", "--features", "js")) {
    throw new Error("The wasm build failed. The compiler's messages are in the terminal.");
  }
  tidyTypes();
  mkdirSync(dirname(STAMP), { recursive: true });
  writeFileSync(STAMP, stamp());
}
