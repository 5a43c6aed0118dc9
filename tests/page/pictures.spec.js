import { readFileSync } from "node:fs";
import { encode_link, encode_pack, generate_curling, parse_puzzles } from "curlmaze";
import { fromDrawing } from "../../www/src/core/document/board.js";
import { PALETTES } from "../../www/src/core/view/palette.js";
import { Coder, codeLink, sampleFile } from "./coding.js";
import { expect, linkOf, test } from "./driver.js";

const RUN_UP = "#.S##G";

async function saved(app, name) {
  const [download] = await Promise.all([app.page.waitForEvent("download"), app.click(name)]);
  return readFileSync(await download.path());
}

/** What the browser's own decoder makes of a GIF, with how many pixels of each frame have each of some colours. */
const decodeGif = (page, bytes, colors = []) =>
  page.evaluate(
    async ([data, colors]) => {
      const decoder = new ImageDecoder({ data: Uint8Array.from(data), type: "image/gif" });
      await Promise.all([decoder.completed, decoder.tracks.ready]);
      const { frameCount, repetitionCount } = decoder.tracks.selectedTrack;
      const frames = [];
      for (let frameIndex = 0; frameIndex < frameCount; frameIndex++) {
        const { image } = await decoder.decode({ frameIndex });
        const context = new OffscreenCanvas(image.displayWidth, image.displayHeight).getContext("2d");
        context.drawImage(image, 0, 0);
        const pixels = new DataView(context.getImageData(0, 0, image.displayWidth, image.displayHeight).data.buffer);
        const all = Array.from({ length: pixels.byteLength / 4 }, (_, index) => pixels.getUint32(4 * index) >>> 8);
        frames.push({
          areas: colors
            .map((color) => Number.parseInt(color.slice(1), 16))
            .map((rgb) => all.filter((pixel) => pixel === rgb).length),
          milliseconds: image.duration / 1000,
        });
      }
      return { loops: repetitionCount === Infinity, frames };
    },
    [[...bytes], colors],
  );

test("a picture of a comparison holds both boards, their names, the legend, the trees and the sentence", async ({
  app,
}) => {
  const puzzle = { kind: "maze", board: fromDrawing("S...G .###. ....."), title: `</text> ${linkOf("maze", "SG")}` };
  await app.open(`#${encode_link({ ...puzzle, settings: { mode: "watch", step: 6, compare: { algorithm: "bfs" } } })}`);
  await app.says("Step 6");
  await expect(app.page.getByRole("tree")).toHaveCount(2);
  await app.click("Share", "Picture");
  const svg = await saved(app, "SVG picture");
  const words = await app.page.evaluate(
    (text) => new DOMParser().parseFromString(text, "image/svg+xml").documentElement.textContent,
    `${svg}`,
  );
  for (const part of [
    "Backtracking (DFS)",
    "Breadth-first (BFS)",
    "Waiting in the queue",
    "○ waiting",
    "Step 6.",
    puzzle.title,
  ])
    expect(words).toContain(part);
  expect(words).not.toMatch(/dead end|Given up/);
  const png = await saved(app, "PNG picture");
  expect(png.readUInt32BE(16)).toBe(2 * Number(`${svg}`.match(/width="(\d+)"/)[1]));
  const settings = { compare: { algorithm: "bfs", order: "DRUL" } };
  for (const file of [svg, png]) expect(parse_puzzles(file).puzzles).toEqual([{ ...puzzle, settings }]);

  await app.field("Coordinates and captions").uncheck();
  await app.field("Search tree").uncheck();
  expect(`${await saved(app, "SVG picture")}`).not.toMatch(/Step|Backtracking|waiting/);
});

test("a picture can hold the whole answer, or a program's tree of calls", async ({ app }) => {
  await new Coder(await app.open(codeLink(sampleFile("curling-model.js"), { drawing: RUN_UP }))).judge();
  await app.click("Go to the end", "Share", "Picture");
  expect(`${await saved(app, "SVG picture")}`).toMatch(/>•<.*>←<.*>→</s);
  await app.click("Close", "Edit", "Share", "Picture");
  expect(`${await saved(app, "SVG picture")}`).not.toContain("4 throws");
  await app.field("The whole answer").check();
  expect(`${await saved(app, "SVG picture")}`).toContain("4 throws");
});

test("a GIF loops through the answer in the board's exact colours, or through the steps chosen", async ({
  app,
  page,
}) => {
  await app.open(linkOf("curling", RUN_UP));
  await app.says("4 throws");
  await app.click("Share", "Picture");
  const route = await decodeGif(page, await saved(app, "Animated GIF"), [PALETTES.light.blockTop, PALETTES.light.ice]);
  expect([route.loops, route.frames.length]).toEqual([true, 41]);
  // The route breaks every block. A few pixels at the edge of a letter may have their colour.
  const [[blocks, ice], [blocksLeft, iceLeft]] = [route.frames[0].areas, route.frames.at(-1).areas];
  expect(blocksLeft).toBeLessThan(blocks / 20);
  expect(iceLeft).toBeGreaterThan(ice);

  await app.click("Close", "Watch", "Share", "Picture");
  await app.setNumber("To step", 7);
  await app.setNumber("GIF from step", 3);
  await app.dialog.getByLabel("Speed").selectOption("fast");
  const search = await decodeGif(page, await saved(app, "Animated GIF"));
  expect(search.frames.map(({ milliseconds }) => milliseconds)).toEqual([200, 200, 200, 200, 2400]);
});

test("printing gives the board or its pack in black and white, with the answers on a page of their own", async ({
  app,
  page,
}) => {
  const pages = async () => (await page.pdf({ format: "A4" })).toString("latin1").match(/\/Type \/Page\b/g).length;
  await app.open(linkOf("maze", "S.# ..G"));
  // Printing is fetched straight after the first answer.
  await expect.poll(pages).toBe(2);
  await expect(page.locator(".paper")).toHaveCount(0);

  const board = (seed) => generate_curling({ width: 10, height: 10, throws: 9, difficulty: "hard", seed });
  const puzzles = [1, 2, 3, 4, 5].map((seed) => ({ kind: "curling", board: board(seed) }));
  await app.open(
    `#${encode_pack({ title: "<i>Week 1", puzzles: [...puzzles, { kind: "curling", board: fromDrawing("S#G") }] })}`,
  );
  await expect.poll(pages).toBe(2);
  await page.emulateMedia({ media: "print", colorScheme: "dark" });
  await expect(page.getByRole("heading")).toHaveText(["<i>Week 1", "Answers: <i>Week 1"]);
  await expect(page.locator(".answers figcaption p")).toHaveText([
    ...Array(5).fill(/^9 throws( [←↑→↓]){9}$/),
    "None within 10 throws",
  ]);
  const colors = new Set((await page.locator(".paper").innerHTML()).match(/#[0-9a-f]{6}/g));
  expect([colors.size > 2, [...colors].filter((color) => !/^#(..)\1\1$/.test(color))]).toEqual([true, []]);
});
