import { readFileSync } from "node:fs";
import { encode_link, parse_puzzles } from "curlmaze";
import { Driver, expect, linkOf, PHONE, test } from "./driver.js";

const OPEN = "S.... ..... ..... ....G";

test("draw, solve, see the stone end on the goal, and share", async ({ app, page, browser }) => {
  await app.open(linkOf("curling", OPEN));
  await app.says("No route");
  await app.drag([0, 3]);
  await app.drag([3, 4], [3, 2]);
  await app.says("2 throws");
  const { x, y, scale } = await app.view();
  // The middle of the target is white, and the cap of the stone is red.
  const isRed = (canvas, [x, y]) => canvas.getContext("2d").getImageData(x, y, 1, 1).data[1] < 160;
  const isOnGoal = () => app.canvas.evaluate(isRed, [x + 2.54 * scale, y + 3.54 * scale]);
  expect(await isOnGoal()).toBe(false);
  await app.click("Solve");
  await expect(page.locator("[aria-current]:visible")).toHaveAttribute("title", "Throw 2, down: enters the goal.");
  await expect(app.button("Run")).toBeVisible();
  expect(await isOnGoal()).toBe(true);
  await app.click("Step back");
  await expect.poll(isOnGoal).toBe(false);

  await app.click("Share");
  await expect(page.getByText("The link is copied.")).toBeVisible();
  const friend = await new Driver(await browser.newPage(), await app.clipboard()).open();
  await friend.says("2 throws");
  await friend.shows("S..#. ..... ..... ..G..");
});

test("the examples say their results in words, and the limit can be changed", async ({ app }) => {
  await app.open();
  for (const [example, result] of [
    ["Exactly ten", "10 throws"],
    ["Never lined up", "No route"],
    ["A maze of rooms", "70 moves"],
    ["One too many", "None within 10 throws It takes 11"],
  ]) {
    await app.click("Open", example);
    await app.says(result);
  }
  await app.field("No limit").check();
  await app.says("11 throws Easy The fewest possible, with 1 best route");
  await app.page.getByText("Advanced").click();
  await app.field("Show idle blocks").check();
  await expect(app.page.getByText(/\d blocks? (is|are) idle/)).toBeVisible();
});

test("a fast stroke has no gaps, and undo crosses a resize", async ({ app, page }) => {
  await app.open(linkOf("maze", OPEN));
  const entries = await page.evaluate(() => history.length);
  await app.drag([1, 0], [1, 9]);
  await app.says("No route");
  await page.mouse.move(...Object.values(await app.centre(2, 2)));
  await page.getByText("Advanced").click();
  await app.click("Add a column on the left", "Remove the bottom row");
  await app.shows(".S.... .##### ......");
  await app.says("Place the goal");
  await app.click("Undo", "Undo", "Undo");
  await app.shows(OPEN);
  await app.click("Redo");
  await app.shows("S.... ##### ..... ....G");
  expect(await page.evaluate(() => history.length)).toBe(entries);
});

test("the wheel and the buttons zoom, and Pan does not paint", async ({ app, page }) => {
  await app.open(linkOf("maze", OPEN));
  const fitted = await app.view();
  await app.canvas.hover();
  await page.mouse.wheel(0, -400);
  await expect.poll(async () => (await app.view()).scale).toBeGreaterThan(fitted.scale);
  await app.click("Zoom in", "Drag to pan");
  const zoomed = await app.view();
  await app.drag([2, 2], [2, 3]);
  expect((await app.view()).x).toBeGreaterThan(zoomed.x);
  await app.click("Fit to window");
  expect(await app.view()).toEqual(fitted);
  await app.says("7 moves");
});

test("the keyboard alone can draw, and each cell is announced", async ({ app, page }) => {
  await app.open(linkOf("maze", OPEN));
  while (!(await app.canvas.evaluate((canvas) => canvas === document.activeElement))) await app.press("Tab");
  await app.press("ArrowRight", "Space");
  await expect(page.locator(".announcer")).toHaveText("row 0, column 1: wall");
  await app.press("Shift+ArrowDown", "ArrowRight", "g", "ArrowDown", "Enter", "Control+z");
  await app.shows("S#... .#G.. ..... .....");
  await app.press(".");
  await expect(page.locator(".announcer")).toHaveText("Move 1, down, to row 1, column 0.");
  await app.press("?");
  await expect(page.getByRole("dialog", { name: "Rules and keys" })).toBeVisible();
});

test("a long search reports its bounds, can be cancelled, and goes on to a proof", async ({ app, page }) => {
  const [hard] = parse_puzzles(readFileSync(new URL("../data/slow.in", import.meta.url))).puzzles;
  await app.open(`#${encode_link({ ...hard, settings: { maxThrows: null } })}`);
  await app.says(/Not proved yet\s+It takes \d+ to \d+ throws/);
  await app.click("Keep searching");
  await page.getByRole("button", { name: "Cancel" }).dispatchEvent("click");
  await app.says("Not proved yet");
  await app.click("Keep searching");
  await app.says("23 throws The fewest possible");
});

test("Ctrl+Z in the Width field undoes the resize, and in Watch it does nothing", async ({ app }) => {
  await app.open(linkOf("maze", "S.#. ..#G"));
  await app.setNumber("Width", 2);
  await app.shows("S. ..");
  await app.press("Control+z");
  await app.shows("S.#. ..#G");
  await expect(app.field("Width")).toHaveValue("4");
  await app.setNumber("Width", 9000);
  await expect(app.toast).toContainText("Width must be a whole number from 1 to 4,096");
  await expect(app.field("Width")).toHaveValue("4");
  await app.drag([0, 1]);
  await app.click("Watch");
  await app.press("Control+z", ".");
  await app.says("Step 1");
  await app.shows("S##. ..#G");
});

test("a click that leaves a size field resizes the board and draws nothing", async ({ app }) => {
  await app.open(linkOf("maze", "S... ...G"));
  await app.field("Width").fill("5");
  await app.drag([0, 2]);
  await app.shows("S.... ...G.");
});

test.describe("on a phone", () => {
  test.use({ ...PHONE, deviceScaleFactor: 3 });

  test("a drag paints without scrolling, and a pinch zooms without painting", async ({ app, page }) => {
    await app.open(linkOf("maze", OPEN));
    await app.touch([await app.centre(3, 1)], [await app.centre(1, 1)]);
    await app.shows("S.... .#... .#... .#..G");
    expect(await page.evaluate(() => scrollY)).toBe(0);
    const { scale } = await app.view();
    const [a, b, far] = [await app.centre(1, 2), await app.centre(1, 3), await app.centre(1, 4)];
    await app.touch([a], [a, b], [a, far]);
    expect((await app.view()).scale).toBeGreaterThan(scale);
    await app.click("Undo");
    await app.shows(OPEN);
    await expect(app.button("Undo")).toBeDisabled();
    expect(await app.canvas.evaluate((canvas) => canvas.width / canvas.clientWidth)).toBe(3);
  });
});
