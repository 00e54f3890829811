// What a picker has for sale, shelf by shelf. Every price and refusal is the engine's word.

import { h } from "preact";
import { button, folded, html } from "./controls.js";
import { squashed } from "./questions.js";
import { list, wantsAttention } from "./steps.js";

/** As many rows as a large screen shows at once. */
const IN_SIGHT = 12;

/** @type {(session: Session, open: Picker) => Content} */
export function shelves(session, open) {
  const { at, hidden } = open;
  const { browsing = { at } } = session;
  const memo = `search ${at}`;
  const sought = squashed(session.memo(memo) ?? "");
  const found = open.shelves
    .map(({ title, rows }) => ({
      title,
      rows: rows.filter(({ label }) => !sought || squashed(label + title).includes(sought)),
    }))
    .filter(({ rows }) => rows.length);
  const drawn = found.length === 0 || isStocked(session, at) ? found : firstRows(found);
  const search = (/** @type {{target: HTMLInputElement}} */ { target }) => {
    session.remember(memo, target.value);
    // Someone who looks for a thing by name should learn why they cannot have it.
    if (!browsing.everything !== !target.value)
      session.browse({ ...browsing, everything: !!target.value });
  };
  const jump = (/** @type {{title: string}} */ { title }, /** @type {number} */ n) =>
    button(title, () => document.querySelectorAll(".shelf")[n]?.scrollIntoView(), { key: title });
  const toggle = () => session.browse({ ...browsing, everything: !browsing.everything });
  const more = hidden ? `Show ${hidden} more that are not allowed` : "Hide what is not allowed";
  return [
    h(
      "div",
      { class: "aisles" },
      h("input", {
        type: "search",
        placeholder: "Search",
        "aria-label": "Search",
        value: session.memo(memo) ?? "",
        oninput: search,
      }),
      h("div", { role: "group", "aria-label": "Go to a shelf" }, found.map(jump)),
    ),
    drawn.map(({ title, rows }) =>
      h(
        "section",
        { key: title, class: "shelf" },
        h("h3", {}, title),
        h(
          "ul",
          {},
          rows.map((one) => ware(session, open, one)),
        ),
      ),
    ),
    found.length === 0 &&
      h("p", { class: "aside" }, sought ? "Nothing matches." : "There is nothing to pick here."),
    !sought && (hidden > 0 || browsing.everything) && button(more, toggle, { class: "quiet" }),
  ];
}

/**
 * A hundred rows take longer to draw than a tap may, so those out of sight come a moment later.
 * @type {(session: Session, at: Address) => boolean}
 */
function isStocked(session, at) {
  const memo = `stocked ${at}`;
  if (document.querySelector(".shelf") && session.memo("shelves") === memo) return true;
  requestAnimationFrame(() => setTimeout(() => session.remember("shelves", memo)));
  return false;
}

/** @type {(all: Picker["shelves"]) => Picker["shelves"]} */
function firstRows(all) {
  let room = IN_SIGHT;
  return all.flatMap(({ title, rows }) => {
    const some = rows.slice(0, room);
    room -= some.length;
    return some.length ? [{ title, rows: some }] : [];
  });
}

/** @type {(session: Session, open: Picker, ware: Ware) => Content} */
function ware(session, open, one) {
  const { label, price, tags, objection } = one;
  const picked = open.stocks === "fighters" ? [] : open.entries.filter((e) => e.subject === label);
  const face = [
    h("span", {}, h("strong", {}, label), " ", h("small", {}, tags.join(" · "))),
    " ",
    h(
      "span",
      { class: "price" },
      price,
      price !== null && h("span", { class: "unseen" }, " credits"),
    ),
  ];
  return h(
    "li",
    { key: label, class: picked.length ? "ware picked" : objection ? "ware refused" : "ware" },
    h(
      "div",
      { class: "sample" },
      button(face, () => take(session, open, one), { class: "take" }),
      html(one.html),
      objection && !picked.length && h("p", { class: "why" }, objection),
    ),
    picked.map((entry) => taken(session, entry, label)),
  );
}

/** @type {(session: Session, open: Picker, ware: Ware) => void} */
function take(session, { at, offers, stocks }, { start, writes }) {
  const { browsing, draft } = session;
  if (!offers || String(at) !== String(browsing?.at)) return;
  if (writes) {
    // They all go where the engine said, so a second must wait for its next word.
    if (!(offers.key in draft.answers)) session.write(writes);
    return;
  }
  // A quick second pick comes before the engine has said where the next entry goes.
  let id = JSON.parse(offers.key).at(-1);
  while (JSON.stringify([...at, id]) in draft.answers) id += 1;
  if (stocks === "fighters") {
    session.browsing = { at: [...at, id, "gear"] };
    session.remember("tab", undefined);
  }
  session.add(JSON.stringify([...at, id]), { ...browsing?.start, ...start });
}

/**
 * One that has been picked, with its fittings and whatever else its rule asks.
 * @type {(session: Session, entry: Entry, subject: string) => Content}
 */
export function taken(session, { key, items }, subject) {
  const isSubject = (/** @type {Item} */ item) =>
    item.kind === "question" &&
    item.shape === "choice" &&
    !item.pending &&
    ["item", "name"].includes(item.field);
  const problems = items.filter(({ kind }) => kind === "problem");
  const asked = items.filter(
    (item) => item.kind !== "outcome" && item.kind !== "problem" && !isSubject(item),
  );
  const fittings = asked.some((item) => "field" in item && item.field === "with");
  // It opens by itself when it needs an answer, and does not shut under the player's hands.
  const ref = (/** @type {HTMLDetailsElement | null} */ fold) => {
    if (fold && wantsAttention(asked)) fold.open = true;
  };
  return h(
    "div",
    { key, class: "taken", role: "group", "aria-label": subject },
    asked.length
      ? folded(fittings ? "Fittings" : "Options", { ref }, list(session, asked, subject))
      : null,
    button("Remove", () => session.remove(key), {
      class: "quiet",
      "aria-label": `Remove: ${subject}`,
    }),
    list(session, problems, subject),
  );
}
