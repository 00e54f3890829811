// The page's line to the referee, which runs in a worker.

const SERVICE_WORKER_PATIENCE = 3000;

/** Keeps the page for use offline. Resolves once it is in charge, so that nothing loads twice. */
async function goOffline() {
  const workers = navigator.serviceWorker;
  if (!workers) return;
  const inCharge = new Promise((resolve) => {
    if (workers.controller) resolve(undefined);
    workers.addEventListener("controllerchange", resolve);
    workers.register("service-worker.js").catch(resolve);
    setTimeout(resolve, SERVICE_WORKER_PATIENCE);
  });
  await inCharge;
}

/** On a slow line the runtime arrives before the service worker does, which must then fetch it. */
async function keepRuntime() {
  const { active } = await navigator.serviceWorker.ready;
  const { port1, port2 } = new MessageChannel();
  active?.postMessage("keep", [port2]);
  return new Promise((resolve) => {
    port1.onmessage = ({ data }) => resolve(data);
  });
}

export class Engine {
  /** From 0 to 1. */
  progress = 0;
  ready = false;
  /** All that it needs is stored, so it would start offline. */
  kept = false;
  failure = "";
  /** @type {{resolve: (answer: Tree) => void, reject: (error: Error) => void}[]} */
  #waiting = [];
  #worker;

  /**
   * @param {Setup["downloads"]} downloads
   * @param {() => void} onChange
   */
  constructor(downloads, onChange) {
    this.#worker = goOffline().then(() => {
      const worker = new Worker("worker.js", { type: "module" });
      worker.postMessage(downloads);
      worker.onerror = (event) => {
        this.failure = event.message || "its script did not load";
        onChange();
      };
      worker.onmessage = async ({ data }) => {
        if ("answer" in data) return this.#waiting.shift()?.resolve(JSON.parse(data.answer));
        if ("fault" in data) return this.#waiting.shift()?.reject(new Error(data.fault));
        Object.assign(this, data);
        onChange();
        if (!data.ready || !navigator.serviceWorker) return;
        this.kept = await keepRuntime();
        onChange();
      };
      return worker;
    });
  }

  /**
   * Call a method of `FormService`. Calls are answered in order, once the engine is ready.
   * @param {Tree[]} request
   * @returns {Promise<Tree>}
   */
  async call(...request) {
    const message = JSON.stringify(request);
    const worker = await this.#worker;
    return new Promise((resolve, reject) => {
      this.#waiting.push({ resolve, reject });
      worker.postMessage(message);
    });
  }
}
