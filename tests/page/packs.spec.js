import { readFileSync } from "node:fs";
import axe from "axe-core";
import { decode_link, decode_pack, encode_pack, solve_curling } from "curlmaze";
import { fromDrawing } from "../../www/src/core/document/board.js";
import { dailyPack } from "../../www/src/features/packs/daily.js";
import { LEVELS } from "../../www/src/features/packs/levels.js";
import { standInEngine } from "../node/stand-in-engine.js";
import { expect, linkOf, PHONE, test } from "./driver.js";

const HOSTILE = "<img src=x onerror=alert(1)>";
const KEYS = { U: "ArrowUp", D: "ArrowDown", L: "ArrowLeft", R: "ArrowRight" };
const win = (app, board) => app.press(...solve_curling(board).moves.map((move) => KEYS[move]));
const heading = (page, name) => expect(page.getByRole("heading", { name, exact: true })).toBeVisible();

test("all thirty levels are played through to the ending", async ({ app, page }) => {
  await app.open();
  await app.click("Open", "Levels", "Level 1, par 1");
  for (const [index, { drawing, par }] of LEVELS.entries()) {
    await heading(page, `Level ${index + 1}`);
    await win(app, fromDrawing(drawing));
    await app.says(`Won in ${par} throw`);
    await app.click(index < LEVELS.length - 1 ? "Next level" : "Finish");
  }
  await expect(app.dialog).toContainText("30 levels won, and none left!★ 30 at par");
});

test("a win is cheered once, and the best count is shown", async ({ app, page }) => {
  const { drawing } = LEVELS.find(({ id }) => id === "long_way");
  await app.open(linkOf("curling", drawing, { mode: "play" }));
  await win(app, fromDrawing(drawing));
  await expect(page.locator(".confetti")).toBeAttached();
  await page.reload();
  await app.says("Won in 9");
  await expect(page.locator(".confetti")).not.toBeAttached();
  await app.click("The climb 23/30");
  await expect(app.button("Level 23, par 9, best 9, won at par")).toContainText("23 ★ par 9 best 9");
});

test("the editor rates the board as it is drawn, and the generator makes what was asked", async ({ app, page }) => {
  await app.open();
  await app.click("Open", "Random");
  await app.field("Difficulty").selectOption("hard");
  await app.field("Throws").fill("3");
  await app.click("Generate");
  await expect(app.dialog).toContainText("“Hard” needs at least 4 throws");
  await app.field("Throws").fill("9");
  await app.click("Generate");
  await app.says("9 throws Hard");
  await app.open(linkOf("curling", "S..G ...."));
  await app.says("1 throw Easy");
  await app.drag([0, 2]);
  await expect(page.locator(".rating")).toHaveCount(0);
  await page.getByText("Measure the difficulty").click();
  await expect(page.locator(".rating")).toContainText("Choices before the last0 of 1");
});

test("today's puzzle gives a line that tells no move, and its link opens the same day later", async ({ app, page }) => {
  await page.clock.setFixedTime(new Date(2027, 0, 1, 12));
  await app.open();
  await app.click("More", "Today's puzzle", "Hint");
  await win(app, dailyPack("day-2027-01-01", standInEngine().rules).levels[0].puzzle.board);
  await app.click("Share result", "Copy");
  expect(await app.clipboard()).toBe(`🥌 curlmaze 2027-01-01: won in 8, at par ★ · 1 hint ${app.site}#day-2027-01-01`);
  await page.reload();
  await app.click("Restart", "Choose a level", "Share result");
  await expect(app.dialog).toContainText("at par ★ · 1 hint");
  await page.clock.setFixedTime(new Date(2027, 5, 5, 12));
  await app.open("#day-2027-01-01");
  await heading(page, "January 1, 2027");
});

test("boards are titled, chosen, ordered, and sent as a link and as a file", async ({ app, page }) => {
  for (const [drawing, title] of [
    ["S..G ....", "First one"],
    ["S.#G ....", HOSTILE],
  ]) {
    await app.open(linkOf("curling", drawing));
    await app.click("Share");
    await app.field("Title").pressSequentially(title);
    await app.field("Note to the player").fill(`About ${title}`);
    await expect.poll(async () => decode_link(await app.clipboard())).toMatchObject({ title, note: `About ${title}` });
    await app.click("Close");
  }
  await app.click("More", "My boards", "Make a pack");
  await app.field("Title of the pack").fill(HOSTILE);
  for (const name of ["First one", HOSTILE]) await page.getByRole("checkbox", { name }).check();
  await app.click(`Move ${HOSTILE} earlier`, "Copy link");
  const link = await app.clipboard();
  expect(decode_pack(link).puzzles.map(({ title }) => title)).toEqual([HOSTILE, "First one"]);
  const [file] = await Promise.all([page.waitForEvent("download"), app.click("Download")]);

  await page.evaluate(() => localStorage.clear());
  await app.open();
  await app.drop("pack.txt", readFileSync(await file.path()));
  await heading(page, HOSTILE);
  await expect(page.getByText(`About ${HOSTILE}`)).toBeVisible();
  await app.press("ArrowRight", "ArrowRight");
  await app.open(link.slice(link.indexOf("#")));
  await heading(page, "First one");
  await app.press("ArrowRight");
  await app.click("Finish");
  await expect(app.dialog).toContainText("2 levels won");
  await expect(page.locator("img[src=x]")).toHaveCount(0);
});

test("Enter goes on after a win, and a board that cannot be won holds nobody up", async ({ app, page }) => {
  const puzzles = ["S..G", "S... ...G", "S.G"].map((drawing) => ({ kind: "curling", board: fromDrawing(drawing) }));
  await app.open(`#${encode_pack({ title: "", puzzles })}`);
  await app.press("ArrowRight");
  await expect(app.button("Next level")).toBeFocused();
  await app.press("Enter");
  await heading(page, "Level 2");
  await app.says("This board cannot be won");
  await app.click("Next level", "Right", "Finish");
  await expect(app.dialog).toContainText("2 levels won, and none left!★ 2 at par");
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("the longest titles break no layout, and axe finds nothing", async ({ app, page }) => {
    const puzzle = { kind: "curling", board: fromDrawing("S..G"), title: "W".repeat(80), note: "M".repeat(500) };
    await app.open(
      `#${encode_pack({ title: "W".repeat(80), puzzles: [puzzle, { ...puzzle, board: fromDrawing("S.G") }] })}`,
    );
    await page.evaluate(axe.source);
    for (const names of [
      ["Right", "Next level"],
      ["Right", "Finish"],
      ["Open", "Levels"],
      ["More", "Show all modes", "More", "Duplicate", "More", "My boards", "Make a pack"],
    ]) {
      await app.click(...names);
      await app.frame();
      expect((await page.evaluate("axe.run()")).violations.map(({ id }) => `${names}: ${id}`)).toEqual([]);
      const sideways = () =>
        [...document.querySelectorAll("html, .dialog-body")].map((box) => box.scrollWidth - box.clientWidth);
      expect(Math.max(...(await page.evaluate(sideways)))).toBe(0);
      await app.press("Escape");
    }
  });
});
