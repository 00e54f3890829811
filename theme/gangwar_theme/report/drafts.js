// Drafts live in localStorage, each under a key of its own, so that two tabs never clash.
// What a draft means is told in form/drafts/draft.py, and its states in form/records/lifecycle.py.

import { forgetPhotos } from "./photos.js";

// Several campaigns can share one origin on GitHub Pages.
const SITE = `gangwar:${location.pathname.replace(/index\.html$/, "")}`;
const PREFIX = `${SITE}:`;
const OWNER = `${SITE} owner`;

/** @returns {Draft[]} The latest first. */
export function allDrafts() {
  return Object.keys(localStorage)
    .filter((key) => key.startsWith(PREFIX))
    .flatMap((key) => loadDraft(key.slice(PREFIX.length)) ?? [])
    .sort((one, other) => other.updated - one.updated);
}

/** The drafts that have been begun, as the engine needs them: without what undo keeps. */
export const begunDrafts = () =>
  allDrafts().flatMap(({ previous: _, ...draft }) => (draft.untouched ? [] : [draft]));

/** The same, but for one. Their answers have no say in another draft, and are slow to send. */
export const otherDrafts = (/** @type {Draft} */ except) =>
  begunDrafts().flatMap(({ answers: _, ...draft }) => (draft.id === except.id ? [] : [draft]));

/** @type {(id: string) => Draft | null} */
export function loadDraft(id) {
  const stored = JSON.parse(localStorage.getItem(PREFIX + id) ?? "null");
  return stored?.data ? fromTree(stored) : stored;
}

/** Version 0.1.0 stored a file's tree, which a phone may still hold when the club upgrades. */
function fromTree(/** @type {Tree} */ { data, file, ...stored }) {
  const { gangs: sides = {}, winner = [], fighters, stash, tactics, waive: _, ...rest } = data;
  const own = Object.keys(sides).filter((id) => !sides[id].unfinished);
  const typed = Object.entries(rest).map(([key, value]) => [key, [value].flat().join(", ")]);
  const gangs = Object.fromEntries(own.map((id) => [id, sides[id]]));
  return {
    ...blankDraft(stored.kind),
    ...stored,
    ...{ heading: Object.fromEntries(typed), gangs: Object.keys(sides), own, winner },
    ...{ file, handed: file ? [file] : [], begun: { gangs, fighters, stash, tactics } },
  };
}

/** @param {Draft} draft */
export function saveDraft(draft) {
  localStorage.setItem(PREFIX + draft.id, JSON.stringify(draft));
}

/** Change some fields of a stored draft, and leave the rest as any other tab has left it. */
export function updateDraft(/** @type {string} */ id, /** @type {Partial<Draft>} */ fields) {
  const stored = loadDraft(id);
  if (stored) saveDraft({ ...stored, ...fields });
}

/** Store a new version of a draft, in a way that can be undone even after a reload. */
export function replaceDraft(/** @type {Draft} */ draft, /** @type {string} */ undo) {
  const old = loadDraft(draft.id);
  const previous = old ? { undo, draft: { ...old, previous: undefined } } : undefined;
  saveDraft({ ...draft, untouched: undefined, updated: Date.now(), previous });
}

/** @param {Draft} draft */
export function deleteDraft(draft) {
  localStorage.removeItem(PREFIX + draft.id);
  forgetPhotos(draft);
}

const [CONSONANTS, DIGITS] = ["bcdfghjkmnpqrstvwxz", "23456789"];

/** Such as k3f9x2p7m4. With no vowel, it spells no word. */
export const newId = () =>
  [...crypto.getRandomValues(new Uint32Array(10))]
    .map((random, n) => (n % 2 ? DIGITS : CONSONANTS).at(random % (n % 2 ? 8 : 19)))
    .join("");

/** @type {(kind: Kind) => Draft} */
export function blankDraft(kind) {
  const nothing = { heading: {}, gangs: [], own: [], winner: [], answers: {}, handed: [] };
  return { id: newId(), kind, ...nothing, begun_at: Date.now(), updated: Date.now() };
}

/** Whether the site had this report, or another in its place, when the phone last looked. */
export const isSettled = (/** @type {Draft} */ { state }) =>
  state === "on the site" || state === "overtaken";

/** The id of the gang that a finished list founds, which is its file's name. */
export const foundedBy = (/** @type {Draft} */ { kind, file, corrects }) =>
  kind === "gangs" && !corrects?.length ? file?.path.slice("gangs/".length, -".yml".length) : "";

/** The gang whose phone this is. */
export const owner = {
  get: () => localStorage.getItem(OWNER) ?? "",
  set: (/** @type {string} */ gang) => localStorage.setItem(OWNER, gang),
  /** A player who writes for just one gang is taken to be its own. */
  learnFrom(/** @type {Draft} */ draft) {
    const { kind, own, gangs, corrects } = draft;
    const written = { battles: own, downtime: gangs, gangs: [foundedBy(draft)], rulings: [] };
    const [sole, other] = written[kind];
    if (sole && !other && !corrects?.length) this.set(sole);
  },
};

/** The player's own day, which is not always the day in UTC. */
export const today = () => new Date().toLocaleDateString("sv");

/** @param {string} path */
export const toCorrect = (path) => `#${new URLSearchParams({ correct: path })}`;

/** @type {(draft: Pick<Draft, "id">, screen?: Stage) => string} */
export const addressOf = (draft, screen) => `#draft=${draft.id}${screen ? `&${screen}` : ""}`;
