// Keeps the site working offline. What to keep is listed in release.json, and not in here: a script
// that changed with each report would have to take over from the last, and Chromium can hang a page
// that is left at that moment.

/** @typedef {{version: string, files: string[], runtime: string, heavy: string[], absent: string}} Release */

const scope = /** @type {Tree} */ (self);
const HOME = new URL("./", location.href).href;
const FORM = `${HOME}report/`;
const RELEASE = `${HOME}release.json`;

/** The cache of the pages and the form, which is all from one build or is not used. */
const cacheOf = (/** @type {Release} */ { version }) => `${HOME} ${version}`;
/** The cache of the form's runtime. The form keeps its snapshots in it too. */
const runtimeCache = (/** @type {string} */ folder) => `${FORM} ${folder}`;
/** The cache of whatever else has been fetched. */
const SEEN_CACHE = `${HOME} seen`;
const MOST_SEEN = 400;

/** Milliseconds for the server to answer, and to finish. A signal is more often feeble than absent. */
const [PATIENCE, LONGEST_DOWNLOAD] = [5000, 60_000];

/** Pages that came from a cache. They take the rest from it too, and so wait only once. */
const behind = new Set();

/** The last release that is stored whole. Caches are listed in the order in which they were made. */
async function lastKept() {
  for (const cacheName of (await caches.keys()).reverse()) {
    const found = await caches.match(RELEASE, { cacheName });
    if (found) return /** @type {Release} */ (await found.json());
  }
}

let keptRelease = lastKept().catch(() => undefined);

// The first worker takes charge at once. A later one waits until it has all that it replaces.
scope.oninstall = (/** @type {Tree} */ event) => {
  const stocked = scope.registration.active ? keepRelease() : Promise.resolve();
  event.waitUntil(stocked.then(() => scope.skipWaiting()));
};

scope.onactivate = (/** @type {Tree} */ event) => event.waitUntil(scope.clients.claim());

scope.onfetch = (/** @type {Tree} */ event) => {
  const address = event.request.url.replace(/(index\.html)?([?#].*)?$/, "");
  if (event.request.method !== "GET" || !address.startsWith(HOME)) return;
  const runtime = address.slice(HOME.length).match(/^report\/(runtime-\w+)\//)?.[1];
  event.respondWith(runtime ? forGood(address, runtime) : freshOrKept(event, address));
};

/** A page asks whether it is an old copy, or for everything to be kept. Each gets a yes or no. */
scope.onmessage = (/** @type {Tree} */ event) => {
  const answer = event.data === "behind" ? behind.has(event.source.id) : keepAll();
  const told = Promise.resolve(answer).catch(() => false);
  event.waitUntil(told.then((yes) => event.ports[0].postMessage(yes)));
};

/** Stores the site for use offline. It resumes, so a slow line gets there over several pages. */
async function keepAll() {
  await scope.clients.claim();
  const release = await keepRelease();
  await keepRuntime(release);
  const { installing, waiting } = scope.registration;
  if (!installing && !waiting && release === (await keptRelease)) await sweep(release);
  return true;
}

/** @param {Release} release */
async function keepRuntime({ runtime, heavy }) {
  const cache = await caches.open(runtimeCache(runtime));
  for (const address of heavy.map((file) => HOME + file)) {
    await forGood(address, runtime);
    await storing.get(address);
    if (!(await cache.match(address))) throw new Error(`${address} was not kept.`);
  }
}

/** @type {Promise<Release> | undefined} */
let stocking;

/** The newest release that can be had, stored whole. */
function keepRelease() {
  stocking ??= stock().finally(() => {
    stocking = undefined;
  });
  return stocking;
}

async function stock() {
  const old = await keptRelease;
  const listing = await promptly(new Request(RELEASE), { cache: "no-cache" }).catch(() => {});
  /** @type {Release | undefined} */
  const release = listing?.ok ? await listing.json() : old;
  if (!release) throw new Error("There is no connection, and nothing is kept yet.");
  if (old && release.version === old.version) return old;
  // A phone that has a form which works offline must not swap it for one that does not yet.
  if (old) await keepRuntime(release);
  const cache = await caches.open(cacheOf(release));
  await cache.addAll(release.files.map((file) => new Request(HOME + file, { cache: "no-cache" })));
  await cache.put(RELEASE, Response.json(release));
  keptRelease = Promise.resolve(release);
  return release;
}

/** Deletes this site's outdated caches. Other campaigns may share the host, and keep theirs. */
async function sweep(/** @type {Release} */ release) {
  const wanted = [cacheOf(release), SEEN_CACHE, runtimeCache(release.runtime)];
  for (const name of await caches.keys()) {
    const ours = name.startsWith(`${HOME} `) || name.startsWith(`${FORM} `);
    if (ours && !stocking && !wanted.includes(name)) await caches.delete(name);
  }
}

/** @type {Map<string, Promise<unknown>>} */
const storing = new Map();

/** A file of the form's runtime, fetched only once: it is big, and never changes at one address. */
function forGood(/** @type {string} */ address, /** @type {string} */ runtime) {
  const found = Promise.resolve(storing.get(address)).then(async () => {
    const cache = await caches.open(runtimeCache(runtime));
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
async function copyOf(address) {
  const release = await keptRelease;
  const own = release && (await caches.match(address, { cacheName: cacheOf(release) }));
  return own ?? caches.match(address);
}

/** The network's response for as long as it answers, since the campaign moves on, or else a copy. */
async function freshOrKept(/** @type {Tree} */ event, /** @type {string} */ address) {
  const opening = event.request.mode === "navigate";
  const kept = await copyOf(address);
  const isKeptAhead = (await keptRelease)?.files.includes(address.slice(HOME.length));
  const fallBack = (/** @type {Response} */ copy) => {
    if (event.resultingClientId) behind.add(event.resultingClientId);
    return copy;
  };
  if (kept && !opening && behind.has(event.clientId)) return fallBack(kept);
  try {
    const response = await (kept ? promptly : fetch)(event.request, { cache: "no-cache" });
    if (response.status === 200 && !isKeptAhead && address !== RELEASE) {
      event.waitUntil(remember(address, response.clone()).catch(console.warn));
    }
    const gone = response.status === 404 && opening && !isKeptAhead;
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
  const release = await keptRelease;
  const page = release && (await copyOf(HOME + release.absent));
  const html = (await page?.text())?.replace("<head>", `<head><base href="${page?.url}">`);
  return html && new Response(html, { headers: { "Content-Type": "text/html" } });
}
