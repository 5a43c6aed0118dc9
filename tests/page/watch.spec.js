import { Driver, expect, linkOf, test } from "./driver.js";

test("step, scrub and jump through backtracking", async ({ app, page }) => {
  await app.open();
  await app.click("Maze", "Watch");
  await app.says("will begin at row 1, column 1");
  await app.click("Step forward", "Step forward", "Step forward", "Step back");
  await app.says("Step 2 of 404 Going down is open, so it enters row 2, column 1");
  await expect(page.locator(".code [aria-current=step]")).toHaveText("mark the cell 2");
  await expect(page.getByText("Call stack (2)")).toBeVisible();
  await app.click("Next dead end");
  await app.says("so it is marked 3");
  await app.drag([7, 7]);
  await app.says("enters row 7, column 7");
  await app.click("Finish this call");
  await app.says("No way is left from row 7, column 7");
  await app.click("Jump to the goal");
  await app.says("The route has 70 moves");
  await app.field("Position").fill("1");
  await app.says("It begins at");
  await app.click("Try right in place 2");
  await expect(app.page.locator(".code")).toContainText("for next in right, down, up, left");
  await app.says("Step 0");
  await app.field("Speed").fill("1");
  await app.click("Run");
  await app.says(/The route has (?!70)\d+ moves/);
});

test("a comparison shows 70 moves against 48, and a link and an embed open at its step", async ({
  app,
  page,
  browser,
}) => {
  await app.open();
  await app.click("Maze", "Watch");
  await app.field("Compare two searches").check();
  await app.click("Go to the end");
  await expect(page.locator(".side-name")).toHaveText([/123 visited, route 70/, /route 48/]);
  await app.field("Position").fill("37");
  await app.says("Step 37");
  await app.click("Share");
  await expect(page.getByText("The link is copied.")).toBeVisible();
  const snippet = await app.field("To embed in a page").inputValue();

  const student = await new Driver(await browser.newPage(), await app.clipboard()).open();
  await student.says(await app.status.textContent());
  await expect(student.page.locator("main canvas:visible")).toHaveCount(2);
  const notes = await browser.newPage();
  await notes.route(`${app.site}notes`, (route) => route.fulfill({ contentType: "text/html", body: snippet }));
  await notes.goto(`${app.site}notes`);
  const frame = notes.frameLocator("iframe");
  await expect(frame.getByLabel("Position")).toHaveValue("37");
  await expect(frame.getByRole("button")).toHaveCount(5);
});

test("curling shows a block coming back, and pruning shows its cuts", async ({ app }) => {
  await app.open(linkOf("curling", ".#S..#. ......G", { mode: "watch", step: 1 }));
  await app.says("Step 1 ");
  await app.click("Next dead end");
  await app.says("The block comes back");
  await app.click("Open", "Examples", "Round the houses", "Watch");
  await app.page.getByRole("combobox", { name: "Algorithm" }).selectOption("pruning");
  await app.says("The stone is at");
  await app.click("Next cut");
  await app.says(/need at least \d+ more\. With \d+ left, the branch is cut/);
});

test("an arrow is dragged to its place, and captions and legends follow the algorithm", async ({ app, page }) => {
  await app.open();
  await app.click("Maze");
  await expect(page.locator(".caption")).toContainText("tries down, right, up and left");
  await app.button("Try down in place 1").dragTo(app.button("Try up in place 3"));
  await expect(app.button("Try down in place 3")).toBeFocused();
  await expect(page.locator(".caption")).not.toContainText("tries down");
  await app.field("Algorithm").selectOption("bfs");
  await app.click("Watch");
  await expect(page.locator(".caption")).toContainText("Breadth-first search (BFS)");
  await expect(app.field("Legend")).toContainText("Waiting in the queue");
  await expect(app.field("Legend")).not.toContainText("mark 2");
});
