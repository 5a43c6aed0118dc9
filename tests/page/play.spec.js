import { LEVELS } from "../../www/src/features/packs/levels.js";
import { expect, linkOf, PHONE, test } from "./driver.js";

const RUN_UP = "#.S##G ......";

test("refusals, losses, hints and a win leave the board as it was", async ({ app, page }) => {
  await app.open(linkOf("curling", RUN_UP, { mode: "play" }));
  await app.says("0 throws 10 left · par 4");
  await expect(page.getByRole("list", { name: "Moves" })).toBeHidden();
  await app.press("ArrowRight");
  await app.says("a block is right beside it");
  await app.click("Hint");
  await app.says("Best throw: left");
  await app.press("a", "w");
  await app.says("Off the board Since throw 2, there has been no way to win");
  await app.click("Go back to before throw 2");
  await app.press("d", "d");
  await app.click("Undo");
  await app.says("2 throws 8 left");
  await app.press("d", "d");
  await app.says("Won in 4 throws! That is par");
  await app.click("Restart");
  await app.says("0 throws");
  await app.click("Undo");
  await app.says("Won in 4 throws");
  await app.click("Edit");
  await app.shows(RUN_UP);
});

test("a dead end is told without asking", async ({ app }) => {
  await app.open(linkOf("curling", "#..S.# ....G.", { mode: "play" }));
  await app.press("a");
  await app.says("1 throw");
  await app.open(linkOf("curling", "#..S.# ....G.", { mode: "play", maxThrows: 2 }));
  await app.press("a");
  await app.says("Since throw 1");
});

test("generate, cancel, and win a level that stays won", async ({ app, page }) => {
  await app.open();
  await app.click("Open", "Random", "Medium");
  await app.says("par 7");
  await app.click("Random puzzle");
  await app.field("Width").fill("100");
  await app.click("Generate");
  await expect(app.dialog).toContainText("Width must be a whole number from 1 to 64");
  await app.field("Width").fill("10");
  await page.getByRole("dialog").getByLabel("Throws").fill("60");
  await app.click("Generate");
  await expect(page.getByText(/\d+%: reached \d+ of 60 throws/)).toBeVisible();
  await app.click("A maze");
  await expect(app.button("Cancel")).toHaveCount(0);
  await app.click("A curling board", "Generate", "Cancel", "Levels", "Level 2, par 2");
  await app.says("par 2");
  await app.press("s", "a");
  await app.click("Next level");
  await app.shows(LEVELS[2].drawing);
  await page.reload();
  await expect(page.getByRole("heading", { name: "Level 3" })).toBeVisible();
  await app.click("Choose a level");
  await expect(app.button("Level 2, par 2, best 2, won at par")).toBeVisible();
});

test("a zoomed view follows the player, and the next level is fitted again", async ({ app, page }) => {
  await app.open(linkOf("maze", `S${".".repeat(29)} ${"#".repeat(29)}G`, { mode: "play" }));
  await app.press("+", "+", "+", ...Array(29).fill("d"));
  const box = await app.canvas.boundingBox();
  await expect.poll(async () => (await app.centre(0, 29)).x).toBeLessThan(box.x + box.width);
  expect((await app.centre(0, 0)).x).toBeLessThan(box.x);

  await app.open(linkOf("curling", LEVELS[6].drawing, { mode: "play" }));
  const fitted = await app.view();
  await app.press("+");
  await page.evaluate((hash) => (location.hash = hash), linkOf("curling", LEVELS[7].drawing, { mode: "play" }));
  await expect(page.getByRole("heading", { name: "Level 8" })).toBeVisible();
  expect(await app.view()).toEqual(fitted);
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("a maze is walked by swipes and taps", async ({ app, page }) => {
    await app.open(linkOf("maze", "S.# #.G", { mode: "play" }));
    await app.touch([await app.centre(1, 0)], [await app.centre(1, 2)]);
    await app.says("Move 1, right");
    await page.touchscreen.tap(...Object.values(await app.centre(0, 2)));
    await app.says("there is a wall");
    await page.touchscreen.tap(...Object.values(await app.centre(1, 1)));
    await app.button("Right").tap();
    await app.says("Won in 3 moves");
  });
});
