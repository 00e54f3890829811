// A page's search box, whose text is kept in the address so that it can be shared or gone back to.

/** Text without case, accents or apostrophes. */
export const fold = (text) =>
  text
    .normalize("NFKD")
    .replace(/[\u0300-\u036f'‘’]/g, "")
    .toLowerCase();

/** Calls `show` with the query's folded words, now and after each change. */
export function onQuery(show) {
  const input = document.querySelector("#query");
  const words = () =>
    fold(input.value)
      .split(/\s+/)
      .map((word) => word.replace(/(\p{L})[.,]$/u, "$1"))
      .filter(Boolean);
  input.addEventListener("input", () => {
    show(words());
    const search = input.value && `?${new URLSearchParams({ q: input.value })}`;
    history.replaceState(null, "", location.pathname + search);
  });
  input.value ||= new URLSearchParams(location.search).get("q") ?? "";
  show(words());
}
