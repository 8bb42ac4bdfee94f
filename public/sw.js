// The service worker: keeps one whole release, and serves it without the network.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));

// The build fills these in: the release's name, and each file's hash by its path.
const RELEASE = "";
/** @type {Record<string, string>} */
const FILES = {};

const { scope } = worker.registration;
// With the folder in the name, copies on one site leave each other's caches alone.
const PREFIX = `tictactoe ${scope} `;
const CACHE = PREFIX + RELEASE;

/**
 * Fetches one of this release's files into the cache. It fails on any other bytes.
 * @param {string} path
 * @returns {Promise<Response>}
 */
async function keep(path) {
  const response = await fetch(scope + path, { integrity: FILES[path], cache: "reload" });
  // The page has no hash, as some hosts add to it. It is this release's if it names its folder.
  if (path === "" && !(await response.clone().text()).includes(`app-${RELEASE}/`)) {
    throw new Error("The page is another release’s");
  }
  const cache = await caches.open(CACHE);
  await cache.put(scope + path, response.clone());
  return response;
}

/**
 * @param {Request} request
 * @param {string} path
 * @returns {Promise<Response>}
 */
async function respond(request, path) {
  const isOurs = path in FILES;
  // A tab that is still on the last release finds its files in that release's cache.
  const kept = await caches.match(scope + path, isOurs ? { cacheName: CACHE } : {});
  if (kept) return kept;
  return isOurs ? keep(path).catch(() => fetch(request)) : fetch(request);
}

/** @returns {Promise<string[]>} the names of this copy's caches, of every release */
const ownCaches = async () => (await caches.keys()).filter((name) => name.startsWith(PREFIX));

/** @param {string} address */
const languageIn = (address) => address.match(/app-\w+\/languages\/([^/]+)$/)?.[1];

/**
 * Fetches whatever is missing from the cache, which the browser may have cleared.
 * Of the languages, that is only those which this release or the last has been asked for.
 */
async function fill() {
  const cache = await caches.open(CACHE);
  const listed = (await ownCaches()).map(async (name) => (await caches.open(name)).keys());
  const used = (await Promise.all(listed)).flat().map(({ url }) => languageIn(url));
  const paths = Object.keys(FILES).filter((path) => !languageIn(path) || used.includes(languageIn(path)));
  await Promise.all(paths.map(async (path) => (await cache.match(scope + path)) ?? keep(path)));
}

/** Deletes this copy's earlier releases, unless another tab may still be running one. */
async function tidy() {
  const tabs = await worker.clients.matchAll({ type: "window" });
  const { installing, waiting } = worker.registration;
  if (tabs.length > 1 || installing || waiting) return;
  const stale = (await ownCaches()).filter((name) => name !== CACHE);
  await Promise.all(stale.map((name) => caches.delete(name)));
}

worker.addEventListener("install", (/** @type {RoutingEvent} */ event) => {
  event.waitUntil(fill());
  // A request that waits for this worker's word is lost if its page closes meanwhile, as a match's last move may.
  event.addRoutes?.({ condition: { requestMethod: "POST" }, source: "network" });
});

worker.addEventListener("activate", (event) => event.waitUntil(worker.clients.claim().then(tidy)));

// Only on request: a release that took over unasked would interrupt a game.
worker.addEventListener("message", () => worker.skipWaiting());

worker.addEventListener("fetch", (event) => {
  const address = event.request.url.replace(/[?#].*/s, "");
  if (event.request.method !== "GET" || !address.startsWith(scope)) return;
  // The page is kept as the folder itself, since some hosts redirect index.html there.
  const path = address.slice(scope.length).replace(/^index\.html$/, "");
  if (path in FILES || path.startsWith("app-")) event.respondWith(respond(event.request, path));
  if (path === "") event.waitUntil(fill().catch(() => {}));
});
