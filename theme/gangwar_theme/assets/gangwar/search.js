// Finds every word of a query in the index, which is fetched a part at a time, newest first.

import { fold, onQuery, spellings, wordsIn } from "./query.js";

const MOST_SHOWN = 40;
const LONGEST = 160;
/** How many words of a story are shown before the one that was found. */
const LEAD_IN = 6;
const root = new URL("../../", import.meta.url);
const status = document.querySelector("#status");
const results = document.querySelector("#results");
const clubIndex = document.querySelector("[data-club-index]")?.dataset.clubIndex;
const fetched = new Map();

/** The text of a club's page, which MkDocs indexes as HTML. Parsing runs and loads nothing. */
const plain = (html) => new DOMParser().parseFromString(html, "text/html").body.textContent;

async function download(path) {
  const { parts, docs } = await (await fetch(new URL(path, root))).json();
  const read = (doc) => {
    const { title, text } = doc.kind ? doc : { title: plain(doc.title), text: plain(doc.text) };
    const name = `${spellings(title)} ${fold(doc.also ?? "")}`;
    return {
      kind: "Page",
      ...doc,
      title,
      text,
      name,
      all: fold(`${name} ${text} ${doc.story ?? ""}`),
    };
  };
  return { parts, docs: docs.map(read) };
}

function load(path) {
  if (!fetched.has(path)) fetched.set(path, download(path));
  return fetched.get(path);
}

async function* index() {
  const [first, rules] = await Promise.all(
    ["search/campaign-1.json", "search/rules.json"].map(load),
  );
  yield [...first.docs, ...rules.docs];
  if (clubIndex) yield (await load(clubIndex)).docs;
  for (let part = 2; part <= first.parts; part++) {
    yield (await load(`search/campaign-${part}.json`)).docs;
  }
}

/** The matches, those in a name first. Only enough of those can end the search early. */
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
  const exact = (doc) => wordsIn(doc.title).join(" ") === words.join(" ");
  return [...named.sort((one, other) => exact(other) - exact(one)), ...mentioned];
}

function element(tag, properties, ...children) {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children);
  return made;
}

/** A text cut short, at a space if its script has them. */
const shorten = (text) =>
  text.length > LONGEST ? `${text.slice(0, LONGEST).replace(/\s+\S{0,20}$/, "")}…` : text;

/** A result's summary, or else the part of its story where a word of the query stands. */
function excerpt({ name, text, story = "" }, words) {
  const shown = `${name} ${fold(shorten(text))}`;
  const unseen = words.find((word) => !shown.includes(word));
  const source = [text, story].find((one) => fold(one).includes(unseen));
  if (!unseen || !source) return shorten(text);
  const all = source.split(/\s+/);
  const from = Math.max(0, all.findIndex((word) => fold(word).includes(unseen)) - LEAD_IN);
  return (from ? "…" : "") + shorten(all.slice(from).join(" "));
}

function row(doc, words) {
  const { kind, location, title } = doc;
  return element(
    "li",
    {},
    element("p", { className: "kicker" }, kind),
    element("h2", {}, element("a", { href: new URL(location, root) }, title)),
    element("p", {}, excerpt(doc, words)),
  );
}

function count(found) {
  if (found > MOST_SHOWN) return `The first ${MOST_SHOWN} results. Add a word to narrow them.`;
  return found === 1 ? "1 result." : `${found || "No"} results.`;
}

let latest;

onQuery(async (words) => {
  latest = words;
  try {
    const found = words.length ? await find(words) : [];
    if (words !== latest) return;
    results.replaceChildren(...found.slice(0, MOST_SHOWN).map((doc) => row(doc, words)));
    status.textContent = words.length ? count(found.length) : "";
  } catch {
    fetched.clear();
    status.textContent = "The index could not be fetched. Check the connection, and type again.";
  }
});
