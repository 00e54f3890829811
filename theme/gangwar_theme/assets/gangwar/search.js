// Finds every word of a query in the index, which is fetched a part at a time, newest first.

const MOST_SHOWN = 40;
const LONGEST = 160;
const root = new URL("../../", import.meta.url);
const input = document.querySelector("#query");
const status = document.querySelector("#status");
const results = document.querySelector("#results");
const clubIndex = document.querySelector("[data-club-index]")?.dataset.clubIndex;
const fetched = new Map();

/** Text without case, accents or apostrophes. */
const fold = (text) =>
  text
    .normalize("NFKD")
    .replace(/[\u0300-\u036f'‘’]/g, "")
    .toLowerCase();

/** MkDocs indexes the club's pages as HTML. A parsed document runs nothing and loads nothing. */
const plain = (html) => new DOMParser().parseFromString(html, "text/html").body.textContent;

async function download(path) {
  const { parts, docs } = await (await fetch(new URL(path, root))).json();
  const read = (doc) => {
    const { title, text } = doc.kind ? doc : { title: plain(doc.title), text: plain(doc.text) };
    return { kind: "Page", ...doc, title, text, name: fold(title), all: fold(`${title} ${text}`) };
  };
  return { parts, docs: docs.map(read) };
}

function load(path) {
  if (!fetched.has(path)) fetched.set(path, download(path));
  return fetched.get(path);
}

async function* index() {
  const first = await load("search/campaign-1.json");
  yield first.docs;
  if (clubIndex) yield (await load(clubIndex)).docs;
  for (let part = 2; part <= first.parts; part++) {
    yield (await load(`search/campaign-${part}.json`)).docs;
  }
}

/** Matches in a name come before those in a text, and only they can end the search early. */
async function find(words) {
  const named = [];
  const mentioned = [];
  for await (const docs of index()) {
    for (const doc of docs) {
      if (words.every((word) => doc.name.includes(word))) named.push(doc);
      else if (words.every((word) => doc.all.includes(word))) mentioned.push(doc);
    }
    if (named.length > MOST_SHOWN) break;
  }
  return [...named, ...mentioned];
}

function element(tag, properties, ...children) {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children);
  return made;
}

/** Cut at a space, in a script that has them. */
const shorten = (text) =>
  text.length > LONGEST ? `${text.slice(0, LONGEST).replace(/\s+\S{0,20}$/, "")}…` : text;

function row({ kind, location, title, text }) {
  return element(
    "li",
    {},
    element("p", { className: "kicker" }, kind),
    element("h2", {}, element("a", { href: new URL(location, root) }, title)),
    element("p", {}, shorten(text)),
  );
}

function count(found) {
  if (found > MOST_SHOWN) return `The first ${MOST_SHOWN} results. Add a word to narrow them.`;
  return found === 1 ? "1 result." : `${found || "No"} results.`;
}

async function search() {
  const query = input.value;
  const words = fold(query).split(/\s+/).filter(Boolean);
  try {
    const found = words.length ? await find(words) : [];
    if (query !== input.value) return;
    results.replaceChildren(...found.slice(0, MOST_SHOWN).map(row));
    status.textContent = words.length ? count(found.length) : "";
  } catch {
    fetched.clear();
    status.textContent = "The index could not be fetched. Check the connection, and type again.";
  }
}

input.addEventListener("input", search);
input.value ||= new URLSearchParams(location.search).get("q") ?? "";
search();
