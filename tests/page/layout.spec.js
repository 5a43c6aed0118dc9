import { LEVELS } from "../../www/src/features/packs/levels.js";
import { expect, LANDSCAPE, linkOf, PHONE, test } from "./driver.js";

const ALWAYS = ["Curling", "Maze", "Edit", "Play", "Watch", "Open", "Share", "More"];
const PLAYBACK = ["Step back", "Step forward", "Go to the end"];
/** One of each shape. fit.spec.js tries them all. */
const SIZES = [
  [320, 280],
  [360, 640],
  [700, 500],
  [740, 340],
  [768, 1024],
  [960, 540],
  [1920, 1080],
];

/** Where the board, the result and these buttons are. Each has to be whole, in view and uncovered. */
async function places(app, names) {
  await app.frame();
  const parts = [app.page.locator(".board"), app.page.locator(".result"), ...[...ALWAYS, ...names].map(app.button)];
  const found = [];
  for (const part of parts) {
    await expect(part).toBeInViewport({ ratio: 0.99 });
    const isOnTop = await part.evaluate((element) => {
      const { x, y, width, height } = element.getBoundingClientRect();
      return element.contains(document.elementFromPoint(x + width / 2, y + height / 2));
    });
    expect(isOnTop, String(part)).toBe(true);
    found.push(await part.boundingBox());
  }
  return found;
}

for (const [width, height] of SIZES) {
  test(`at ${width} by ${height}, the controls are in view and hold still`, async ({ app, page }) => {
    await page.setViewportSize({ width, height });
    await app.open();
    for (const door of [/^Learn/, /^Play (the )?levels/, /^Check my program/])
      await expect(app.button(door)).toBeInViewport({ ratio: 0.99 });
    const editing = ["Solve", "Undo", "Erase", ...PLAYBACK];
    const first = await places(app, editing);
    await app.click("Solve", "Go to the end");
    await app.drag([3, 1]);
    expect(await places(app, editing)).toEqual(first);
    await app.paste(`S${".".repeat(40)}E`);
    await app.says("41 moves");
    expect(await places(app, editing)).toEqual(first);

    await app.open(linkOf("curling", LEVELS[1].drawing, { mode: "play" }));
    const playing = ["Hint", "Undo", "Restart", "Up", "Down"];
    const before = await places(app, playing);
    await app.click("Up");
    expect(await places(app, [...playing, "Go back to before throw 1"])).toEqual([...before, expect.anything()]);
    await app.click("Undo", "Down", "Left");
    expect(await places(app, [...playing, "Next level"])).toEqual([...before, expect.anything()]);

    await app.click("Open", "Examples", "A maze of rooms", "Watch");
    await app.says("will begin");
    // The board makes room for the tree once, when that has been grown.
    if (width >= 960) await expect(page.getByText("The tree grows here")).toBeVisible();
    const watching = ["Finish this call", "Next dead end", ...PLAYBACK];
    const start = await places(app, watching);
    await app.click("Next dead end");
    await app.says("backs up");
    expect(await places(app, watching)).toEqual(start);
    expect(
      await page.evaluate(() => [document.documentElement.scrollWidth, document.documentElement.scrollHeight]),
    ).toEqual([width, height]);
  });
}

for (const [name, phone] of Object.entries({ upright: PHONE, "on its side": LANDSCAPE })) {
  test.describe(`on a phone ${name}`, () => {
    test.use(phone);

    test("two taps on one place press one control twice", async ({ app, page }) => {
      await app.open(linkOf("maze", "S.. ... ... ..G", { mode: "play" }));
      await app.tapTwice(app.button("Down"));
      await app.says("Move 2, down");
      await app.open(linkOf("curling", "#.S##G ......", { mode: "play" }));
      await app.press("a", "d", "w");
      await app.says("no way to win");
      await app.tapTwice(app.button("Undo"));
      await app.says("1 throw 9 left");
      await app.click("Edit", "Maze", "Edit", "Settings");
      await page.getByText("Advanced").click();
      await app.tapTwice(app.button("Remove the bottom row"));
      await app.shows("S.. ...");
    });

    test("a tap that closes a menu or a dialog never reaches the board", async ({ app, page }) => {
      await app.open();
      await app.button("More").tap();
      await page.touchscreen.tap(...Object.values(await app.centre(7, 0)));
      await expect(app.dialog).toHaveCount(0);
      await expect(app.button("Undo")).toBeDisabled();
      for (const level of ["Level 1, par 1", "Level 6, par 4", "Level 7, par 4"]) {
        await app.click("Open", "Levels");
        await app.tapTwice(app.button(level));
        await app.says("0 throws");
        await app.says("use the arrows");
      }
      await app.click("Open", "Random");
      await app.field("Width").fill("100");
      await app.click("Generate");
      await expect(page.getByText("Width must be")).toBeInViewport({ ratio: 1 });
    });
  });
}
