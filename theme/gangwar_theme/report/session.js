// One open draft: edits go to storage at once, and to the referee as fast as it can take them.

import { loadDraft, put, saveDraft, today, unmergedFiles, valueAt } from "./drafts.js";
import { stillNeeded } from "./heading.js";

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
  /** An entry has gone, so the positions on the screen are out of date until the next review. */
  shifted = false;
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
    if (this.shifted) return;
    this.shifted =
      value === undefined && typeof this.get(path) === "object" && typeof path.at(-1) === "number";
    put(this.draft.data, path, value);
    this.#refusals.clear();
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
    this.busy = this.shifted = false;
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
    for (const path of review.drop) put(draft.data, path, undefined);
    this.review = review;
    /** @type {HandOver | undefined} */
    const file = this.handingOver ? await this.engine.call("hand_over", ...request()) : undefined;
    if (edits !== this.#edits) return false;
    this.file = file;
    if (file && !file.problems.length) draft.file = { path: file.path, text: file.text };
    if (file || review.drop.length) saveDraft(draft);
    return true;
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
