// Keeps the form working offline. The build puts `self.release` above this line.

const scope = /** @type {Tree} */ (self);
/** @type {{version: string, files: string[], runtime: string, heavy: string[]}} */
const release = scope.release;
const HOME = new URL("./", location.href).href;
const THEME = new URL("../assets/gangwar/", HOME).href;
const PAGE_CACHE = `${HOME} ${release.version}`;
const RUNTIME_CACHE = `${HOME} ${release.runtime}`;
/** A basement's signal is more often feeble than absent. */
const PATIENCE = 3000;

scope.oninstall = (/** @type {Tree} */ event) => {
  const requests = release.files.map((file) => new Request(file, { cache: "no-cache" }));
  const kept = caches.open(PAGE_CACHE).then((cache) => cache.addAll(requests));
  event.waitUntil(kept.then(() => scope.skipWaiting()));
};

scope.onactivate = (/** @type {Tree} */ event) => {
  const stale = (/** @type {string} */ name) =>
    name.startsWith(`${HOME} `) && name !== PAGE_CACHE && name !== RUNTIME_CACHE;
  const swept = caches
    .keys()
    .then((names) => Promise.all(names.filter(stale).map((name) => caches.delete(name))));
  event.waitUntil(swept.then(() => scope.clients.claim()));
};

scope.onfetch = (/** @type {Tree} */ event) => {
  const address = event.request.url.replace(/(index\.html)?([?#].*)?$/, "");
  if (address.startsWith(HOME + release.runtime)) {
    event.respondWith(forGood(address));
  } else if (address.startsWith(HOME) || address.startsWith(THEME)) {
    event.respondWith(freshOrKept(address));
  }
};

/** The page asks for the whole runtime to be kept, and is told whether it is. */
scope.onmessage = (/** @type {Tree} */ event) => {
  const keep = async (/** @type {string} */ file) => {
    await forGood(HOME + file);
    await storing.get(HOME + file);
    return caches.match(HOME + file);
  };
  const kept = Promise.all(release.heavy.map(keep)).then(
    (all) => all.every(Boolean),
    () => false,
  );
  event.waitUntil(kept.then((whole) => event.ports[0].postMessage(whole)));
};

/** @type {Map<string, Promise<void>>} */
const storing = new Map();

/** These never change under one address. */
async function forGood(/** @type {string} */ address) {
  const cache = await caches.open(RUNTIME_CACHE);
  await storing.get(address);
  const kept = await cache.match(address);
  if (kept) return kept;
  const response = await fetch(address);
  // A full disk costs the offline copy, and not the page.
  if (response.ok) storing.set(address, cache.put(address, response.clone()).catch(console.warn));
  return response;
}

let offlineUntil = 0;

/** The campaign moves on, so the network comes first for as long as it answers. */
async function freshOrKept(/** @type {string} */ address) {
  const kept = await (await caches.open(PAGE_CACHE)).match(address);
  if (!kept) return fetch(address);
  if (Date.now() < offlineUntil) return kept;
  try {
    const signal = AbortSignal.timeout(PATIENCE);
    const response = await fetch(address, { cache: "no-cache", signal });
    return response.ok ? new Response(await response.blob(), response) : kept;
  } catch {
    offlineUntil = Date.now() + 5 * PATIENCE;
    return kept;
  }
}
