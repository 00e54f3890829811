// A page's search box, whose text is kept in the address so that it can be shared or gone back to.

/** Text without case, accents, apostrophes or hyphens, in which "armour" is "armor". */
export const fold = (text) =>
  text
    .normalize("NFKD")
    .replace(/[\u0300-\u036f'‘’-]/g, "")
    .toLowerCase()
    .replace(/(\p{L}{2})our/gu, "$1or");

/** A name as it is written and run together, so that "stubgun" finds "Stub gun". */
export const spellings = (name) => `${fold(name)} ${fold(name).replaceAll(" ", "")}`;

/** The folded words of a query. A plural finds its singular too. */
export const wordsIn = (text) =>
  fold(text)
    .split(/\s+/)
    .map((word) => word.replace(/(\p{L})[.,]$/u, "$1").replace(/(\p{L}{3})s$/u, "$1"))
    .filter(Boolean);

/** Calls `show` with the query's folded words, now and after each change. */
export function onQuery(show) {
  const input = document.querySelector("#query");
  const words = () => wordsIn(input.value);
  input.addEventListener("input", () => {
    show(words());
    const search = input.value && `?${new URLSearchParams({ q: input.value })}`;
    history.replaceState(null, "", location.pathname + search);
  });
  input.value ||= new URLSearchParams(location.search).get("q") ?? "";
  show(words());
}
