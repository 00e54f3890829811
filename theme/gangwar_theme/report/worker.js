// Runs the project's own Python engine, off the page's thread.

/** The share of the progress bar that is downloading; the rest is starting Python. */
const DOWNLOADING = 0.6;
/** Pyodide never gives up on a WebAssembly module that will not start. */
const LONGEST_START = 90_000;
const START = `
import gc, importlib, pickle
importlib.invalidate_caches()
from gangwar.form.desk import Desk
with open("/engine/archive.pickle", "rb") as archive:
    desk = Desk(pickle.load(archive))
gc.freeze()
desk.call
`;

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

/** @type {(downloads: Setup["downloads"]) => Promise<(request: string) => string>} */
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
  // Pyodide fetches its own files again, by then from the cache.
  const [campaign, ...files] = await Promise.all([
    download("campaign.zip"),
    ...names.map((name) => download(name, count)),
  ]);
  const wasm = files[names.findIndex((name) => name.endsWith(".wasm"))];
  if (!wasm || !WebAssembly.validate(wasm)) throw new Error("This browser cannot run its Python.");
  const { loadPyodide } = await import(`./${names.find((name) => name.endsWith("/pyodide.mjs"))}`);
  const python = await Promise.race([
    loadPyodide({ env: { PYTHONPATH: "/engine" } }),
    new Promise((_, reject) =>
      setTimeout(reject, LONGEST_START, new Error("Python did not start.")),
    ),
  ]);
  postMessage({ progress: 0.8 });
  for (const archive of [campaign, ...files.filter((_, n) => names[n]?.endsWith(".whl"))]) {
    python.unpackArchive(archive, "zip", { extractDir: "/engine" });
  }
  return python.runPython(START);
}

/** @type {Promise<(request: string) => string> | undefined} */
let desk;

self.onmessage = async ({ data }) => {
  if (!desk) {
    desk = start(data);
    desk.then(
      () => postMessage({ progress: 1, ready: true }),
      (error) => postMessage({ failure: String(error) }),
    );
    return;
  }
  try {
    postMessage({ answer: (await desk)(data) });
  } catch (error) {
    postMessage({ fault: String(error) });
  }
};
