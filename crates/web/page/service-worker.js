// Serves one release as a whole from a cache. `offline.js` is the other half.

/** The build puts in the release's digest, and each file's by its name. @type {{ digest: string, files: Record<string, string> }} */
const RELEASE = { digest: "", files: {} };

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const { scope } = worker.registration;
/** Copies in other folders of this host have caches of their own. */
const [FAMILY, CACHE] = [`minesnake ${scope} `, `minesnake ${scope} ${RELEASE.digest}`];

/** Some hosts redirect a request for `index.html` to its folder. @param {string} url */
function asCached(url) {
  return url.replace(/(index\.html)?([?#].*)?$/, "");
}

worker.addEventListener("install", (event) => {
  // While a host is being updated some digest is wrong, and then nothing is kept.
  const requests = Object.entries(RELEASE.files).map(([name, integrity]) => new Request(asCached(scope + name), { integrity, cache: "no-cache" }));
  event.waitUntil(caches.open(CACHE).then((cache) => cache.addAll(requests)));
});

worker.addEventListener("activate", (event) => {
  const outdated = caches.keys().then((names) => names.filter((name) => name.startsWith(FAMILY) && name !== CACHE));
  event.waitUntil(outdated.then((names) => Promise.all([worker.clients.claim(), ...names.map((name) => caches.delete(name))])));
});

worker.addEventListener("fetch", (event) => {
  event.respondWith(caches.match(asCached(event.request.url), { cacheName: CACHE, ignoreVary: true }).then((kept) => kept ?? fetch(event.request)));
});

// A starting page asks. Any other open tab still needs the files of its own release.
worker.addEventListener("message", (event) => {
  const tabs = worker.clients.matchAll({ includeUncontrolled: true }).then((all) => all.filter(({ url }) => asCached(url) === scope));
  event.waitUntil(tabs.then(({ length }) => (length > 1 ? event.source?.postMessage("not yet") : worker.skipWaiting())));
});
