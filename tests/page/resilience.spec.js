import { readFileSync } from "node:fs";
import { Driver, expect, linkOf, test } from "./driver.js";

const OPEN = "S.... ..... ....G";
const store = (page, records) => page.evaluate((records) => Object.assign(localStorage, records) && null, records);

async function draw(app, ...cell) {
  await app.open(linkOf("maze", OPEN));
  await app.drag(cell);
}

test("boards survive a restart and someone's link, and each puzzle is where it was left", async ({ app }) => {
  await draw(app, 1, 1);
  await app.shows("S.... .#... ....G");
  await app.open(linkOf("curling", "S..G"));
  await app.drag([0, 2]);
  await app.shows("S.#G");
  await app.open(linkOf("curling", "G.S"));
  await app.says("1 throw");
  await app.open();
  await app.shows("G.S");
  await app.click("Maze");
  await app.shows("S.... .#... ....G");
  await app.click("More", "My boards", /^Curling, 4 × 1/);
  await app.says("2 throws");
});

test("two tabs do not wipe each other's work", async ({ app, context }) => {
  await draw(app, 1, 1);
  await app.shows("S.... .#... ....G");
  const other = await new Driver(await context.newPage(), app.site).open();
  await other.drag([0, 4]);
  await other.shows("S...# .#... ....G");
  await app.drag([2, 0]);
  await app.shows("S.... .#... #...G");
  await app.click("More", "My boards");
  await app.page
    .getByRole("button", { name: /^Maze, 5 × 3/ })
    .last()
    .click();
  await app.shows("S...# .#... ....G");
});

test("what a released version stored still opens", async ({ app, page }) => {
  await app.open();
  await store(page, JSON.parse(readFileSync(new URL("../data/released-storage.json", import.meta.url))));
  await app.open();
  await app.says("4 throws");
  await expect(app.field("Throw limit")).toHaveValue("7");
  await app.click("Maze");
  await app.shows("S.# ..G");
  await expect(app.button("Try left in place 3")).toBeVisible();
  await app.click("Open", "Levels");
  await expect(app.button("Level 2, par 2, best 2, won at par")).toBeVisible();
});

test("corrupt stored data is set aside with a message", async ({ app, page }) => {
  await app.open();
  const damaged = JSON.stringify({ version: 1, kind: "maze", link: "v1-AAAA", width: 1, height: 1, savedAt: 1 });
  await store(page, { "curlmaze.draft.a": "{oops", "curlmaze.draft.b": damaged });
  await app.open();
  await expect(app.toast).toContainText("was set aside");
  await app.click("Solve");
  await app.says("7 throws");
  expect(await page.evaluate(() => ({ ...localStorage }))).toEqual({
    "curlmaze.set-aside.draft.a": "{oops",
    "curlmaze.set-aside.draft.b": damaged,
  });
});

for (const [trouble, script] of Object.entries({
  full: "Storage.prototype.setItem = () => { throw new DOMException('', 'QuotaExceededError') }",
  forbidden: "Object.defineProperty(window, 'localStorage', { get() { throw new DOMException('', 'SecurityError') } })",
})) {
  test(`${trouble} storage does not break the page`, async ({ app, page }) => {
    await page.addInitScript(script);
    await draw(app, 1, 1);
    await app.shows("S.... .#... ....G");
    await expect(app.toast).toContainText("will not save your work");
  });
}

test("a worker that dies is replaced, and the board is kept", async ({ app, page }) => {
  await draw(app, 1, 0);
  await app.shows("S.... #.... ....G");
  await app.says("moves");
  await page.getByText("Count the routes").click();
  await expect(page.getByText(/There are [\d,]+ routes/)).toBeVisible();
  const workers = page.workers();
  for (const worker of workers)
    await worker.evaluate("self.onmessage = () => { throw new WebAssembly.RuntimeError('trap') }");
  await app.drag([0, 1]);
  await app.says("No route");
  await app.shows("S#... #.... ....G");
  // The solver and the counter of routes were both asked, and both died.
  await expect.poll(() => page.workers().filter((worker) => !workers.includes(worker)).length).toBe(2);
});

test("a storm of edits, solves and cancels ends on the right answer", async ({ app, page }) => {
  await app.open();
  await app.paste(readFileSync(new URL("../data/hard.in", import.meta.url), "utf8"));
  await page.getByRole("button", { name: /64×64/ }).click();
  await app.field("No limit").check();
  await page.evaluate(async () => {
    const names = ["Solve", "Clear", "Undo", "Cancel", "Keep searching", "Watch", "Play", "Edit", "Redo", "Undo"];
    for (let turn = 0; turn < 80; turn++) {
      [...document.querySelectorAll("button")]
        .findLast((button) => button.textContent === names[turn % 10] && !button.closest("dialog"))
        ?.click();
      await new Promise((done) => setTimeout(done, (turn * 7) % 30));
    }
  });
  await page.getByRole("button", { name: /32×32/ }).click();
  await app.says("20 throws The fewest possible");
});

test("markup in a file, its name or a link stays text", async ({ app, page }) => {
  const markup = "<img src=x id=injected>";
  await app.open(`${linkOf("maze", OPEN).slice(0, -2)}${markup}`);
  await expect(app.toast).toContainText("cut or altered");
  await app.drop(markup, `[[0, 1], [0, "${markup}"]]`);
  await expect(page.getByRole("dialog").getByText(markup, { exact: true })).toBeVisible();
  await expect(page.locator("#injected")).toHaveCount(0);
});
