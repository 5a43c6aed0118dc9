// Installs what the build and the linters need, and nothing that is already there.
import { accessSync, constants, existsSync, mkdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { installPrebuilt, versionOf } from "./prebuilt.js";
import { ask, CARGO_TOOLS, fail, install, PRIVATE_TOOLS, ROOT } from "./shell.js";
import { versionFault, WASM_PACK } from "./versions.js";

/** @import { Tool } from "./prebuilt.js" */

const TARGET = "wasm32-unknown-unknown";

/** @param {string[]} path */
const read = (...path) => readFileSync(join(ROOT, ...path), "utf8");

function hasPackages() {
  const { dependencies, devDependencies } = JSON.parse(read("package.json"));
  const { packages } = JSON.parse(read("package-lock.json"));
  return Object.keys({ ...dependencies, ...devDependencies }).every((name) => {
    const folder = `node_modules/${name}`;
    const isThere = existsSync(join(ROOT, folder, "package.json"));
    return isThere && JSON.parse(read(folder, "package.json")).version === packages[folder].version;
  });
}

/** @param {string} root */
function hasWritableBin(root) {
  try {
    mkdirSync(join(root, "bin"), { recursive: true });
    accessSync(join(root, "bin"), constants.W_OK);
    return true;
  } catch {
    return false;
  }
}

/**
 * @param {Tool} tool
 * @param {string[]} crate what `cargo install` needs to compile it
 */
async function setUpTool(tool, crate) {
  const present = versionOf(tool.name);
  if (present === tool.version) return;
  const root = (present ? [PRIVATE_TOOLS] : [CARGO_TOOLS, PRIVATE_TOOLS]).find(hasWritableBin);
  if (!root) fail(`There is nowhere to put ${tool.name}: ${PRIVATE_TOOLS} cannot be written to.`);
  if (await installPrebuilt(tool, join(root, "bin"))) return;
  // Without a lock file, cargo would take dependencies that are too new for the installed Rust.
  process.env.CARGO_RESOLVER_INCOMPATIBLE_RUST_VERSIONS ??= "fallback";
  // A debug build compiles in a third of the time, and runs quickly enough.
  install(tool.name, "cargo", "install", ...crate, "--version", tool.version, "--debug", "--force", "--root", root);
}

/** The tools that `npm run build` needs. */
export async function setUpBuild() {
  const fault = versionFault({ node: process.versions.node, rustc: ask("rustc", "--version") });
  if (fault) fail(fault);
  if (!hasPackages()) install("the npm packages", "npm", "ci", "--ignore-scripts", "--include=dev");
  if (!existsSync(ask("rustc", "--print", "target-libdir", "--target", TARGET) ?? "")) {
    install("Rust's wasm target", "rustup", "target", "add", TARGET);
  }
  await setUpTool({ name: "wasm-pack", version: WASM_PACK, tag: `v${WASM_PACK}`, programs: ["wasm-pack"] }, [
    "wasm-pack",
    "--locked",
  ]);

  // The command-line tool has to match the crate exactly.
  const version = read("Cargo.lock").match(/name = "wasm-bindgen"\s+version = "(.+)"/)?.[1] ?? "";
  const programs = ["wasm-bindgen", "wasm-bindgen-test-runner"];
  await setUpTool({ name: "wasm-bindgen", version, tag: version, programs }, ["wasm-bindgen-cli"]);
}

export function setUpLinters() {
  if (!ask("cargo", "fmt", "--version") || !ask("cargo", "clippy", "--version")) {
    install("rustfmt and clippy", "rustup", "component", "add", "rustfmt", "clippy");
  }
}
