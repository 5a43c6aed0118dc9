// Finds a browser and its driver for the tests, and installs them or says how to.
import { existsSync, mkdirSync, readFileSync, realpathSync, statSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { ask, attempt, fail, install, ROOT, say, which } from "./shell.js";

const NAMES = ["google-chrome", "google-chrome-stable", "chromium", "chromium-browser"];
const PLACES = [
  "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
  ...[process.env.ProgramFiles, process.env["ProgramFiles(x86)"], process.env.LOCALAPPDATA].flatMap((folder) =>
    folder ? join(folder, "Google", "Chrome", "Application", "chrome.exe") : [],
  ),
];
const SHELL = "chromium-headless-shell";
const DEBIAN_PACKAGES = ["apt-get", "install", "--yes", "chromium", "chromium-driver", SHELL];
const LARGEST_WRAPPER_BYTES = 20_000;

/**
 * A snap has a /tmp of its own, where the tests cannot find what it downloads. Ubuntu's
 * `chromium-browser` is a script that starts the snap.
 * @param {string} path
 */
export function isSnap(path) {
  const real = realpathSync(path);
  const isWrapper = statSync(real).size < LARGEST_WRAPPER_BYTES && readFileSync(real, "latin1").includes("/snap/bin/");
  return basename(real) === "snap" || isWrapper;
}

const isUbuntu = () =>
  existsSync("/etc/os-release") && /^ID(_LIKE)?=.*ubuntu/m.test(readFileSync("/etc/os-release", "utf8"));

/** The path of Chrome or Chromium. The variable CHROME overrides the search. */
export function findBrowser() {
  const found = [...NAMES.flatMap((name) => which(name) ?? []), ...PLACES.filter(existsSync)];
  return process.env.CHROME || found.find((path) => !isSnap(path));
}

/** The shell is the same engine with no window round it, and so opens each test's page in half the time. */
export const findBrowserForPage = () => process.env.CHROME || which(SHELL) || findBrowser();

/** The variable CHROMEDRIVER overrides the search. */
const findDriver = () => process.env.CHROMEDRIVER || which("chromedriver");

function howToInstall() {
  if (isUbuntu())
    return "Ubuntu's Chromium is a snap, which the tests cannot use. Install Chrome from https://www.google.com/chrome/.";
  // Where these bring no driver, wasm-pack downloads one.
  const commands = {
    "apt-get": `sudo ${DEBIAN_PACKAGES.join(" ")}`,
    dnf: "sudo dnf install chromium chromedriver",
    pacman: "sudo pacman -S chromium",
    brew: "brew install --cask google-chrome",
    winget: "winget install Google.Chrome",
  };
  const command = Object.entries(commands).find(([manager]) => which(manager))?.[1];
  return command
    ? `This command installs it:\n\n  ${command}\n`
    : "Install it, and put it on PATH or name it in CHROME.";
}

export const canInstallBrowsers = () => which("apt-get") && process.getuid?.() === 0 && !isUbuntu();

export function setUpBrowser() {
  if (canInstallBrowsers() && !(findBrowser() && findDriver() && which(SHELL))) {
    attempt("apt-get", "update");
    install("Chromium and its driver", ...DEBIAN_PACKAGES);
  }
  if (!findBrowser()) fail(`The tests need Chrome or Chromium. ${howToInstall()}`);
}

/**
 * Makes `wasm-pack test` use the same browser as the other tests.
 * @param {object} capabilities as WebDriver has them
 */
export function shareBrowserWithWasmTests(capabilities = { "goog:chromeOptions": { binary: findBrowser() } }) {
  const settings = join(ROOT, "target", "webdriver.json");
  mkdirSync(join(ROOT, "target"), { recursive: true });
  writeFileSync(settings, JSON.stringify(capabilities));
  process.env.WASM_BINDGEN_TEST_WEBDRIVER_JSON ??= settings;
}

/** The flags that tell `wasm-pack test` which driver to use. */
export function driverFlags() {
  const driver = findDriver();
  if (!driver) {
    say("There is no chromedriver, so wasm-pack will download one. To use your own, name it in CHROMEDRIVER");
    return [];
  }
  // macOS blocks the one from Homebrew, for example.
  if (!ask(driver, "--version") || isSnap(which(driver) ?? driver)) {
    fail(
      `${driver} cannot drive the tests. Remove it, and wasm-pack will download one; or name another in CHROMEDRIVER.`,
    );
  }
  // wasm-pack does not read the variable itself.
  return ["--chromedriver", driver];
}
