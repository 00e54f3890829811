// One open draft: edits go to storage at once, and to the referee as fast as it can take them.

import { loadDraft, otherDrafts, owner, saveDraft, today, updateDraft } from "./drafts.js";
import { stillNeeded, stillToSeat } from "./heading.js";

/** How long the player has paused before the files after this one are replayed. */
const LULL = 400;

/** All that an edit can change, and so all that undoing one brings back. */
const EDITED = /** @type {const} */ ([
  ...["heading", "gangs", "own", "winner", "answers", "begun", "house_rules"],
  ...["shared", "apart", "order", "file", "handed", "state"],
]);

/** @param {Props} draft */
const meant = (draft) => JSON.stringify(EDITED.map((field) => [field, draft[field]]));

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
  /** @type {HandOver | undefined} The verdict on the draft as it stands, once there is one. */
  file;
  /** @type {Settled | undefined} */
  settled;
  /** @type {Browsing | undefined} */
  browsing;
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
  #lull = 0;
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
    this.#catchUp();
    if (!key || key !== this.#typing) this.#past.push(meant(this.draft));
    this.#typing = key;
    this.#unreviewed.add(key);
    this.#touched.push(key);
    this.#change((draft) => {
      change(draft);
      // Only this takes a finished file away.
      Object.assign(draft, { file: undefined, state: undefined });
    });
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

  /** @type {Editor["write"]} */
  write(answers) {
    this.edit((draft) => Object.assign(draft.answers, answers));
  }

  /** @type {Editor["add"]} */
  add(key, start) {
    this.#touched = [];
    this.set(key, start);
  }

  /** @type {Editor["remove"]} */
  remove(key) {
    this.set(key, null);
  }

  /** @type {Editor["browse"]} */
  browse(browsing) {
    this.browsing = browsing;
    // What was picked needs no more attention, so its cards fold.
    if (!browsing) this.#touched = [];
    this.consult();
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
    this.#catchUp();
    /** @type {[string, Tree][]} */
    const fields = JSON.parse(this.#past.pop() ?? "[]");
    const { handed } = this.draft; // Those may have been handed in meanwhile.
    const restored = fields.map(([field, value]) => [field, value ?? undefined]);
    this.#change((draft) => Object.assign(draft, Object.fromEntries(restored), { handed }));
    this.consult();
  }

  /** Store a change, and note when each side was last written, for joining with another phone. */
  #change(/** @type {(draft: Draft) => void} */ change) {
    const { draft } = this;
    const before = structuredClone(draft);
    change(draft);
    const differs = (/** @type {Tree} */ one, /** @type {Tree} */ other) =>
      JSON.stringify(one) !== JSON.stringify(other);
    const parts = Object.keys({ ...before.answers, ...draft.answers })
      .filter((key) => differs(before.answers[key], draft.answers[key]))
      .map((key) => JSON.parse(key)[1])
      .map((gang) => (draft.gangs.includes(gang) ? gang : ""));
    if (differs([before.heading, before.winner], [draft.heading, draft.winner])) parts.push("");
    const edited = { ...draft.edited };
    // Another phone's clock may be ahead of this one's.
    for (const part of new Set(parts)) edited[part] = Math.max(Date.now(), (edited[part] ?? 0) + 1);
    this.#edits += 1;
    if (this.stage !== "finished") this.file = undefined;
    Object.assign(draft, { edited, untouched: undefined, updated: Date.now() });
    if (!this.visiting) saveDraft(draft);
  }

  /** @param {string} key */
  memo = (key) => this.#memos.get(key);

  /** @type {Editor["remember"]} */
  remember(key, value) {
    this.#memos.set(key, value);
    this.redraw();
  }

  /** Take up what another tab has written. Returns whether that changes anything. */
  #catchUp() {
    const stored = !this.visiting && loadDraft(this.draft.id);
    if (!stored) return false;
    const changed = meant({ ...stored, state: "" }) !== meant({ ...this.draft, state: "" });
    this.draft = stored;
    // Undoing would take the other tab's answers with it.
    if (changed) this.#past = [];
    return changed;
  }

  reload() {
    if (this.#catchUp()) this.consult();
  }

  async consult() {
    this.#edits += 1;
    this.#typing = "";
    clearTimeout(this.#lull);
    if (this.busy) return this.redraw();
    this.busy = true;
    this.redraw();
    try {
      while (!(await this.#settle(this.#edits)));
      this.fault = "";
    } catch (error) {
      this.fault = String(error);
    }
    this.busy = false;
    this.redraw();
  }

  /** A call to the engine for a tap that is no edit. @type {(...request: Tree[]) => Promise<Tree>} */
  async request(...request) {
    this.busy = true;
    this.redraw();
    return this.engine.call(...request).finally(() => {
      this.busy = false;
    });
  }

  /** @type {(method: string, ...more: Tree[]) => Promise<Tree>} */
  #ask(method, ...more) {
    const { previous: _, ...draft } = this.draft;
    // A link is judged as its sender sees it.
    const others = this.visiting ? [] : otherDrafts(draft);
    return this.engine.call(method, draft, others, today(), ...more);
  }

  /** Returns false if the draft has changed meanwhile, so that the answer is of no use. */
  async #settle(/** @type {number} */ edits) {
    const { draft, stage } = this;
    const atTable = stage === "before" || stage === "during";
    const wanting = atTable ? stillToSeat(draft) : stillNeeded(draft);
    if (wanting && !atTable) this.#rehearse();
    const request = atTable ? ["evening", stage === "during"] : ["review"];
    const reply = wanting
      ? { refusals: {} }
      : await this.#ask(.../** @type {[string]} */ (request), this.browsing ?? {});
    const open = !(reply.refusals || reply.settled);
    if (open && !atTable && draft.begun) {
      const answers = await this.#ask("adopt", draft.begun);
      this.#store({ answers: { ...answers, ...this.draft.answers }, begun: undefined });
      return false;
    }
    const leaving = open && (stage === "finished" || stage === "shared");
    const verdict = leaving ? await this.#ask("hand_over") : undefined;
    if (edits !== this.#edits) return false;
    if (verdict?.keep && !this.#isOnlyShown()) this.#finish(verdict.keep);
    const link = leaving && stage === "shared" ? await this.#ask("link") : "";
    if (edits !== this.#edits) return false;
    const shown = open ? reply : undefined;
    // The steps after the battle have yet to see the answers that were given at the table.
    [this.evening, this.review] = atTable ? [shown, undefined] : [undefined, shown];
    this.refusals = reply.refusals ?? verdict?.refusals ?? {};
    Object.assign(this, { settled: reply.settled, file: verdict?.text && verdict, link });
    this.#unreviewed.clear();
    if (reply.settled) this.#store({ state: reply.settled.state });
    else if (!leaving && this.review?.checkLater && !(reply.pending || reply.errors || reply.empty))
      this.#lull = setTimeout(() => this.#checkLater(edits).catch(console.warn), LULL);
    return true;
  }

  /** Later reports must not wait for a draft that was only looked at, or shown to a friend. */
  #isOnlyShown() {
    const { kind, purpose, corrects, untouched } = this.draft;
    const isAnIdea = purpose === "plan" || (kind === "gangs" && !corrects?.length);
    // One tap makes some rulings, and leaves them untouched.
    if (untouched && this.stage === "finished") return true;
    return isAnIdea && (this.visiting || this.stage === "shared");
  }

  /** The last screen's own verdict, so that the editor knows if a later file would break. */
  async #checkLater(/** @type {number} */ edits) {
    const verdict = await this.#ask("hand_over");
    if (edits !== this.#edits || !verdict.text) return;
    this.file = verdict;
    this.redraw();
  }

  /** Have the engine replay up to the draft's day while the player is still saying who won. */
  #rehearse() {
    const { draft } = this;
    if (draft.kind !== "battles" || draft.gangs.length !== 2 || draft.winner.length) return;
    const drawn = { ...draft, winner: ["draw"], own: draft.gangs };
    this.engine.call("review", drawn, otherDrafts(draft), today()).catch(console.warn);
  }

  /** Set fields that are not the player's to edit. */
  #store(/** @type {Partial<Draft>} */ fields) {
    Object.assign(this.draft, fields);
    if (!this.visiting) updateDraft(this.draft.id, fields);
  }

  /** The player has copied, saved or opened the file, and so may hand it in. */
  handingIn() {
    if (this.file?.keep && !this.draft.file) this.#finish(this.file.keep);
  }

  /** @param {Partial<Draft>} fields */
  #finish(fields) {
    this.#store({ ...fields, untouched: undefined });
    if (this.visiting) return;
    owner.learnFrom(this.draft);
    // Or a browser that is short of room may drop it. Firefox asks the player about this.
    navigator.storage?.persist?.();
  }
}

/** Keys are JSON lists, and an entry's is the start of each one within it. */
const isWithin = (/** @type {string} */ key, /** @type {string} */ card) =>
  key === card || key.startsWith(`${card.slice(0, -1)},`);
