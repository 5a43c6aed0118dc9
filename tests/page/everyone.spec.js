import axe from "axe-core";
import * as all from "../node/words.js";
import { expect, LANDSCAPE, PHONE, test } from "./driver.js";

const en = { ...all.en, "mode.watch": "Watch" };
const zh = { ...all.zh, "mode.watch": "观察" };

/** The buttons to press to reach each mode, menu and dialog in turn. */
const TOUR = [
  ["solve", "playback.last"],
  ["mode.play", "hint"],
  ["mode.watch", "playback.forward"],
  ["open"],
  ["open", "open.lessons"],
  ["open", "open.lessons", "lesson.first_route", "playback.last"],
  ["mode.edit", "solve", "playback.last"],
  ["more", "boards.duplicate"],
  ["share.title"],
  ["share.title", "share.as.text"],
  ["share.title", "share.as.picture"],
  ["open", "open.levels"],
  ["open", "open.generate"],
  ["open", "open.import"],
  ["more"],
  ["more", "check.title"],
  ["check.paste"],
  ["more", "open.boards"],
  ["more", "help.title"],
];

for (const [name, words, options] of [
  ["light, in English", en, {}],
  ["dark, in Chinese", zh, { colorScheme: "dark", locale: "zh-CN" }],
  ["on a phone", en, PHONE],
  ["on a phone on its side, dark", en, { ...LANDSCAPE, colorScheme: "dark" }],
]) {
  test.describe(name, () => {
    test.use(options);

    test("axe finds nothing, and nothing scrolls sideways", async ({ app, page }) => {
      await app.open();
      await page.evaluate(axe.source);
      for (const keys of TOUR) {
        await app.click(...keys.map((key) => words[key]));
        await app.frame();
        const { violations } = await page.evaluate("axe.run()");
        expect(violations.map(({ id, nodes }) => `${keys}: ${id} ${nodes.map((node) => node.target)}`)).toEqual([]);
        expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(page.viewportSize().width);
        await app.press("Escape");
      }
    });
  });
}

test("the language can be switched, errors included, and is remembered", async ({ app, page }) => {
  const fetched = [];
  page.on("request", (request) => fetched.push(request.url()));
  await app.open();
  expect(fetched.filter((url) => url.includes("/zh"))).toEqual([]);
  await app.click("More", "简体中文", "求解");
  await app.says("7 次投掷");
  await app.open();
  await app.paste("S.#\n...\n...G");
  await expect(page.getByRole("dialog")).toContainText("这一行有 4 格，应为 3 格");
});

test("with reduced motion, a step is shown at once", async ({ app, page }) => {
  await page.emulateMedia({ reducedMotion: "reduce" });
  await app.open();
  await app.click("Go to the end");
  await app.says("7 throws");
  const picture = () => app.frame().then(() => app.canvas.evaluate((canvas) => canvas.toDataURL()));
  await app.field("Position").fill("1");
  const settled = await picture();
  await app.click("Go to the beginning", "Step forward");
  expect((await picture()) === settled).toBe(true);
});

test("the focus stays in the page when its control goes away", async ({ app, page }) => {
  const focused = page.locator(":focus");
  const pressOn = (control) => control.focus().then(() => app.press("Enter"));
  await app.open();
  await app.click("Open", "Levels", "Level 1, par 1");
  await expect(focused).toHaveText("Open");
  await app.press("ArrowUp");
  await pressOn(app.button("Go back to before throw 1"));
  await expect(app.canvas).toBeFocused();
  await app.press("ArrowRight");
  await pressOn(app.button("Next level"));
  await expect(app.canvas).toBeFocused();
  await app.click("More", "Duplicate", "More", "My boards");
  await pressOn(app.button("Delete Level 2 (copy)"));
  await expect(focused).toHaveAccessibleName("Undo deleting Level 2 (copy)");
});

test("the keys work while the scrubber has the focus", async ({ app }) => {
  await app.open();
  await app.click("Watch");
  await app.field("Position").fill("3");
  await app.press(".", "ArrowRight", "?");
  await app.says("Step 5");
  await expect(app.dialog).toHaveAccessibleName("Rules and keys");
});

test("a toast over a dialog is inside it, and can be closed", async ({ app }) => {
  await app.open();
  await app.click("More", "My boards");
  await app.dialog
    .locator("[type=file]")
    .setInputFiles({ name: "a.json", mimeType: "text/plain", buffer: Buffer.from("{") });
  await expect(app.dialog.getByRole("alert")).toContainText("not a whole curlmaze backup");
  await app.click("Dismiss");
  await expect(app.dialog.getByRole("alert")).toBeEmpty();
});
