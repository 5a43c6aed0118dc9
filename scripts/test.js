// Every check of the project, the quick ones first.
import { readdirSync } from "node:fs";
import { join } from "node:path";
import { driverFlags, setUpBrowser, shareBrowserWithWasmTests } from "./lib/browser.js";
import { setUpLinters } from "./lib/setup.js";
import { ROOT, run, say } from "./lib/shell.js";
import { build } from "./lib/site.js";

await build();
setUpLinters();
setUpBrowser();
shareBrowserWithWasmTests();

const clippy = ["cargo", "clippy", "--all-targets", "--quiet"];
const fuzzTargets = ["--manifest-path", ".ci/fuzz/Cargo.toml"];
// The conformance tests show as ignored unless their data is there.
const conformance = process.env.CURLMAZE_DATA ? ["--", "--include-ignored"] : [];
const nodeTests = readdirSync(join(ROOT, "tests", "node")).filter((name) => name.endsWith(".test.js"));
const checks = {
  "Rust formatting": ["cargo", "fmt", "--check"],
  "Formatting of the fuzz targets": ["cargo", "fmt", "--check", ...fuzzTargets],
  "Clippy, host": [...clippy, "--", "--deny", "warnings"],
  "Clippy, wasm": [...clippy, "--target", "wasm32-unknown-unknown", "--", "--deny", "warnings"],
  "Clippy, fuzz targets": [...clippy, ...fuzzTargets, "--no-default-features", "--", "--deny", "warnings"],
  "JavaScript and CSS formatting and lints": ["biome", "ci", "--error-on-warnings"],
  Types: ["tsc", "--project", "tsconfig.json"],
  "Types of the service worker": ["tsc", "--project", "tsconfig.worker.json"],
  "Native tests": ["cargo", "test", ...conformance],
  "Tests of the wasm in a browser": ["wasm-pack", "test", "--headless", "--chrome", ...driverFlags()],
  "Tests in Node": ["node", "--test", "--test-reporter=spec", ...nodeTests.map((name) => `tests/node/${name}`)],
  "Tests of the page": ["playwright", "test", "--config", "tests/page"],
};
for (const [name, command] of Object.entries(checks)) {
  say(name);
  run(...command);
}
say("Every check passed");
