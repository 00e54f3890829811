// Keeps the site working offline. The build puts `self.release` above this line.

const scope = /** @type {Tree} */ (self);
/** @type {{version: string, files: string[], runtime: string, heavy: string[], absent: string}} */
const release = scope.release;
const HOME = new URL("./", location.href).href;
const FORM = `${HOME}report/`;
const AHEAD = new Set(release.files.map((file) => HOME + file));

/** The pages and the form, all from one build or not at all. */
const RELEASE_CACHE = `${HOME} ${release.version}`;
/** Whatever else has been fetched. */
const SEEN_CACHE = `${HOME} seen`;
/** The form keeps its snapshots in here too. */
const RUNTIME_CACHE = `${FORM} ${release.runtime}`;
const MOST_SEEN = 400;

/** A basement's signal is more often feeble than absent. These are to answer, and to finish. */
const [PATIENCE, LONGEST_DOWNLOAD] = [5000, 60_000];

/** Pages that came from a cache. They take the rest from it too, and so wait only once. */
const behind = new Set();

// The first worker takes charge at once. A later one waits until it has all that it replaces.
scope.oninstall = (/** @type {Tree} */ event) => {
  const stocked = scope.registration.active ? keepRelease() : Promise.resolve();
  event.waitUntil(stocked.then(() => scope.skipWaiting()));
};

scope.onactivate = (/** @type {Tree} */ event) => event.waitUntil(scope.clients.claim());

scope.onfetch = (/** @type {Tree} */ event) => {
  const address = event.request.url.replace(/(index\.html)?([?#].*)?$/, "");
  if (event.request.method !== "GET" || !address.startsWith(HOME)) return;
  const lasting = address.startsWith(FORM + release.runtime);
  event.respondWith(lasting ? forGood(address) : freshOrKept(event, address));
};

/** A page asks whether it is an old copy, or for everything to be kept. Each gets a yes or no. */
scope.onmessage = (/** @type {Tree} */ event) => {
  const answer = event.data === "behind" ? behind.has(event.source.id) : keepAll();
  const told = Promise.resolve(answer).catch(() => false);
  event.waitUntil(told.then((yes) => event.ports[0].postMessage(yes)));
};

/** It takes up where it left off, so a slow line gets there over several pages. */
async function keepAll() {
  await scope.clients.claim();
  await keepRelease();
  const runtime = await caches.open(RUNTIME_CACHE);
  for (const address of release.heavy.map((file) => HOME + file)) {
    await forGood(address);
    await storing.get(address);
    if (!(await runtime.match(address))) return false;
  }
  if (!scope.registration.installing && !scope.registration.waiting) await sweep();
  return true;
}

/** @type {Promise<void> | undefined} */
let stocking;

function keepRelease() {
  const stock = async (/** @type {Cache} */ cache) => {
    if (await cache.match(HOME)) return;
    await cache.addAll([...AHEAD].map((address) => new Request(address, { cache: "no-cache" })));
  };
  stocking ??= caches
    .open(RELEASE_CACHE)
    .then(stock)
    .finally(() => {
      stocking = undefined;
    });
  return stocking;
}

/** Other campaigns may share the host, and its caches. */
async function sweep() {
  for (const name of await caches.keys()) {
    const ours = name.startsWith(`${HOME} `) || name.startsWith(`${FORM} `);
    if (ours && ![RELEASE_CACHE, SEEN_CACHE, RUNTIME_CACHE].includes(name)) {
      await caches.delete(name);
    }
  }
}

/** @type {Map<string, Promise<unknown>>} */
const storing = new Map();

/** The form's runtime never changes under one address, and is too big to fetch twice. */
function forGood(/** @type {string} */ address) {
  const found = Promise.resolve(storing.get(address)).then(async () => {
    const cache = await caches.open(RUNTIME_CACHE);
    const kept = await cache.match(address);
    if (kept) return { response: kept };
    const response = await fetch(address);
    return { response, stored: response.ok ? cache.put(address, response.clone()) : undefined };
  });
  // A full disk costs the offline copy, and not the page.
  storing.set(address, found.then(({ stored }) => stored).catch(console.warn));
  return found.then(({ response }) => response);
}

/** @type {(address: string) => Promise<Response | undefined>} */
const copyOf = async (address) =>
  (await caches.match(address, { cacheName: RELEASE_CACHE })) ?? caches.match(address);

/** The campaign moves on, so the network comes first for as long as it answers. */
async function freshOrKept(/** @type {Tree} */ event, /** @type {string} */ address) {
  const opening = event.request.mode === "navigate";
  const kept = await copyOf(address);
  const fallBack = (/** @type {Response} */ copy) => {
    if (event.resultingClientId) behind.add(event.resultingClientId);
    return copy;
  };
  if (kept && !opening && behind.has(event.clientId)) return fallBack(kept);
  try {
    const response = await (kept ? promptly : fetch)(event.request, { cache: "no-cache" });
    if (response.status === 200 && !AHEAD.has(address)) {
      event.waitUntil(remember(address, response.clone()).catch(console.warn));
    }
    const gone = response.status === 404 && opening && !AHEAD.has(address);
    return kept && response.status >= 400 && !gone ? fallBack(kept) : response;
  } catch {
    if (kept) return fallBack(kept);
    const apology = opening && (await absent());
    return apology ? fallBack(apology) : Response.error();
  }
}

/** A response that has arrived whole. @type {(request: Request, init: RequestInit) => Promise<Response>} */
async function promptly(request, init) {
  const control = new AbortController();
  const within = (/** @type {number} */ time) => setTimeout(() => control.abort(), time);
  let timer = within(PATIENCE);
  const response = await fetch(request, { ...init, signal: control.signal });
  clearTimeout(timer);
  timer = within(LONGEST_DOWNLOAD);
  await response.clone().blob();
  clearTimeout(timer);
  return response;
}

async function remember(/** @type {string} */ address, /** @type {Response} */ response) {
  const cache = await caches.open(SEEN_CACHE);
  await cache.put(address, response);
  for (const oldest of (await cache.keys()).slice(0, -MOST_SEEN)) await cache.delete(oldest);
}

/** Stands in for a page that is not kept, at that page's address, so that a reload tries again. */
async function absent() {
  const page = await copyOf(HOME + release.absent);
  const html = (await page?.text())?.replace("<head>", `<head><base href="${page?.url}">`);
  return html && new Response(html, { headers: { "Content-Type": "text/html" } });
}
