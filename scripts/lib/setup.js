// Installs what the build and the linters need, and nothing that is already there.
import { accessSync, constants, existsSync, mkdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { ask, CARGO_TOOLS, fail, install, PRIVATE_TOOLS, ROOT } from "./shell.js";
import { TARGET, versionFault, WASM_PACK } from "./versions.js";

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
 * @param {string} program
 * @param {string} version
 * @param {string[]} crate what `cargo install` needs to compile it
 */
export function setUpTool(program, version, crate) {
  const present = ask(program, "--version")?.split(" ")[1];
  if (present === version) return;
  const root = (present ? [PRIVATE_TOOLS] : [CARGO_TOOLS, PRIVATE_TOOLS]).find(hasWritableBin);
  if (!root) fail(`There is nowhere to put ${program}: ${PRIVATE_TOOLS} cannot be written to.`);
  // Without a lock file, cargo would take dependencies that are too new for the installed Rust.
  process.env.CARGO_RESOLVER_INCOMPATIBLE_RUST_VERSIONS ??= "fallback";
  // A debug build compiles in a third of the time, and runs quickly enough.
  install(program, "cargo", "install", ...crate, "--version", version, "--debug", "--force", "--root", root);
}

/** The tools that `npm start` needs. */
export function setUpLiveBuild() {
  const fault = versionFault({ node: process.versions.node, rustc: ask("rustc", "--version") });
  if (fault) fail(fault);
  if (!hasPackages()) install("the npm packages", "npm", "ci", "--ignore-scripts", "--include=dev");
  if (!existsSync(ask("rustc", "--print", "target-libdir", "--target", TARGET) ?? "")) {
    install("Rust's wasm target", "rustup", "target", "add", TARGET);
  }
  // The command-line tool has to match the crate exactly.
  const version = read("Cargo.lock").match(/name = "wasm-bindgen"\s+version = "(.+)"/)?.[1] ?? "";
  setUpTool("wasm-bindgen", version, ["wasm-bindgen-cli"]);
}

/** The tools that `npm run build` needs. */
export function setUpBuild() {
  setUpLiveBuild();
  setUpTool("wasm-pack", WASM_PACK, ["wasm-pack", "--locked"]);
}

export function setUpLinters() {
  if (!ask("cargo", "fmt", "--version") || !ask("cargo", "clippy", "--version")) {
    install("rustfmt and clippy", "rustup", "component", "add", "rustfmt", "clippy");
  }
}
