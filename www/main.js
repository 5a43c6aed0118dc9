// Wires the model, the canvases, the inputs and the panels together, and draws once a frame.
import { Engine } from "./engine/client.js";
import { chooseLanguage, t } from "./i18n/index.js";
import { listenToKeys } from "./input/keys.js";
import { listenToTransfers } from "./input/transfer.js";
import { App } from "./model/app.js";
import { Keeper } from "./model/keeper.js";
import { Shelf } from "./model/storage.js";
import { boardArea } from "./ui/board-area.js";
import { checkDialog } from "./ui/check.js";
import { el, refresh } from "./ui/dom.js";
import { exportDialog } from "./ui/export.js";
import { header } from "./ui/header.js";
import { helpDialog } from "./ui/help.js";
import { importDialog } from "./ui/import.js";
import { draftsDialog } from "./ui/library.js";
import { newPuzzleDialog } from "./ui/new-puzzle.js";
import { noticeArea, notify, report } from "./ui/notices.js";
import { workOffline } from "./ui/offline.js";
import { playbackBar } from "./ui/playback.js";
import { resultPanel } from "./ui/result.js";
import { toolsPanel } from "./ui/tools.js";

/** After a long pause, as in a hidden tab, playback goes on from where it was. */
const LONGEST_FRAME_SECONDS = 0.1;

const isEmbedded = new URLSearchParams(location.search).has("embed");
const notStarted = /** @type {HTMLElement} */ (document.getElementById("not-started"));
notStarted.hidden = true;

const shelf = new Shelf(
  () => localStorage,
  (trouble) => notify(t(trouble)),
);
chooseLanguage([shelf.language(), ...navigator.languages]);
const app = new App({ search: new Engine(), quick: new Engine() }, shelf, report);
const keeper = new Keeper(app, (fragment) =>
  history.replaceState(null, "", fragment ? `#${fragment}` : location.pathname),
);

const importer = importDialog(app, keeper);
const dialogs = {
  import: importer,
  export: exportDialog(app),
  newPuzzle: newPuzzleDialog(app, keeper),
  check: checkDialog(app),
  drafts: draftsDialog(app, keeper),
  help: helpDialog(),
};
const board = boardArea(app, importer.open);
const page = el(
  "div",
  { class: () => `page ${app.mode}${isEmbedded ? " embedded" : ""}` },
  header(app, dialogs),
  el("main", {}, board.element, playbackBar(app), resultPanel(app, dialogs.check.open), toolsPanel(app)),
  noticeArea,
);

let isFrameDue = false;
/** @type {number | null} */
let lastFrame = null;

/** @param {number} now */
function frame(now) {
  const { timeline } = app;
  timeline.tick(Math.min(LONGEST_FRAME_SECONDS, (now - (lastFrame ?? now)) / 1000));
  isFrameDue = false;
  app.watch.follow();
  if (!isEmbedded) keeper.follow();
  refresh();
  board.draw();
  lastFrame = timeline.isMoving ? now : null;
  if (timeline.isMoving) app.changed();
}

try {
  await app.engines.quick.call("ready", []);
  await keeper.restore(location.hash.slice(1), isEmbedded ? [] : shelf.drafts());
  app.changed = () => {
    if (!isFrameDue) requestAnimationFrame(frame);
    isFrameDue = true;
  };
  refresh();
  document.body.append(page, ...Object.values(dialogs).map((dialog) => dialog.element));
  app.changed();
} catch (error) {
  notStarted.hidden = false;
  throw error;
}

// Handlers change state and leave the drawing to the next frame.
for (const type of ["click", "input", "change", "focusin", "focusout"])
  document.addEventListener(type, () => app.changed());
addEventListener("hashchange", () => location.hash && keeper.openLink(location.hash));
listenToKeys(app, board.camera, { ...board.keyActions, showHelp: dialogs.help.open });
if (isEmbedded) {
  app.lock();
} else {
  listenToTransfers(importer.receive);
  document.addEventListener("visibilitychange", () => document.hidden && keeper.flush());
  // Without a service worker, as on a plain http address, the page only lacks its offline copy.
  workOffline(() => keeper.flush()).catch(() => {});
}
