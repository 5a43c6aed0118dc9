// Every check of the project, in stages, the quick ones first.
import { readdirSync } from "node:fs";
import { availableParallelism } from "node:os";
import { join } from "node:path";
import { driverFlags, setUpBrowser, shareBrowserWithWasmTests } from "./browser.js";
import { setUpOtherBrowsers } from "./other-browsers.js";
import { buildRuntimes } from "./runtimes.js";
import { setUpBuild, setUpLinters } from "./setup.js";
import { ROOT, run, say } from "./shell.js";
import { build } from "./site.js";
import { TARGET } from "./versions.js";
import { MODULES } from "./wasm.js";

/**
 * @typedef {object} Stage
 * @property {string} about
 * @property {(() => unknown)[]} needs each is done once, however many stages need it
 * @property {(filter: string[]) => string[][]} commands
 */

const FUZZ_TARGETS = ["--manifest-path", ".ci/fuzz/Cargo.toml"];
const FOR_WASM = ["--target", TARGET];
const PACKAGE_TESTS = "package.test.js";
const TRANSCRIPT_TESTS = [
  "tests/node/languages.test.js",
  "tests/transcripts/runtimes.test.js",
  "tests/transcripts/java.test.js",
  "tests/transcripts/publishing.test.js",
  "tests/transcripts/running.test.js",
  "tests/transcripts/judged.test.js",
  "tests/transcripts/calling.test.js",
  "tests/transcripts/evidence.test.js",
  "tests/transcripts/slips.test.js",
];
const NODE_TEST = ["node", "--test", "--test-reporter=spec", `--test-concurrency=${availableParallelism()}`];

/** @param {string[]} flags */
const clippy = (...flags) => ["cargo", "clippy", "--quiet", ...flags, "--", "--deny", "warnings"];

/** @param {string[]} filter */
const byName = (filter) => filter.map((part) => `--test-name-pattern=${part}`);

/** @param {string[]} files */
const nodeTest = (files) => [...NODE_TEST, ...files.map((file) => `tests/node/${file}`)];

/** @param {string[]} filter parts of file names */
function quickNodeTests(filter) {
  const files = readdirSync(join(ROOT, "tests", "node")).filter((file) => file.endsWith(".test.js"));
  const matching = files.filter((file) => filter.length === 0 || filter.some((part) => file.includes(part)));
  // Given no file, Node would look for tests everywhere. Given the filter, it says that there is no such file.
  return matching.length > 0 ? matching.filter((file) => file !== PACKAGE_TESTS || filter.length > 0) : filter;
}

/** @type {Record<string, Stage>} */
export const STAGES = {
  format: {
    about: "rustfmt, and Biome's formatting and lints",
    needs: [setUpBuild, setUpLinters],
    commands: () => [
      ["cargo", "fmt", "--check"],
      ["cargo", "fmt", "--check", ...FUZZ_TARGETS],
      ["biome", "ci", "--error-on-warnings"],
    ],
  },
  clippy: {
    about: "Clippy, for the host, each wasm module and the fuzz targets",
    needs: [setUpBuild, setUpLinters],
    commands: () => [
      clippy("--all-targets"),
      clippy("--all-targets", ...FOR_WASM),
      ...Object.values(MODULES).map(({ feature }) =>
        clippy(...FOR_WASM, "--no-default-features", "--features", feature),
      ),
      clippy("--all-targets", ...FUZZ_TARGETS, "--no-default-features"),
    ],
  },
  types: {
    about: "the types of the JavaScript",
    needs: [build],
    commands: () => ["tsconfig.json", "tsconfig.worker.json"].map((project) => ["tsc", "--project", project]),
  },
  node: {
    about: "the page's models and the module, in Node",
    needs: [build],
    commands: (filter) => [nodeTest(quickNodeTests(filter))],
  },
  transcripts: {
    about: "programs in each language of Code mode, against their stored transcripts",
    needs: [build, buildRuntimes, setUpBrowser],
    commands: (filter) => [[...NODE_TEST, ...byName(filter), ...TRANSCRIPT_TESTS]],
  },
  native: {
    about: "the library and the program",
    needs: [],
    // The conformance tests show as ignored unless their data is there.
    commands: (filter) => [
      ["cargo", "test", "--", ...filter, ...(process.env.CURLMAZE_DATA ? ["--include-ignored"] : [])],
    ],
  },
  wasm: {
    about: "the module, in a browser",
    needs: [setUpBuild, setUpBrowser, shareBrowserWithWasmTests],
    commands: (filter) => [["wasm-pack", "test", "--headless", "--chrome", ...driverFlags(), "--", ...filter]],
  },
  package: {
    about: "the tarball, in Node and in Vite",
    needs: [build, setUpBrowser],
    commands: () => [nodeTest([PACKAGE_TESTS])],
  },
  page: {
    about: "the page and the element, in a browser",
    needs: [build, buildRuntimes, setUpBrowser],
    commands: (filter) => [["playwright", "test", "--config", "tests/page", ...filter]],
  },
  browsers: {
    about: "the main flows and the module, in Firefox and WebKit",
    needs: [build, buildRuntimes, setUpOtherBrowsers],
    commands: (filter) => [[...NODE_TEST, ...byName(filter), "tests/browsers/flows.test.js"]],
  },
};

/**
 * @param {string[]} names
 * @param {string[]} filter
 */
export async function runStages(names, filter = []) {
  const done = new Set();
  for (const [name, { about, needs, commands }] of Object.entries(STAGES).filter(([name]) => names.includes(name))) {
    say(`${name}: ${about}`);
    for (const need of needs.filter((need) => !done.has(need))) {
      done.add(need);
      await need();
    }
    const began = performance.now();
    for (const command of commands(filter)) run(...command);
    say(`${name} took ${Math.round((performance.now() - began) / 1000)} s`);
  }
  say(`Passed: ${names.join(", ")}`);
}
