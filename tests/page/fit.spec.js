// Sweeps the window from 320 by 280 up. Between two breakpoints the smallest window is the tightest, so each pair of
// them is tried, and so are windows in between.
import { readdirSync, readFileSync } from "node:fs";
import { encode_link, encode_pack } from "curlmaze";
import { ROOT } from "../../scripts/lib/shell.js";
import { fromDrawing } from "../../www/src/core/document/board.js";
import { EXAMPLES } from "../../www/src/core/document/examples.js";
import { LESSONS, lessonPuzzle } from "../../www/src/features/lessons/lessons.js";
import { en, zh } from "../node/words.js";
import { codeLink, sampleFile } from "./coding.js";
import { expect, linkOf, test } from "./driver.js";

const SOURCE = `${ROOT}/www/src/`;
const layouts = readdirSync(SOURCE, { recursive: true })
  .filter((path) => /\.css$|layout.index\.jsx$/.test(path))
  .map((path) => readFileSync(SOURCE + path, "utf8"))
  .join("\n");

function breakpoints(side, least) {
  const found = Array.from(layouts.matchAll(new RegExp(`\\b${side} (?:<|>=) (\\d+)`, "g")), ([, size]) => Number(size));
  return [...new Set([least, ...found.filter((size) => size > least)])];
}
const [WIDTHS, HEIGHTS] = [breakpoints("width", 320), breakpoints("height", 280)];
const SIZES = [
  ...WIDTHS.flatMap((width) => HEIGHTS.map((height) => [width, height])),
  ...WIDTHS.map((width) => [width, width + 1]),
  ...Array.from({ length: 40 }, (_, index) => [327 + 18 * index, 283 + ((index * 97) % 330)]),
];

/** Runs in the page. A control in a part that scrolls has only to be reachable by scrolling. */
async function faultsOfLayout(needed) {
  await new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)));
  const root = document.querySelector("dialog[open]") ?? document.querySelector(".playground");
  const scrolls = (element) => /auto|scroll/.test(getComputedStyle(element).overflowY);
  const faults = [];
  for (const control of root.querySelectorAll("button, input, select, summary, [role=status], main canvas, .panel")) {
    if (!control.checkVisibility() || control.closest(".unseen")) continue;
    const name = control.ariaLabel || control.textContent.slice(0, 24) || control.tagName;
    let scroller = control.parentElement;
    while (scroller && !scrolls(scroller)) scroller = scroller.parentElement;
    if (scroller) control.scrollIntoView({ block: "nearest" });
    const { left, top, right, bottom, width, height } = control.getBoundingClientRect();
    const least = control.matches("canvas, .panel") ? 56 : control.matches("[type=checkbox]") ? 16 : 22;
    const [x, y] = [left + width / 2, top + height / 2];
    const isOnTop = (point) => control.contains(document.elementFromPoint(...point));
    // The handle that resizes Code's editor reaches a little over the board.
    const inset = control.matches("canvas") ? 8 : 3;
    const edges = [
      [left + inset, y],
      [right - inset, y],
      [x, top + inset],
      [x, bottom - inset],
    ];
    if (Math.min(width, height) < least) faults.push(`${name} is only ${Math.round(width)} by ${Math.round(height)}`);
    else if (left < -1 || right > innerWidth + 1) faults.push(`${name} is off the side`);
    else if (!edges.every(isOnTop)) faults.push(`${name} is covered or out of view`);
    else if (control.matches("button") && control.scrollWidth > control.clientWidth + 1)
      faults.push(`${name} overflows`);
  }
  const tabs = root.querySelector(".tab-bar")?.getBoundingClientRect();
  if (tabs && tabs.bottom < innerHeight - 1) faults.push("something stands under the tabs");
  const buttons = [...document.querySelectorAll("button")].filter((button) => button.checkVisibility());
  const isShown = (way) => buttons.some((button) => (button.ariaLabel ?? button.textContent).startsWith(way));
  return [...faults, ...needed.filter((ways) => !ways.some(isShown)).map(([way]) => `${way} is missing`)];
}

const example = (id, settings) => `#${encode_link({ ...EXAMPLES[id], settings })}`;
const muddy = (settings) => linkOf("maze", "S555G .555. .....", settings);
const PACK = { title: "A pack with a long title", puzzles: [{ kind: "curling", board: fromDrawing("#.S##G ......") }] };
const compare = { algorithm: "branch_and_bound" };
/** Each has its link, the buttons to press by their words' keys, and those that must be there in every window. */
const SCREENS = {
  "the first screen": ["", [], ["solve", "undo", "more", "playback.forward", "door.lessons", "door.check"]],
  "Edit with its settings": [example("rooms"), ["panel.settings"], ["solve", "more", "orders.title"]],
  Play: [example("ten", { mode: "play" }), [], ["hint", "direction.U", "more"]],
  "a comparison": [example("opening", { mode: "watch", compare, step: 9 }), [], ["jump.parting", "more"]],
  "Your turn": [example("rooms", { mode: "watch", yourTurn: true }), [], ["turn.return", "more"]],
  "Edit with terrain": [muddy({ algorithm: "astar" }), ["panel.settings"], ["solve", "ground.water", "more"]],
  "Play with diagonals": [muddy({ mode: "play", diagonals: "always" }), [], ["hint", "direction.DR", "more"]],
  "a lesson": [`#${encode_link(lessonPuzzle(LESSONS[2], 0))}`, [], ["turn.return", "lesson.back", "more"]],
  Code: [example("ten", { mode: "code" }), [], ["program.run", "more"]],
  "a pack that is won": [
    `#${encode_pack(PACK)}`,
    ["direction.L", "direction.R", "direction.R", "direction.R"],
    ["more"],
  ],
  "Code with a run": [codeLink(sampleFile("curling-model.js"), { drawing: "#.S##G" }), ["program.run"], ["more"]],
  "Code with its source put away": [
    codeLink(sampleFile("curling-model.js"), { drawing: "#.S##G" }),
    ["program.run", "panel.source"],
    ["more"],
  ],
  "the menu": ["", ["more"], ["boards.new", "help.title"]],
  "the Open dialog": ["", ["open", "open.import"], ["close", "open.boards"]],
  "the Share dialog": ["", ["share.title", "share.as.picture"], ["close", "export.gif"]],
};

for (const [locale, words] of Object.entries({ en, "zh-CN": zh })) {
  test.describe(`in ${locale}`, () => {
    test.use({ locale, reducedMotion: "reduce", viewport: { width: 360, height: 640 } });

    for (const [name, [link, presses, needed]] of Object.entries(SCREENS)) {
      test(`${name} has every control in view and on top, in every window`, async ({ app, page }) => {
        test.slow();
        await app.open(link);
        await app.settled();
        await app.click(...presses.map((key) => words[key]));
        await expect(app.status).toHaveAttribute("aria-busy", "false");
        const wordings = needed.map((key) => [words[key], words[`${key}.short`] ?? words[key]]);
        // What is transparent is laid out and can be hit, but costs no painting.
        await page.addStyleTag({ content: "body, dialog, ::backdrop { opacity: 0 }" });
        const faults = [];
        for (const [width, height] of SIZES) {
          await page.setViewportSize({ width, height });
          const found = await page.evaluate(faultsOfLayout, wordings);
          faults.push(...found.map((fault) => `${width}×${height}: ${fault}`));
        }
        expect(faults).toEqual([]);
      });
    }
  });
}
