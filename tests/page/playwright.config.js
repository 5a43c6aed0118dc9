import { findBrowser } from "../../scripts/lib/browser.js";

export default {
  outputDir: "../../test-results",
  fullyParallel: true,
  workers: 2,
  timeout: 120_000,
  expect: { timeout: 15_000 },
  reporter: "list",
  use: {
    // Where there is no graphics card, Chromium would spend a tenth of the time imitating one.
    launchOptions: { executablePath: findBrowser(), args: ["--disable-gpu"] },
    viewport: { width: 1280, height: 800 },
    permissions: ["clipboard-read", "clipboard-write"],
    serviceWorkers: "block",
    actionTimeout: 15_000,
  },
};
