// Serves one whole build from a cache. The build fills in its digest and its files.

const BUILD = "{{digest}}";
const FILES = "{{files}}".split(" ");

// TypeScript cannot know a page's globals and a service worker's at once.
const worker = /** @type {ServiceWorkerScope} */ (/** @type {unknown} */ (self));

/**
 * @typedef {Event & { request: Request, waitUntil: (work: Promise<unknown>) => void,
 *   respondWith: (response: Promise<Response>) => void }} WorkerEvent
 * @typedef {object} ServiceWorkerScope
 * @property {(type: string, listener: (event: WorkerEvent) => void) => void} addEventListener
 * @property {{ claim: () => Promise<void>, matchAll: (options: object) => Promise<{ url: string }[]> }} clients
 * @property {{ scope: string }} registration
 * @property {() => Promise<void>} skipWaiting
 */

const { scope } = worker.registration;
// Other copies of the arcade may share the origin.
const CACHE_PREFIX = `pelihalli ${scope} `;
const CACHE = CACHE_PREFIX + BUILD;

/** @returns {Promise<void>} */
async function install() {
  const cache = await caches.open(CACHE);
  await cache.addAll(FILES.map((file) => new Request(file, { cache: "no-cache" })));
}

/** @returns {Promise<void>} */
async function activate() {
  const stale = (await caches.keys()).filter((name) => name.startsWith(CACHE_PREFIX) && name !== CACHE);
  await Promise.all(stale.map((name) => caches.delete(name)));
  await worker.clients.claim();
}

/**
 * Activates this build, unless another tab has the arcade open: that tab's workers would get this build's files.
 *
 * @returns {Promise<void>}
 */
async function takeOver() {
  const tabs = await worker.clients.matchAll({ type: "window", includeUncontrolled: true });
  if (tabs.filter((tab) => tab.url.startsWith(scope)).length <= 1) await worker.skipWaiting();
}

/**
 * @param {Request} request
 * @returns {Promise<Response>}
 */
async function answer(request) {
  const [address] = request.url.split(/[?#]/);
  const kept = await caches.match(address === scope ? "index.html" : address, { cacheName: CACHE });
  // The response is copied, since a server may have redirected index.html and browsers refuse that for a cached page.
  return kept ? new Response(kept.body, kept) : fetch(request);
}

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(activate()));
worker.addEventListener("message", (event) => event.waitUntil(takeOver()));
worker.addEventListener("fetch", (event) => event.respondWith(answer(event.request)));
