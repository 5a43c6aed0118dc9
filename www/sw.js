// Keeps one whole release for offline use. A new one waits until the page asks for it, so old and
// new files never mix. The build writes the list of files, with their hashes, to pkg/release.js.
importScripts("pkg/release.js");

const worker = /** @type {ServiceWorkerGlobalScope & { RELEASE: { id: string, files: Record<string, string> } }} */ (
  /** @type {unknown} */ (self)
);
const { scope } = worker.registration;
// Several copies of the site can share an origin, each under its own path.
const PREFIX = `curlmaze ${scope} `;
const CACHE = PREFIX + worker.RELEASE.id;

async function store() {
  const files = Object.entries(worker.RELEASE.files);
  const responses = await Promise.all(files.map(([path, integrity]) => fetch(path, { integrity, cache: "no-cache" })));
  const cache = await caches.open(CACHE);
  // A fresh response forgets any redirect, which a browser would refuse for the page itself.
  await Promise.all(
    responses.map((response, index) => cache.put(files[index]?.[0] ?? "", new Response(response.body, response))),
  );
}

async function dropOthers() {
  const names = (await caches.keys()).filter((name) => name.startsWith(PREFIX) && name !== CACHE);
  await Promise.all(names.map((name) => caches.delete(name)));
  await worker.clients.claim();
}

/** @param {Request} request */
async function respond(request) {
  const address = request.url.replace(/[?#].*/, "");
  return (
    (await caches.match(address === scope ? `${scope}index.html` : address, { cacheName: CACHE })) ?? fetch(request)
  );
}

worker.addEventListener("install", (event) => event.waitUntil(store()));
worker.addEventListener("activate", (event) => event.waitUntil(dropOthers()));
worker.addEventListener("message", () => worker.skipWaiting());
worker.addEventListener(
  "fetch",
  (event) => event.request.method === "GET" && event.respondWith(respond(event.request)),
);
