// Finds and runs programs for the project's scripts.
import { spawnSync } from "node:child_process";
import { existsSync } from "node:fs";
import { homedir } from "node:os";
import { delimiter, join } from "node:path";
import { fileURLToPath } from "node:url";

export const ROOT = fileURLToPath(new URL("../..", import.meta.url));
/** Where a tool goes when the person has another version of it that we must not replace. */
export const PRIVATE_TOOLS = join(ROOT, "target", "tools");

const isWindows = process.platform === "win32";
const cargoRoot = process.env.CARGO_INSTALL_ROOT ?? process.env.CARGO_HOME ?? join(homedir(), ".cargo");
const folders = [
  join(PRIVATE_TOOLS, "bin"),
  join(ROOT, "node_modules", ".bin"),
  ...(process.env.PATH ?? "").split(delimiter),
  join(cargoRoot, "bin"),
];
process.env.PATH = folders.join(delimiter);

/** @param {string} name */
export function which(name) {
  const names = isWindows ? [`${name}.exe`, `${name}.cmd`] : [name];
  return folders.flatMap((folder) => names.map((file) => join(folder, file))).find(existsSync);
}

/**
 * Standard output stays free for `npm pack --json`, which runs the build.
 * @param {string} text
 */
export function say(text) {
  console.error(`▸ ${text}`);
}

/**
 * @param {string} text
 * @returns {never}
 */
export function fail(text) {
  console.error(`\n${text}`);
  process.exit(1);
}

/**
 * @param {string[]} command
 * @param {import("node:child_process").StdioOptions} stdio
 */
function spawn([name = "", ...args], stdio) {
  // Windows can only start npm's .cmd wrappers through a shell.
  const shell = which(name)?.endsWith(".cmd");
  return spawnSync(name, args, { cwd: ROOT, stdio, shell, encoding: "utf8" });
}

/**
 * What a command prints, or null if it is missing or fails.
 * @param {string[]} command
 */
export function ask(...command) {
  const { status, stdout } = spawn(command, "pipe");
  return status === 0 ? stdout.trim() : null;
}

/**
 * Runs a set-up or build command in view, and returns whether it worked.
 * @param {string[]} command
 */
export function attempt(...command) {
  return spawn(command, ["ignore", 2, 2]).status === 0;
}

/**
 * Runs a command in view, and ends the script if it fails.
 * @param {string[]} command
 */
export function run(...command) {
  if (spawn(command, "inherit").status !== 0) fail(`Failed: ${command.join(" ")}`);
}
