// The browser's Back button, and what the page shows to someone who has just arrived.
import { encode_pack } from "curlmaze";
import { fromDrawing } from "../../www/src/core/document/board.js";
import { expect, linkOf, PHONE, test } from "./driver.js";

const heading = (page) => page.locator(".title h2");

test("Back closes a dialog, and leaves a lesson or a level for the board before", async ({ app, page }) => {
  await app.open();
  for (const [door, choice] of [
    [/^Learn/, /What recursion is/],
    [/^Play the levels/, "Level 2, par 2"],
  ]) {
    await app.click(door);
    await page.goBack();
    await expect(app.dialog).toHaveCount(0);
    await app.click(door, choice, "Share", "Close");
    await expect(heading(page)).not.toHaveText("Round the houses");
    await page.reload();
    await expect(heading(page)).not.toHaveText("Round the houses");
    await page.goBack();
    await app.says("How many throws?");
  }
  await page.goForward();
  await expect(heading(page)).toHaveText("Level 2");
});

test("what is half typed for one board never reaches another", async ({ app, page }) => {
  await app.open(linkOf("maze", "S.... ..... ....G"));
  await app.drag([1, 1]);
  await app.shows("S.... .#... ....G");
  await page.goto(app.site + linkOf("maze", "S...... ......G"));
  await app.says("7 moves");
  await app.field("Width").selectText();
  await app.press("3");
  await page.goBack();
  await expect(app.field("Width")).toHaveValue("5");
  await app.click("Solve", "More", "My boards");
  await expect(app.dialog.getByRole("listitem")).toHaveText([/Maze, 5 × 3/]);
});

test("the first screen keeps its answer until Solve is pressed", async ({ app, page }) => {
  await app.open();
  await expect(app.button("Step forward")).toBeEnabled();
  await expect(page.locator("main")).not.toContainText("7");
  await app.click("Solve");
  await app.says("7 throws");
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("a pack that is sent is a game alone, until its player asks for more", async ({ app }) => {
    const puzzles = ["S.G", "S..G"].map((drawing) => ({ kind: "curling", board: fromDrawing(drawing) }));
    const link = `#${encode_pack({ title: "Sent", puzzles })}`;
    await app.open(link);
    await app.click("Right", "Next level");
    await app.says("0 throws");
    for (const name of ["Edit", "Watch", "Code", "Tree", "Details", "Maze"])
      await expect(app.button(name)).toHaveCount(0);
    await app.click("Share");
    await expect(app.field("Link")).toHaveValue(app.site + link);
    await expect(app.dialog.getByRole("button")).toHaveCount(2);
    await app.click("Close", "More", "Show all modes", "Edit", "Play");
    await expect(app.button("Watch")).toBeVisible();
  });
});
