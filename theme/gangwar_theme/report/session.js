// One open draft: edits go to storage at once, and to the referee as fast as it can take them.

import { loadDraft, owner, saveDraft, today, unmergedFiles } from "./drafts.js";
import { stillNeeded, stillToSeat } from "./heading.js";

const DOUBLE_TAP = 400;

/** @param {Draft} draft */
const meant = ({ heading, gangs, own, winner, answers, begun }) =>
  JSON.stringify({ heading, gangs, own, winner, answers, begun });

/** @implements {Editor} */
export class Session {
  /** @type {Stage | undefined} What the player has asked for, beyond the draft itself. */
  stage;
  /** @type {Review | undefined} */
  review;
  /** @type {Evening | undefined} */
  evening;
  /** @type {Record<string, string>} */
  refusals = {};
  /** @type {HandOver | undefined} */
  file;
  link = "";
  fault = "";
  busy = false;
  /** It came in a link, and nothing of it is stored until the player says so. */
  visiting = false;
  /** @type {string[]} */
  #past = [];
  #edits = 0;
  /** The input whose keystrokes are all one step to undo. */
  #typing = "";
  #removedAt = -Infinity;
  /** @type {Set<string>} Answers that the review in hand has not seen. */
  #unreviewed = new Set();
  /** @type {string[]} Where the player has been since starting the latest entry. */
  #touched = [];
  /** @type {Map<string, string | undefined>} */
  #memos = new Map();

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

  /** @type {Editor["answer"]} */
  answer = ({ key, answer }) => (this.#unreviewed.has(key) ? this.draft.answers[key] : answer);

  /** @type {Editor["type"]} */
  type(key, change) {
    if (!key || key !== this.#typing) this.#past.push(meant(this.draft));
    this.#typing = key;
    this.#unreviewed.add(key);
    this.#touched.push(key);
    change(this.draft);
    this.#edited();
  }

  /** @type {Editor["edit"]} */
  edit(change, key = "") {
    this.#typing = "";
    this.type(key, change);
    this.consult();
  }

  /** @type {Editor["set"]} */
  set(key, value) {
    this.edit((draft) => Object.assign(draft.answers, { [key]: value }), key);
  }

  /** @type {Editor["add"]} */
  add(key, start) {
    this.#touched = [];
    this.set(key, start);
  }

  /** @type {Editor["remove"]} */
  remove(key) {
    // The next card slides under the finger, and a double tap would take that too.
    if (performance.now() - this.#removedAt < DOUBLE_TAP) return;
    this.#removedAt = performance.now();
    this.set(key, null);
  }

  /** @type {Editor["isOpen"]} */
  isOpen = (card) => this.#touched.some((key) => isWithin(key, card));

  /** @type {Editor["toggle"]} */
  toggle(card) {
    const others = this.#touched.filter((key) => !isWithin(key, card));
    // The card round this one stays open.
    const outside = card.replace(/,[^,]*\]$/, "]");
    this.#touched = [...others, this.isOpen(card) ? outside : card];
    this.redraw();
  }

  get canUndo() {
    return this.#past.length > 0;
  }

  undo() {
    Object.assign(this.draft, JSON.parse(this.#past.pop() ?? "{}"));
    this.#edited();
    this.consult();
  }

  #edited() {
    this.#edits += 1;
    // Later drafts must not build on a file that no longer says what this one does.
    const stale = { file: undefined, untouched: undefined };
    saveDraft(Object.assign(this.draft, stale, { updated: Date.now() }));
  }

  /** @param {string} key */
  memo = (key) => this.#memos.get(key);

  /** @type {Editor["remember"]} */
  remember(key, value) {
    this.#memos.set(key, value);
    this.redraw();
  }

  /** Take up what another tab has written. */
  reload() {
    const stored = !this.visiting && loadDraft(this.draft.id);
    if (!stored) return;
    const changed = meant(stored) !== meant(this.draft);
    this.draft = stored;
    if (changed) this.consult();
  }

  async consult() {
    this.#edits += 1;
    this.#typing = "";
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

  /** @type {(method: string, ...more: Tree[]) => Promise<Tree>} */
  #ask = (method, ...more) =>
    this.engine.call(method, this.draft, unmergedFiles(this.draft), today(), ...more);

  /** @param {number} edits */
  async #settle(edits) {
    const { draft, stage } = this;
    if (stage === "before" || stage === "during") return this.#settleEvening(edits);
    const wanting = stillNeeded(draft);
    if (wanting) this.#rehearse();
    const review = wanting ? { refusals: {} } : await this.#ask("review");
    const sound = !review.refusals;
    if (sound && draft.begun) {
      draft.answers = { ...(await this.#ask("adopt", draft.begun)), ...draft.answers };
      draft.begun = undefined;
      saveDraft(draft);
      return false;
    }
    const file = sound && stage === "finished" ? await this.#ask("hand_over") : undefined;
    const link = sound && stage === "shared" ? await this.#ask("link") : "";
    if (edits !== this.#edits) return false;
    this.refusals = review.refusals ?? {};
    Object.assign(this, { review: sound ? review : undefined, evening: undefined, file, link });
    this.#unreviewed.clear();
    if (file?.sound && !this.visiting) this.#keep(file);
    return true;
  }

  /** @param {number} edits */
  async #settleEvening(edits) {
    const playing = this.stage === "during";
    const evening = stillToSeat(this.draft)
      ? { refusals: {} }
      : await this.#ask("evening", playing);
    if (edits !== this.#edits) return false;
    this.refusals = evening.refusals ?? {};
    // The steps after the battle have yet to see these answers.
    Object.assign(this, { evening: evening.refusals ? undefined : evening, review: undefined });
    this.#unreviewed.clear();
    return true;
  }

  /** Have the engine replay up to the draft's day while the player is still saying who won. */
  #rehearse() {
    const { draft } = this;
    if (draft.kind !== "battles" || draft.gangs.length !== 2 || draft.winner.length) return;
    const drawn = { ...draft, winner: ["draw"], own: draft.gangs };
    this.engine.call("review", drawn, unmergedFiles(draft), today()).catch(console.warn);
  }

  /** @param {HandOver} file */
  #keep({ path, text }) {
    const { draft } = this;
    draft.file = { path, text };
    draft.receipt = undefined;
    draft.handed = [...draft.handed.filter((one) => one.text !== text), draft.file];
    saveDraft(draft);
    const [sole, other] = draft.kind === "battles" ? draft.own : draft.gangs;
    if (sole && !other && draft.kind !== "rulings" && !draft.corrects?.length) owner.set(sole);
  }
}

/** Keys are JSON lists, and an entry's is the start of each one within it. */
const isWithin = (/** @type {string} */ key, /** @type {string} */ card) =>
  key === card || key.startsWith(`${card.slice(0, -1)},`);
