import axe from "axe-core";
import { en } from "../../www/i18n/en.js";
import { zh } from "../../www/i18n/zh.js";
import { expect, PHONE, test } from "./driver.js";

/** The buttons to press to reach each mode, menu and dialog in turn. */
const TOUR = [
  ["solve", "playback.last"],
  ["mode.play", "hint"],
  ["mode.watch", "playback.forward"],
  ["examples"],
  ["examples", "example.first_route", "playback.last"],
  ["mode.edit", "solve", "playback.last"],
  ["share.title"],
  ["new.title"],
  ["import.title"],
  ["export.title"],
  ["more"],
  ["more", "check.title"],
  ["more", "drafts.title"],
  ["more", "help.title"],
];

for (const [name, words, options] of [
  ["light, in English", en, {}],
  ["dark, in Chinese", zh, { colorScheme: "dark", locale: "zh-CN" }],
  ["on a phone", en, PHONE],
]) {
  test.describe(name, () => {
    test.use(options);

    test("axe finds nothing, and nothing scrolls sideways", async ({ app, page }) => {
      await app.open();
      await page.evaluate(axe.source);
      for (const keys of TOUR) {
        await app.click(...keys.map((key) => words[key]));
        if (/title$/.test(keys.at(-1))) await expect(page.locator("dialog[open], .menu:popover-open")).toBeVisible();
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
  await app.open();
  await app.click("More", "简体中文");
  await app.says("7 次投掷");
  await app.open();
  await app.paste("S.#\n...");
  await expect(page.getByRole("dialog")).toContainText("棋盘没有终点");
});

test("with reduced motion, a step is shown at once", async ({ app, page }) => {
  await page.emulateMedia({ reducedMotion: "reduce" });
  await app.open();
  await app.says("7 throws");
  const picture = () => app.frame().then(() => app.canvas.evaluate((canvas) => canvas.toDataURL()));
  await app.field("Position").fill("1");
  const settled = await picture();
  await app.click("Go to the beginning", "Step forward");
  expect((await picture()) === settled).toBe(true);
});
