import { Driver, expect, test } from "./driver.js";

test("step, scrub and jump through backtracking", async ({ app, page }) => {
  await app.open();
  await app.click("Maze", "Watch");
  await app.says("will begin at row 1, column 1");
  await app.click("Step forward", "Step forward", "Step forward", "Step back");
  await app.says("Step 2 Going down is open, so it enters row 2, column 1");
  await expect(page.locator("[aria-current=step]")).toHaveText("mark the cell 2");
  await expect(page.getByText("Call stack (2)")).toBeVisible();
  await app.click("Next dead end");
  await app.says("so it becomes 3");
  await app.drag([7, 7]);
  await app.says("enters row 7, column 7");
  await app.click("Step out of this call");
  await app.says("No way is left from row 7, column 7");
  await app.click("Next better answer");
  await app.says("The route has 70 steps");
  await app.field("Position").fill("1");
  await app.says("It begins at");
  await app.field("Order of directions").selectOption("RDLU");
  await app.says("Step 0");
  await app.field("Speed").fill("1");
  await app.click("Run");
  await app.says(/The route has (?!70)\d+ steps/);
});

test("a comparison shows 70 steps against 48, and a link and an embed open at its step", async ({
  app,
  page,
  browser,
}) => {
  await app.open();
  await app.click("Maze", "Watch");
  await app.field("Compare two searches").check();
  await app.click("Go to the end");
  await expect(page.locator(".side-name")).toHaveText([/visited 123, route 70/, /route 48/]);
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

test("the curling lesson shows a block coming back, and pruning shows its cuts", async ({ app }) => {
  await app.open();
  await app.click("Examples", "Why a block must be put back");
  await app.says("The stone is at");
  await app.click("Next dead end");
  await app.says("The block comes back");
  await app.click("Examples", "Round the houses", "Watch");
  await app.page.getByRole("combobox", { name: "Algorithm" }).selectOption("pruning");
  await app.says("The stone is at");
  await app.field("Position").fill("2");
  await app.says("so the branch is cut");
});
