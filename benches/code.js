// How long Code mode takes in the real page, once a runtime has been loaded.
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { devNull } from "node:os";
import { join } from "node:path";
import { chromium } from "@playwright/test";
import { encode_link, parse_puzzles } from "curlmaze";
import { findBrowser, setUpBrowser } from "../scripts/lib/browser.js";
import { filesIn, SITE } from "../scripts/lib/files.js";
import { serve } from "../scripts/package/serve.js";
import { EXAMPLES } from "../www/src/core/document/examples.js";
import { sampleIn } from "../www/src/features/code/samples.js";
import { dice, median, ms, round, table, time } from "./tools.js";

/** @import { Browser, Page } from "@playwright/test" */
/** @import { Puzzle } from "curlmaze" */

const LANGUAGES = { Python: "py", JavaScript: "js", "C++": "cpp", Java: "java" };
const [RUNS, SEEKS] = [3, 100];
const VERDICT = /^(Accepted|Wrong answer|Time limit|Runtime error|Compile error|Not run|Get the)/;
const FIRST_RESULT = new RegExp(String.raw`[1-9][\d,]* boards? right|${VERDICT.source}`);
/** 20 by 20 with no route, on which the model solutions take well over a million steps. */
const ROWS = Array.from({ length: 20 }, (_, row) =>
  Array.from({ length: 20 }, (_, col) => (Math.max(Math.abs(row - 8), Math.abs(col - 8)) < 2 ? "." : "#")),
);
const HEAVY = ROWS.map((row) => row.join(""))
  .join("\n")
  .replace("...", ".S.")
  .replace(/#$/, "G");

/** @param {string} extension */
function modelIn(extension) {
  const paths = filesIn(join(SITE, "src", "features", "code", "languages"));
  const path = paths.find((path) => path.endsWith(`curling.${extension}.txt`)) ?? "";
  return sampleIn(readFileSync(path, "utf8"), "model");
}

let programs = 0;

/**
 * Each program is new, so no compile is saved.
 * @param {Page} page
 * @param {Puzzle} puzzle
 * @param {string} source
 */
async function openProgram(page, { kind, board }, source, problem = "curling") {
  const program = { language: "", problem, source: source + "\n".repeat(programs++) };
  await page.evaluate(
    (link) => (location.hash = link),
    encode_link({ kind, board, program, settings: { mode: "code" } }),
  );
  await page.getByRole("status").filter({ hasText: "Ready" }).waitFor();
}

/**
 * The time from the press of a button until the page shows the verdict, or what else is awaited.
 * @param {Page} page
 * @param {string} button
 */
function press(page, button, awaited = VERDICT) {
  return page.getByRole("button", { name: button }).evaluate(async (element, verdict) => {
    const began = performance.now();
    /** @type {HTMLElement} */ (element).click();
    do await new Promise((resolve) => setTimeout(resolve, 10));
    while (!verdict.test(document.querySelector("[role=status]")?.textContent ?? ""));
    return performance.now() - began;
  }, awaited);
}

/**
 * Each is timed until the page has laid the step out.
 * @param {Page} page
 */
async function timeSeeks(page) {
  const [roll, scrubber] = [dice(1), page.locator(".scrubber")];
  const steps = Number(await scrubber.getAttribute("max"));
  const times = [];
  for (let seek = 0; seek < SEEKS; seek++) {
    const took = await scrubber.evaluate(async (input, step) => {
      // The last seek is painted first.
      await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve, 20)));
      const began = performance.now();
      Object.assign(input, { value: step }).dispatchEvent(new Event("input", { bubbles: true }));
      while (!document.querySelector(".program-step")?.textContent?.includes(step.toLocaleString("en")))
        await new Promise((resolve) => setTimeout(resolve));
      return input.getBoundingClientRect() && performance.now() - began;
    }, roll(steps));
    times.push(took);
  }
  return { steps, times };
}

/**
 * The memory that the browser's page processes hold, the sandbox's among them. It is read from Linux's /proc.
 * @param {Browser} browser
 */
async function residentBytes(browser) {
  const { processInfo } = await (await browser.newBrowserCDPSession()).send("SystemInfo.getProcessInfo");
  const renderers = processInfo.filter(({ type }) => type === "renderer");
  const kibibytes = renderers.map(({ id }) =>
    Number(readFileSync(`/proc/${id}/status`, "utf8").match(/RssAnon:\s*(\d+)/)?.[1]),
  );
  return 1024 * kibibytes.reduce((sum, one) => sum + one, 0);
}

/**
 * @param {Browser} browser
 * @param {() => Promise<unknown>} work
 */
async function peakGrowth(browser, work) {
  if (process.platform !== "linux") return work().then(() => "–");
  const before = await residentBytes(browser);
  let [peak, isDone] = [before, false];
  const working = work().finally(() => (isDone = true));
  while (!isDone) {
    peak = Math.max(peak, await residentBytes(browser).catch(() => 0));
    await new Promise((resolve) => setTimeout(resolve, 50));
  }
  return working.then(() => `${round((peak - before) / 2 ** 20)} MiB`);
}

/**
 * Two programs as people post them. Each is pasted with no problem chosen.
 * @param {Page} page
 */
async function timePostedJava(page) {
  const rows = [];
  for (const [file, button] of /** @type {const} */ ([
    ["own-maze-chinese-names.java", "Run my program"],
    ["record-deque-in-a-thread.java", "Test my program"],
  ])) {
    const source = readFileSync(new URL(`../tests/data/programs/${file}`, import.meta.url), "utf8");
    const times = [];
    for (let run = 0; run < RUNS; run++) {
      await openProgram(page, EXAMPLES.ten, source, "");
      times.push(await press(page, button));
      await page.getByRole("status").filter({ hasText: "Accepted" }).waitFor();
    }
    rows.push([file, button, ms(median(times))]);
  }
  table("Java as it is posted", [["Program", "Button", "Time"], ...rows]);
}

/**
 * @param {Page} page
 * @param {string} source a right solution for curling
 */
async function timeAgainstGcc(page, source) {
  const times = [];
  for (let run = 0; run <= RUNS; run++) {
    await openProgram(page, EXAMPLES.ten, source);
    times.push(await press(page, "Run my program"));
    await page.getByRole("status").filter({ hasText: "Accepted" }).waitFor();
  }
  const [first = NaN, ...edited] = times;
  const gcc = time(() => execFileSync("g++", ["-O2", "-w", "-x", "c++", "-", "-o", devNull], { input: source }), RUNS);
  table("C++ against g++ -O2", [
    ["First Run", "Run after an edit", "g++ -O2", "Times as long"],
    [ms(first), ms(median(edited)), ms(gcc), round(median(edited) / gcc)],
  ]);
}

/** @param {{ cpp?: string }} given */
export async function benchCode({ cpp }) {
  setUpBrowser();
  const { server, url } = await serve(SITE, 0);
  const heavy = /** @type {Puzzle} */ (parse_puzzles(HEAVY, { kind: "curling" }).puzzles[0]);
  const rows = [];
  for (const [name, extension] of Object.entries(LANGUAGES)) {
    const browser = await chromium.launch({ executablePath: findBrowser() });
    const page = await browser.newPage({ viewport: { width: 1280, height: 800 }, serviceWorkers: "block" });
    page.setDefaultTimeout(120_000);
    await page.goto(url);
    await openProgram(page, EXAMPLES.ten, modelIn(extension));
    await press(page, "Run my program");
    if (["cpp", "java"].includes(extension)) await page.getByRole("button", { name: /^Download/ }).click();
    await page.getByRole("status").filter({ hasText: "Accepted" }).waitFor();

    /** @type {(button: string, isNew: boolean) => Promise<string>} */
    const timed = async (button, isNew) => {
      const times = [];
      for (let run = 0; run < RUNS; run++) {
        if (isNew) await openProgram(page, EXAMPLES.ten, modelIn(extension));
        times.push(await press(page, button));
      }
      return ms(median(times));
    };
    const first = await timed("Run my program", true);
    await openProgram(page, heavy, modelIn(extension));
    const memory = await peakGrowth(browser, () => press(page, "Run my program"));
    const million = await timed("Run my program", false);
    const { steps, times } = await timeSeeks(page);
    const tested = await timed("Test my program", true);
    const early = [];
    for (let run = 0; run < RUNS; run++) {
      await openProgram(page, EXAMPLES.ten, modelIn(extension));
      early.push(await press(page, "Test my program", FIRST_RESULT));
      // A test that is cut short loses its runtime, and the next would wait for that.
      await page.getByRole("status").filter({ hasText: "Accepted" }).waitFor();
    }
    const seeks = [median(times), Math.max(...times)].map(ms);
    rows.push([name, first, round(steps), million, memory, ...seeks, tested, ms(median(early))]);
    if (extension === "cpp" && cpp) await timeAgainstGcc(page, readFileSync(cpp, "utf8"));
    if (extension === "java") await timePostedJava(page);
    await browser.close();
  }
  server.close();
  table("Code mode", [
    [
      "Language",
      "Run",
      "Steps of a long run",
      "Its time",
      "Its memory",
      "Median seek",
      "Slowest",
      "Test",
      "First result",
    ],
    ...rows,
  ]);
}
