// A page's line to the service worker. Every page loads this, and the form imports it.

const HOME = new URL("../../", import.meta.url).href;
const PATIENCE = 3000;
// Under `mkdocs serve`, a worker would outlive the server and answer for the next on its port.
const workers = "livereload" in window ? undefined : navigator.serviceWorker;

async function register(/** @type {ServiceWorkerContainer} */ workers) {
  const found = await workers.getRegistration(`${HOME}report/`);
  // Registering again would queue behind the browser's check for a new one, on however bad a line.
  if (found?.active?.scriptURL === `${HOME}service-worker.js`) return found;
  // The form had a worker of its own in 0.1.0, whose narrower scope would win.
  if (found?.scope === `${HOME}report/`) await found.unregister();
  return workers.register(`${HOME}service-worker.js`);
}

/** The worker's registration, or nothing in a browser that allows no worker. */
const registered = Promise.resolve(workers && register(workers)).catch(() => undefined);

/** @type {(question: "keep" | "behind") => Promise<boolean>} */
async function ask(question) {
  const worker = (await registered)?.active;
  if (!worker) return false;
  const { port1, port2 } = new MessageChannel();
  worker.postMessage(question, [port2]);
  return new Promise((resolve) => {
    port1.onmessage = ({ data }) => resolve(data);
  });
}

/** Resolves once the worker sees this page's requests, or is not worth waiting for. */
export const inCharge = new Promise((resolve) => {
  if (workers?.controller) resolve(undefined);
  workers?.addEventListener("controllerchange", resolve);
  registered.then((registration) => setTimeout(resolve, registration ? PATIENCE : 0));
});

/** Resolves once the pages and the form are all stored, so that they would open offline. */
export const ready = new Promise((resolve) => {
  const keep = async () => (await ask("keep")) && resolve(true);
  workers?.addEventListener("controllerchange", keep);
  addEventListener("online", keep);
  keep();
});

const status = document.getElementById("offline-status");
registered.then((registration) => registration && status?.append("Not yet ready to work offline."));
ready.then(() => status?.replaceChildren("Ready to work offline."));
ask("behind").then((old) => document.getElementById("old-copy")?.toggleAttribute("hidden", !old));
