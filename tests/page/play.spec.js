import { LEVELS } from "../../www/model/levels.js";
import { expect, linkOf, PHONE, test } from "./driver.js";

const RUN_UP = "#.S##G ......";

test("refusals, losses, hints and a win leave the board as it was", async ({ app, page }) => {
  await app.open(linkOf("curling", RUN_UP, { mode: "play" }));
  await app.says("0 throws · par 4");
  await expect(page.getByRole("list", { name: "Moves" })).toBeHidden();
  await app.press("ArrowRight");
  await app.says("a block is right beside it");
  await app.click("Hint");
  await app.says("Throw left");
  await app.press("a", "w");
  await app.says("The stone left the board No win is left, since throw 2");
  await app.click("Go back to before throw 2");
  await app.press("d", "d");
  await app.click("Undo");
  await app.says("2 throws");
  await app.press("d", "d");
  await app.says("Won in 4 throws! That is par");
  await app.click("Restart");
  await app.says("0 throws");
  await app.click("Edit");
  await app.shows(RUN_UP);
});

test("a dead end is told without asking", async ({ app }) => {
  await app.open(linkOf("curling", "#..S.# ....G.", { mode: "play" }));
  await app.press("a");
  await app.says("1 throw");
  await app.open(linkOf("curling", "#..S.# ....G.", { mode: "play", maxThrows: 2 }));
  await app.press("a");
  await app.says("No win is left, since throw 1");
});

test("generate, cancel, and win a level that stays won", async ({ app, page }) => {
  await app.open();
  await app.click("New puzzle", "Medium");
  await app.says("par 7");
  await app.click("New puzzle");
  await page.getByText("Made to order").click();
  await page.getByRole("dialog").getByLabel("Throws").fill("90");
  await app.click("Generate");
  await expect(page.getByText(/Reached \d+ of 90 throws/)).toBeVisible();
  await app.click("Cancel", "Level 2, par 2");
  await app.says("par 2");
  await app.press("s", "a");
  await app.click("Next level");
  await app.shows(LEVELS[2].drawing);
  await page.reload();
  await expect(page.getByRole("heading", { name: "Level 3" })).toBeVisible();
  await app.click("New puzzle");
  await expect(app.button("Level 2, par 2, won at par")).toBeVisible();
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("a maze is walked by swipes and taps", async ({ app, page }) => {
    await app.open(linkOf("maze", "S.# #.G", { mode: "play" }));
    await app.touch([await app.centre(1, 0)], [await app.centre(1, 2)]);
    await app.says("Step 1, right");
    await page.touchscreen.tap(...Object.values(await app.centre(0, 2)));
    await app.says("there is a wall");
    await page.touchscreen.tap(...Object.values(await app.centre(1, 1)));
    await app.button("Right").tap();
    await app.says("Won in 3 steps");
  });
});
