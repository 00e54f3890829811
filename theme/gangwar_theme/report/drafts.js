// Drafts live in localStorage, each under a key of its own, so that two tabs never clash.
// What a draft means is told in form/drafts/draft.py.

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

/** The drafts of battles between just these gangs. */
export const battlesOf = (/** @type {string[]} */ gangs) =>
  allDrafts().filter(
    (draft) =>
      draft.kind === "battles" &&
      !draft.corrects?.length &&
      String([...draft.gangs].sort()) === String([...gangs].sort()),
  );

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

/** @param {Draft} draft */
export function deleteDraft(draft) {
  localStorage.removeItem(PREFIX + draft.id);
  forgetPhotos(draft);
}

export const newId = () => crypto.getRandomValues(new Uint32Array(2)).join("");

/** @type {(kind: Kind) => Draft} */
export function blankDraft(kind) {
  const nothing = { heading: {}, gangs: [], own: [], winner: [], answers: {}, handed: [] };
  return { id: newId(), kind, ...nothing, updated: Date.now() };
}

/** @param {Draft} draft */
export const isOnSite = ({ receipt }) => receipt === "published";

/** The finished drafts that the site does not have yet, on which another can build. */
export const unmergedDrafts = () => allDrafts().filter(({ file, receipt }) => file && !receipt);

/** @param {Draft} except */
export const unmergedFiles = (except) =>
  Object.fromEntries(
    unmergedDrafts().flatMap(({ id, file }) =>
      id === except.id ? [] : [[file?.path, file?.text]],
    ),
  );

/** The gang whose phone this is. */
export const owner = {
  get: () => localStorage.getItem(OWNER) ?? "",
  set: (/** @type {string} */ gang) => localStorage.setItem(OWNER, gang),
};

/** The player's own day, which is not always the day in UTC. */
export const today = () => new Date().toLocaleDateString("sv");

/** @param {string} path */
export const toCorrect = (path) => `#${new URLSearchParams({ correct: path })}`;

/** @type {(draft: Draft, screen?: Stage) => string} */
export const addressOf = (draft, screen) => `#draft=${draft.id}${screen ? `&${screen}` : ""}`;
