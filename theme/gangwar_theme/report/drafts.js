// Drafts live in localStorage, each under a key of its own, so that two tabs never clash.

// Several campaigns can share one origin on GitHub Pages.
const PREFIX = `gangwar:${location.pathname.replace(/index\.html$/, "")}:`;

/** @returns {Draft[]} The latest first. */
export function allDrafts() {
  return Object.keys(localStorage)
    .filter((key) => key.startsWith(PREFIX))
    .flatMap((key) => loadDraft(key.slice(PREFIX.length)) ?? [])
    .sort((one, other) => other.updated - one.updated);
}

/** @type {(id: string) => Draft | null} */
export const loadDraft = (id) => JSON.parse(localStorage.getItem(PREFIX + id) ?? "null");

/** @param {Draft} draft */
export function saveDraft(draft) {
  localStorage.setItem(PREFIX + draft.id, JSON.stringify({ ...draft, updated: Date.now() }));
}

/** @param {Draft} draft */
export function deleteDraft(draft) {
  localStorage.removeItem(PREFIX + draft.id);
}

/** @type {(kind: Kind, data: Tree, finishing?: string) => Draft} */
export function newDraft(kind, data, finishing) {
  const id = crypto.getRandomValues(new Uint32Array(2)).join("");
  const draft = { id, kind, data: structuredClone(data), finishing, updated: Date.now() };
  saveDraft(draft);
  return draft;
}

/** The finished files that the site does not have yet, on which another draft can build. */
export function unmergedFiles(/** @type {Draft | null} */ except) {
  const others = allDrafts().filter((draft) => draft.id !== except?.id && !draft.merged);
  return Object.fromEntries(others.flatMap(({ file }) => (file ? [[file.path, file.text]] : [])));
}

/** The player's own day, which is not always the day in UTC. */
export const today = () => new Date().toLocaleDateString("sv");

/** @type {(tree: Tree, path: Path) => Tree} */
export const valueAt = (tree, path) =>
  path.reduce((node, step) => (node && Object.hasOwn(node, step) ? node[step] : undefined), tree);

/**
 * Write a value, making whatever leads to it. `undefined` removes.
 * @type {(tree: Tree, path: Path, value: Tree) => void}
 */
export function put(tree, [step = "", ...rest], value) {
  if (rest.length === 0) {
    if (value !== undefined) tree[step] = value;
    else if (Array.isArray(tree)) tree.splice(Number(step), 1);
    else delete tree[step];
    return;
  }
  const inner = valueAt(tree, [step]);
  if (typeof inner !== "object") {
    if (value === undefined) return;
    tree[step] = typeof rest[0] === "number" ? [] : {};
  }
  put(tree[step], rest, value);
}

/**
 * Carry a new fighter's corrected name into the entries that mention them.
 * @type {(tree: Tree, old: string, name: string) => void}
 */
export function rename(tree, old, name) {
  for (const [key, value] of Object.entries(tree)) {
    if (typeof value === "object") rename(value, old, name);
    else if (value === old && !["name", "type", "item"].includes(key)) tree[key] = name;
  }
  if (Object.hasOwn(tree.extra_xp ?? {}, old)) {
    tree.extra_xp[name] = tree.extra_xp[old];
    delete tree.extra_xp[old];
  }
}
