// Wires the engine, the model and the page to the browser.
import { effect } from "@preact/signals-core";
import { loadEngine } from "./engine/index.js";
import { connectAddressBar, readEntry } from "./host/address-bar.js";
import { askToPersist, followBrowser } from "./host/browser.js";
import { workOffline } from "./host/offline.js";
import { chooseLanguage, language } from "./i18n/index.js";
import { startModel } from "./model/index.js";
import { MemoryStorage } from "./model/storage/memory.js";
import { mount } from "./ui/index.jsx";

const isEmbedded = new URLSearchParams(location.search).has("embed");
const notStarted = /** @type {HTMLElement} */ (document.getElementById("not-started"));
const root = /** @type {HTMLElement} */ (document.getElementById("curlmaze"));

async function start() {
  // These addresses are taken from the bundle, in app/.
  const engine = await loadEngine({
    core: new URL("../pkg/core/curlmaze_bg.wasm", import.meta.url),
    whole: new URL("../pkg/curlmaze_bg.wasm", import.meta.url),
    worker: new URL("worker.js", import.meta.url),
  });
  const memory = isEmbedded ? new MemoryStorage() : null;
  const model = startModel({
    engine,
    storage: () => memory ?? localStorage,
    addressBar: isEmbedded ? { read: readEntry, write() {} } : connectAddressBar(),
    page: location.origin + location.pathname,
    onSaved: askToPersist,
  });
  followBrowser(model);
  await chooseLanguage([model.shelf.language(), ...navigator.languages]).catch(() =>
    model.notices.tell(["language.failed"]),
  );
  effect(() => {
    document.documentElement.lang = language();
  });
  if (isEmbedded) {
    effect(() => {
      const doc = model.workspace.document;
      if (doc.mode === "code") doc.setMode("edit");
      doc.answer.reveal();
    });
  }
  notStarted.hidden = true;
  root.hidden = false;
  mount(root, model, { isEmbedded, inputFrom: document });
  // Without a service worker, as on a plain http address, the page only lacks its offline copy.
  if (!isEmbedded) workOffline(model.notices).catch(() => {});
}

// host/boot.js has looked the browser over, and explains whatever stops the page.
if (!document.documentElement.dataset.fault) {
  start().catch((error) => {
    root.hidden = true;
    dispatchEvent(new Event("curlmaze-failed"));
    console.error(error);
  });
}
