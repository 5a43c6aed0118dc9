import { findBrowserForPage } from "../../scripts/lib/browser.js";

export default {
  outputDir: "../../test-results",
  fullyParallel: true,
  workers: 2,
  timeout: 120_000,
  expect: { timeout: 15_000 },
  reporter: "list",
  use: {
    // Hinting would give words other widths than they have in the whole browser.
    launchOptions: { executablePath: findBrowserForPage(), args: ["--disable-gpu", "--font-render-hinting=none"] },
    viewport: { width: 1280, height: 800 },
    permissions: ["clipboard-read", "clipboard-write"],
    serviceWorkers: "block",
    actionTimeout: 15_000,
  },
};
