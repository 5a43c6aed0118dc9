// Downloads the programs that the makers of wasm-pack and wasm-bindgen build, which saves minutes of compiling.
import { spawnSync } from "node:child_process";
import { chmodSync, copyFileSync, mkdtempSync, rmSync } from "node:fs";
import { basename, join } from "node:path";
import { filesIn } from "./files.js";
import { ask, say } from "./shell.js";

/**
 * @typedef {object} Tool
 * @property {string} name of its project, and of the program that tells its version
 * @property {string} version
 * @property {string} tag of its release
 * @property {string[]} programs
 */

const RELEASES = "https://github.com/wasm-bindgen";
const WAIT_MS = 60_000;
/** @type {Record<string, string>} */
const TARGETS = {
  "linux x64": "x86_64-unknown-linux-musl",
  "linux arm64": "aarch64-unknown-linux-musl",
  "darwin x64": "x86_64-apple-darwin",
  "darwin arm64": "aarch64-apple-darwin",
  "win32 x64": "x86_64-pc-windows-msvc",
  // Windows on ARM runs these under emulation.
  "win32 arm64": "x86_64-pc-windows-msvc",
};

/** @type {(program: string) => string | undefined} */
export const versionOf = (program) => ask(program, "--version")?.split(" ")[1];

/**
 * Puts a tool's programs into a folder. If they cannot be had or do not run here, it says why,
 * leaves nothing behind, and returns false.
 * @param {Tool} tool
 * @param {string} folder one that can be written to
 * @param {string} [releases] the address that the projects are under
 */
export async function installPrebuilt({ name, version, tag, programs }, folder, releases = RELEASES) {
  const target = TARGETS[`${process.platform} ${process.arch}`];
  if (!target) return false;
  // Beside its destination, since a system's temporary folder may forbid running programs.
  const scratch = mkdtempSync(join(folder, ".download-"));
  try {
    say(`Downloading ${name} ${version}`);
    const address = `${releases}/${name}/releases/download/${tag}/${name}-${tag}-${target}.tar.gz`;
    const response = await fetch(address, { signal: AbortSignal.timeout(WAIT_MS) });
    if (!response.ok) throw new Error(`the server answered ${response.status}`);
    // It is piped in, since GNU tar on Windows takes the drive of a path for a remote host.
    const input = Buffer.from(await response.arrayBuffer());
    if (spawnSync("tar", ["-xzf", "-"], { cwd: scratch, input }).status !== 0)
      throw new Error("tar could not unpack it");

    const nameOf = (/** @type {string} */ path) => basename(path, ".exe");
    const found = filesIn(scratch).filter((path) => programs.includes(nameOf(path)));
    for (const path of found) chmodSync(path, 0o755);
    const main = found.find((path) => nameOf(path) === name);
    if (found.length < programs.length || !main || versionOf(main) !== version) throw new Error("it does not run here");
    for (const path of found) copyFileSync(path, join(folder, basename(path)));
    return true;
  } catch (error) {
    say(
      `There is no prebuilt ${name} to be had (${error instanceof Error ? error.message : error}), so it will be compiled`,
    );
    return false;
  } finally {
    rmSync(scratch, { recursive: true, force: true });
  }
}
