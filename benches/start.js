// How long `npm start` takes on a computer that has only Node and Rust, and how long an edit then takes to show.
import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, dirname, join } from "node:path";
import { runtimeFolders } from "../scripts/lib/runtimes.js";
import { ask, ROOT } from "../scripts/lib/shell.js";
import { median, ms, table } from "./tools.js";

/** A solver, a checker, the boundary, and two that nearly everything uses. */
const EDITED = ["curling/ida_star.rs", "check/stress/speed.rs", "wasm/solving.rs", "grid/cells.rs", "error.rs"];

/**
 * With empty caches, and none of the tools that Cargo has installed.
 * @param {string} home
 */
function bareEnvironment(home) {
  const toolchain = dirname(ask("rustup", "which", "cargo") ?? "");
  const folders = (process.env.PATH ?? "")
    .split(delimiter)
    .filter((folder) => !["wasm-bindgen", "wasm-bindgen.exe"].some((tool) => existsSync(join(folder, tool))));
  const PATH = [toolchain, ...folders].join(delimiter);
  const moved = { CARGO_TARGET_DIR: undefined, CARGO_INSTALL_ROOT: undefined };
  return {
    ...process.env,
    ...moved,
    PATH,
    PORT: "0",
    CARGO_HOME: join(home, "cargo"),
    npm_config_cache: join(home, "npm"),
  };
}

/** @param {() => Promise<unknown>} work */
async function timed(work) {
  const began = performance.now();
  await work();
  return performance.now() - began;
}

/** @param {string} address */
const get = async (address) => assert.equal((await fetch(address)).status, 200);

export async function benchStart() {
  const home = mkdtempSync(join(tmpdir(), "curlmaze-start-"));
  const clone = join(home, "curlmaze");
  execFileSync("git", ["clone", "--quiet", ROOT, clone]);
  const options = { cwd: clone, env: bareEnvironment(home) };
  const server = spawn(process.execPath, ["scripts/start.js"], { ...options, stdio: ["ignore", "pipe", "inherit"] });
  const exit = once(server, "exit");
  try {
    let url = "";
    const first = await timed(async () => {
      const [said] = await Promise.race([once(server.stdout, "data"), exit]);
      url = String(said).match(/http\S+/)?.[0] ?? assert.fail("npm start has failed.");
    });
    const packing = await timed(() => get(`${url}runtimes/${runtimeFolders().python}/index.json`));
    const edits = [];
    for (const path of EDITED.map((file) => join(clone, "src", file))) {
      // Every line moves, and so the place of every panic has to be compiled again.
      writeFileSync(path, `\n${readFileSync(path)}`);
      edits.push(await timed(() => get(url)));
    }
    table("npm start, in a new clone of the last commit", [
      ["Until the page opens", "Until Code has its runtimes", "A Rust edit, median", "Slowest"],
      [first, first + packing, median(edits), Math.max(...edits)].map(ms),
    ]);
  } finally {
    server.kill();
    await exit;
    rmSync(home, { recursive: true });
  }
}
