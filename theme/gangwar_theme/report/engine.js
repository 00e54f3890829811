// The page's line to the referee, which runs in a worker.

import { inCharge, ready as stored } from "../assets/gangwar/offline.js";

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
    stored.then(() => {
      this.kept = true;
      onChange();
    });
    // With the service worker in charge, nothing is fetched twice.
    this.#worker = inCharge.then(() => {
      const worker = new Worker("worker.js", { type: "module" });
      worker.postMessage(downloads);
      worker.onerror = (event) => {
        this.failure = event.message || "its script did not load";
        onChange();
      };
      worker.onmessage = ({ data }) => {
        if ("answer" in data) return this.#waiting.shift()?.resolve(JSON.parse(data.answer));
        if ("fault" in data) return this.#waiting.shift()?.reject(new Error(data.fault));
        Object.assign(this, data);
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
