// Installs what is missing, and nothing that is already there.
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { ask, attempt, fail, PRIVATE_TOOLS, ROOT, say, which } from "./shell.js";

const TARGET = "wasm32-unknown-unknown";
const BROWSER_NAMES = ["chromium", "chromium-browser", "google-chrome", "google-chrome-stable"];
const BROWSER_PLACES = [
  "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
  "C:\\Program Files\\Google\\Chrome\\Application\\chrome.exe",
];

/** @param {string[]} path */
const read = (...path) => readFileSync(join(ROOT, ...path), "utf8");

/**
 * @param {string} what
 * @param {string[]} command
 */
function install(what, ...command) {
  say(`Installing ${what}: ${command.join(" ")}`);
  if (!attempt(...command)) fail(`Could not install ${what}. This command does it:\n\n  ${command.join(" ")}\n`);
}

function hasPackages() {
  const { dependencies, devDependencies } = JSON.parse(read("package.json"));
  const { packages } = JSON.parse(read("package-lock.json"));
  return Object.keys({ ...dependencies, ...devDependencies }).every((name) => {
    const folder = `node_modules/${name}`;
    const isThere = existsSync(join(ROOT, folder, "package.json"));
    return isThere && JSON.parse(read(folder, "package.json")).version === packages[folder].version;
  });
}

/** The tools that `npm run build` needs. */
export function setUpBuild() {
  if (!ask("cargo", "--version")) fail("Rust is missing. Install it from https://rustup.rs and try again.");
  if (!hasPackages()) install("the npm packages", "npm", "ci", "--ignore-scripts", "--include=dev");
  if (!existsSync(ask("rustc", "--print", "target-libdir", "--target", TARGET) ?? "")) {
    install("Rust's wasm target", "rustup", "target", "add", TARGET);
  }
  // Debug builds of these two compile in a third of the time, and run quickly enough.
  if (!ask("wasm-pack", "--version")) install("wasm-pack", "cargo", "install", "wasm-pack", "--locked", "--debug");

  // The command-line tool has to match the crate exactly.
  const version = read("Cargo.lock").match(/name = "wasm-bindgen"\s+version = "(.+)"/)?.[1] ?? "";
  const present = ask("wasm-bindgen", "--version");
  if (present?.split(" ")[1] !== version) {
    const place = present ? ["--root", PRIVATE_TOOLS] : [];
    install("wasm-bindgen", "cargo", "install", "wasm-bindgen-cli", "--version", version, "--debug", ...place);
  }
}

/** The path of Chromium or Chrome. The variable CHROME overrides the search. */
export function findBrowser() {
  return process.env.CHROME ?? BROWSER_NAMES.map(which).find(Boolean) ?? BROWSER_PLACES.find(existsSync);
}

/** A browser and its driver. */
export function setUpBrowser() {
  if (findBrowser() && (which("chromedriver") || process.env.CHROMEDRIVER)) return;
  const apt = ["apt-get", "install", "--yes", "chromium", "chromium-driver"];
  if (which("apt-get") && process.getuid?.() === 0) {
    attempt("apt-get", "update");
    install("Chromium and its driver", ...apt);
    return;
  }
  const commands = {
    "apt-get": `sudo ${apt.join(" ")}`,
    dnf: "sudo dnf install chromium chromedriver",
    pacman: "sudo pacman -S chromium",
    brew: "brew install --cask google-chrome chromedriver",
    winget: "winget install Google.Chrome",
  };
  const command = Object.entries(commands).find(([manager]) => which(manager))?.[1];
  const advice = command ? `This command installs it:\n\n  ${command}\n` : "Install it and put it on PATH.";
  if (!findBrowser()) fail(`The tests need Chromium or Chrome, with its driver. ${advice}`);
  say(`There is no chromedriver, so wasm-pack will try to download one. ${advice}`);
}

export function setUpLinters() {
  if (!ask("cargo", "fmt", "--version") || !ask("cargo", "clippy", "--version")) {
    install("rustfmt and clippy", "rustup", "component", "add", "rustfmt", "clippy");
  }
}
