// One open draft: edits go to storage at once, and to the referee as fast as it can take them.

import { loadDraft, put, rename, saveDraft, today, unmergedFiles, valueAt } from "./drafts.js";
import { stillNeeded } from "./heading.js";

const DOUBLE_TAP = 400;

/** @implements {Editor} */
export class Session {
  /** @type {Review | undefined} */
  review;
  /** @type {HandOver | undefined} */
  file;
  fault = "";
  busy = false;
  /** The player has asked for the finished file. */
  handingOver = false;
  /** After an entry goes, taps wait: positions are out of date, and a double tap would take two. */
  #shiftedAt = -Infinity;
  /** @type {Tree[]} */
  #past = [];
  #edits = 0;
  /** @type {Map<string, string | undefined>} */
  #memos = new Map();
  /** @type {Map<string, string>} */
  #refusals = new Map();

  /**
   * @param {Draft} draft
   * @param {import("./engine.js").Engine} engine
   * @param {() => void} redraw
   */
  constructor(draft, engine, redraw) {
    this.draft = draft;
    this.engine = engine;
    this.redraw = redraw;
  }

  /** @param {Path} path */
  get = (path) => valueAt(this.draft.data, path);

  /** @type {Editor["set"]} */
  set(path, value) {
    const { draft } = this;
    if (performance.now() - this.#shiftedAt < DOUBLE_TAP) return;
    const old = this.get(path);
    this.#past.push(structuredClone(draft.data));
    if (value === undefined && typeof old === "object" && typeof path.at(-1) === "number") {
      this.#shiftedAt = performance.now();
      draft.setAside = [];
    }
    put(draft.data, path, value);
    if (path.length > 1 && path.at(-1) === "name" && old && value) {
      rename(this.get(path[0] === "gangs" ? path.slice(0, 2) : ["fighters"]), old, value);
    }
    if (value !== undefined) this.#refusals.clear();
    this.#edited();
  }

  get canUndo() {
    return this.#past.length > 0;
  }

  undo() {
    this.draft.data = this.#past.pop() ?? this.draft.data;
    this.draft.setAside = [];
    this.#edited();
  }

  #edited() {
    // Later drafts must not build on a file that no longer says what this one does.
    this.draft.file = undefined;
    saveDraft(this.draft);
    this.consult();
  }

  /** @param {Path} path */
  refusal = (path) => this.#refusals.get(path.join("/"));

  /** @param {string} key */
  memo = (key) => this.#memos.get(key);

  /** @type {Editor["remember"]} */
  remember(key, value) {
    this.#memos.set(key, value);
    this.redraw();
  }

  /** Take up what another tab has written. */
  reload() {
    const stored = loadDraft(this.draft.id);
    if (!stored || JSON.stringify(stored.data) === JSON.stringify(this.draft.data)) return;
    this.draft = stored;
    this.consult();
  }

  async consult() {
    this.#edits += 1;
    if (this.busy) return this.redraw();
    this.busy = true;
    this.redraw();
    try {
      // An answer to a draft that has changed meanwhile is thrown away.
      while (!(await this.#settle(this.#edits)));
      this.fault = "";
    } catch (error) {
      this.fault = String(error);
    }
    this.busy = false;
    this.redraw();
  }

  /** @param {number} edits */
  async #settle(edits) {
    const { draft } = this;
    if (stillNeeded(draft)) {
      this.review = this.file = undefined;
      return true;
    }
    const request = () => [draft.kind, draft.data, unmergedFiles(draft), today()];
    /** @type {Review} */
    const review = await this.engine.call("review", ...request());
    if (edits !== this.#edits) return false;
    const [refused] = review.refused ?? [];
    if (refused) return this.#takeBack(refused);
    if (this.#setAside(review)) return false;
    this.review = review;
    /** @type {HandOver | undefined} */
    const file = this.handingOver ? await this.engine.call("hand_over", ...request()) : undefined;
    if (edits !== this.#edits) return false;
    this.file = file;
    if (file && !file.problems.length) draft.file = { path: file.path, text: file.text };
    if (file) saveDraft(draft);
    return true;
  }

  /**
   * Put by what no longer applies, and bring back what is asked for again. True if any came back.
   * @param {Review} review
   */
  #setAside({ drop, asked }) {
    const { draft } = this;
    const wanted = (/** @type {Path} */ path) =>
      asked.some((one) => path.every((step, n) => one[n] === step));
    const aside = draft.setAside ?? [];
    const back = aside.filter(({ path }) => wanted(path));
    draft.setAside = aside.filter((one) => !back.includes(one));
    for (const path of drop) {
      draft.setAside.push({ path, value: this.get(path) });
      put(draft.data, path, undefined);
    }
    for (const { path, value } of back) put(draft.data, path, this.get(path) ?? value);
    if (back.length || drop.length) saveDraft(draft);
    return back.length > 0;
  }

  /** @param {{path: Path, message: string}} refused */
  #takeBack({ path, message }) {
    // The fault may be in one part of what a single field holds.
    const written = path.slice(0, path.findLastIndex((step) => typeof step === "string") + 1);
    const field = this.get(written) === undefined ? written.slice(0, -1) : written;
    if (!field.length || this.get(field) === undefined) throw new Error(message);
    put(this.draft.data, field, undefined);
    this.#refusals.set(field.join("/"), message);
    saveDraft(this.draft);
    return false;
  }
}
