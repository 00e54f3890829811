// Runs the project's own Python engine, off the page's thread.

/** @typedef {{call: (request: string, offline?: boolean) => string, rest: () => void}} Referee `Engine`, in start.py. */

/** The share of the progress bar that is downloading; the rest is starting Python. */
const DOWNLOADING = 0.6;
/** Pyodide never gives up on a WebAssembly module that will not start. */
const LONGEST_START = 90_000;
/** A call that comes sooner than this after an answer belongs to the same tap. */
const LULL = 10;
/** What the engine and its libraries use of the standard library, and are slow to import. */
const LIBRARY = `base64, copy, dataclasses, datetime, decimal, difflib, encodings.cp437,
  fractions, graphlib, hashlib, html, importlib.abc, importlib.metadata, importlib.resources,
  inspect, json, pathlib, pkgutil, secrets, typing, unicodedata,
  urllib.parse, uuid, zipfile, zoneinfo`.replace(/\s+/g, " ");

/** What one start leaves for the next. It is kept with the runtime, and goes when that changes. */
function keepsakes(/** @type {string} */ runtime) {
  const home = new URL("./", location.href).href;
  const cache = () => caches.open(`${home} ${runtime}`);
  const address = (/** @type {string} */ name) => `${home}${runtime}/${name}`;
  return {
    async get(/** @type {string} */ name) {
      const kept = await (await cache()).match(address(name));
      return kept && new Uint8Array(await kept.arrayBuffer());
    },
    async put(/** @type {string} */ name, /** @type {BodyInit} */ bytes) {
      await (await cache()).put(address(name), new Response(bytes));
    },
    async drop(/** @type {string} */ name) {
      await (await cache()).delete(address(name));
    },
  };
}

/** Keepsakes only save time, so having none, or no storage at all, is no fault. */
const shrug = () => undefined;

/**
 * Python with the standard library imported, from a snapshot of its memory if there is one.
 * @type {(runtime: string, kept: ReturnType<typeof keepsakes>, fetchAll: () => Promise<void>) => Promise<Tree>}
 */
async function python(runtime, kept, fetchAll) {
  const { loadPyodide } = await import(`./${runtime}/pyodide.mjs`);
  const load = (/** @type {Props} */ options) =>
    Promise.race([
      loadPyodide(options),
      new Promise((_, reject) =>
        setTimeout(reject, LONGEST_START, new Error("Python did not start.")),
      ),
    ]);
  const snapshot = await kept.get("snapshot").catch(shrug);
  const resumed = snapshot && (await load({ _loadSnapshot: snapshot }).catch(shrug));
  if (resumed) return resumed;
  await fetchAll();
  const fresh = await load({ _makeSnapshot: true });
  fresh.runPython(`import ${LIBRARY}`);
  // Snapshots are Pyodide's private API, which the pinned version has.
  kept.put("snapshot", fresh.makeMemorySnapshot()).catch(shrug);
  return fresh;
}

/** @type {(address: string, onBytes?: (count: number) => void) => Promise<Uint8Array<ArrayBuffer>>} */
async function download(address, onBytes) {
  const response = await fetch(address);
  if (!response.ok || !response.body) throw new Error(`${address} could not be fetched`);
  const counted = new TransformStream({
    transform(chunk, stream) {
      onBytes?.(chunk.length);
      stream.enqueue(chunk);
    },
  });
  return new Uint8Array(await new Response(response.body.pipeThrough(counted)).arrayBuffer());
}

/** @type {(downloads: Setup["downloads"]) => Promise<Referee>} */
async function start(downloads) {
  const names = Object.keys(downloads);
  const total = Object.values(downloads).reduce((sum, size) => sum + size, 0);
  let [done, shown] = [0, 0];
  const count = (/** @type {number} */ bytes) => {
    done += bytes;
    if (done - shown < total / 50) return;
    shown = done;
    postMessage({ progress: (DOWNLOADING * done) / total });
  };
  const isWheel = (/** @type {string} */ name) => name.endsWith(".whl");
  // For the sake of the progress bar. Pyodide fetches its own files again, by then from the cache.
  const fetchAll = async () => {
    const own = names.filter((name) => !isWheel(name));
    const files = await Promise.all(own.map((name) => download(name, count)));
    const wasm = files[own.findIndex((name) => name.endsWith(".wasm"))];
    if (!wasm || !WebAssembly.validate(wasm))
      throw new Error("This browser cannot run its Python.");
  };
  const [runtime = ""] = names[0]?.split("/") ?? [];
  const kept = keepsakes(runtime);
  const [pyodide, bytecode, script, ...archives] = await Promise.all([
    python(runtime, kept, fetchAll),
    kept.get("compiled").catch(shrug),
    download("start.py"),
    download("campaign.zip"),
    ...names.filter(isWheel).map((name) => download(name, count)),
  ]);
  postMessage({ progress: 0.8 });
  pyodide.runPython(new TextDecoder().decode(script));
  try {
    const engine = pyodide.globals.get("Engine")(archives, bytecode);
    const compiled = engine.bytecode();
    if (compiled) kept.put("compiled", compiled.toJs()).catch(shrug);
    return engine;
  } catch (error) {
    // If a keepsake was at fault, a reload will do without it.
    await Promise.all(["snapshot", "compiled"].map(kept.drop)).catch(shrug);
    throw error;
  }
}

/** @type {Promise<Referee> | undefined} */
let service;

/** The older part of the campaign comes in pieces, which the service asks for when it must. */
async function answer(/** @type {string} */ request) {
  const { call } = await /** @type {NonNullable<typeof service>} */ (service);
  for (;;) {
    const reply = call(request);
    if (!reply.startsWith('{"wanted":')) return { answer: reply };
    /** @type {string[]} */
    const addresses = JSON.parse(reply).wanted;
    const pieces = await Promise.all(addresses.map((address) => download(address))).catch(shrug);
    if (!pieces) return { answer: call(request, true) };
    for (const piece of pieces) call(JSON.stringify(["receive", new TextDecoder().decode(piece)]));
  }
}

/** The page matches answers to calls by their order. */
let queue = Promise.resolve();
let resting = 0;

self.onmessage = ({ data }) => {
  if (!service) {
    service = start(data);
    service.then(
      () => postMessage({ progress: 1, ready: true }),
      (error) => postMessage({ failure: String(error) }),
    );
    return;
  }
  queue = queue
    .then(() => answer(data))
    .catch((error) => ({ fault: String(error) }))
    .then((reply) => {
      postMessage(reply);
      clearTimeout(resting);
      resting = setTimeout(() => service?.then((engine) => engine.rest(), shrug), LULL);
    });
};
