import { expect, linkOf, PHONE, test } from "./driver.js";

const treeOf = (page) => page.getByRole("region", { name: "Search tree" });

test("the tree grows and shrinks with the timeline, and leads to a step by click or by key", async ({ app, page }) => {
  await app.open(linkOf("maze", "S.#. .... .#.G", { mode: "watch", step: 3 }));
  const nodes = treeOf(page).getByRole("treeitem");
  await expect(nodes).toHaveCount(3);
  await app.click("Step back");
  await expect(nodes).toHaveCount(2);
  await app.click("Go to the end");
  await expect(nodes.nth(2)).toHaveAccessibleName(/row 2, column 0\. A dead end/);
  await expect(nodes.last()).toHaveAccessibleName(/The best route so far/);

  const picture = () => app.canvas.evaluate((canvas) => canvas.toDataURL());
  await app.says("It enters the goal");
  await app.frame();
  const atEnd = await picture();
  await nodes.nth(2).hover();
  await expect.poll(picture).not.toBe(atEnd);
  await page.mouse.move(0, 0);
  await expect.poll(picture).toBe(atEnd);

  await nodes.nth(2).click();
  await app.says("Step 3 ");
  await treeOf(page).getByRole("tree").focus();
  await app.press("ArrowUp", "Enter");
  await app.says("Step 2 ");
});

test("a bug is watched beside the right search, from where they part", async ({ app, page }) => {
  await app.open(linkOf("curling", "...... G#S.#.", { mode: "watch" }));
  await app.field("Watch a bug").selectOption("blocks_not_restored");
  await app.says("The stone is at");
  await app.click("Where they part");
  await app.says(/Second search: Throw 1, left, enters the goal.*a block is right beside it/);
  await page.reload();
  await expect(page.locator(".side-name").last()).toContainText("Bug: blocks not put back");
});

test("a comparison shows what branch and bound saves", async ({ app, page }) => {
  const compare = { algorithm: "branch_and_bound", order: "DRUL" };
  await app.open(linkOf("maze", "S... .... ...G", { mode: "watch", algorithm: "all_routes", compare }));
  await app.click("Go to the end");
  await expect(treeOf(page)).toContainText(/saves \d+ of the \d+ calls/);
  await expect(
    treeOf(page)
      .getByRole("treeitem", { name: /Cut: it cannot beat 5/ })
      .first(),
  ).toBeVisible();
});

test("a jump finds the second search's arrival too, and a click on the start goes to the beginning", async ({
  app,
}) => {
  await app.open();
  await app.click("Maze", "Watch");
  await app.field("Compare two searches").check();
  await app.says("will begin");
  await app.click("Jump to the goal");
  await app.says("70 moves");
  await app.click("Jump to the goal");
  await app.says("at distance 48");
  await app.drag([1, 1]);
  await app.says("Step 0");
});

test("Your turn opens from a link, explains a wrong choice, and ends with a score", async ({ app }) => {
  await app.open(linkOf("maze", "S.G .##", { mode: "watch", yourTurn: true }));
  await app.says("Where does the search go next");
  await app.click("Right");
  await app.says("Another direction comes before right");
  await app.drag([1, 0]);
  await app.says(/Yes 0 of 1/);
  await app.press("Backspace");
  await app.says("1 of 2");
  await app.press("ArrowRight", "ArrowRight");
  await app.says("Score: 3 of 4");

  await app.open(linkOf("maze", "S.G .##", { mode: "watch", algorithm: "bfs", yourTurn: true }));
  await app.says("Which cell");
  await app.drag([0, 0]);
  await app.drag([0, 1]);
  await app.says("another has waited longer");
});

test("a maze's routes are counted and leafed through, and a search of them all stops", async ({ app, page }) => {
  await app.open();
  await app.click("Maze");
  await expect(page.getByText(/There are 234,341,990,400 routes.*2\.7 days/)).toBeVisible();
  await app.click("Next route");
  await expect(page.getByText("Route 1: 70 moves")).toBeVisible();
  await app.click("Next route", "Solve");
  await expect(page.getByText("Leaf through the routes")).toBeVisible();
  await page.getByRole("combobox", { name: "Algorithm" }).selectOption("all_routes");
  await app.says("The best route so far");
  await expect(app.button("Keep searching")).toBeVisible();
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("a lesson asks, follows a change that it asked for, and keeps its progress", async ({ app, page }) => {
    await app.open();
    await app.click("Open", "Lessons");
    await page.getByText("Why order matters").click();
    const caption = page.locator(".caption");
    await expect(caption).toContainText("in 9 moves");
    await app.click("Tree");
    await expect(treeOf(page).getByRole("treeitem").last()).toHaveAccessibleName(/The best route so far/);
    await app.click("Settings", "Try up in place 3", "9");
    await app.says("Not quite The answer is: 19");
    await app.click("Try up in place 2");
    await expect(caption).toContainText("You have changed the search");
    await app.click("Back to the lesson");
    await expect(caption).toContainText("in 9 moves");
    await page.reload();
    await app.click("Open", "Lessons");
    await expect(app.dialog.getByRole("listitem").nth(2)).toContainText("2 of 3");
  });
});
