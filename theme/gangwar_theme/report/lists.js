// A player's gang lists: starting one, going back to one, and copying one.

import { h } from "preact";
import { button, chip, group, row } from "./controls.js";
import { addressOf, begunDrafts, blankDraft, saveDraft, toCorrect } from "./drafts.js";
import { detailsOf, titleOf } from "./heading.js";

/** @type {(session: Session, setup: Setup) => Content} */
export function gangTypes(session, setup) {
  const pick = (/** @type {string} */ type) =>
    session.edit(({ heading }) => Object.assign(heading, { type }));
  const current = session.draft.heading.type;
  if (current) {
    const props = { class: "quiet", "aria-label": "Change: Gang type" };
    return h(
      "p",
      { class: "kicker" },
      current,
      " ",
      button("Change", () => pick(""), props),
    );
  }
  const types = (/** @type {boolean} */ allowed) =>
    Object.keys(setup.types)
      .filter((type) => setup.types[type] === allowed)
      .map((type) => chip(type, type, false, () => pick(type)));
  return h(
    "div",
    { class: "types" },
    group("Gang type", row(types(true))),
    types(false).length > 0 &&
      group(
        "Not in this campaign so far",
        h(
          "p",
          { class: "aside" },
          "The Arbitrator can allow any of these. You can try a list first.",
        ),
        row(types(false)),
      ),
  );
}

/** @type {(draft: Draft, setup: Setup) => Content} */
export function otherLists(draft, setup) {
  const lists = begunDrafts().filter(({ kind, id }) => kind === "gangs" && id !== draft.id);
  const link = (/** @type {Draft} */ one) =>
    h(
      "li",
      { key: one.id },
      h("a", { href: addressOf(one) }, titleOf(one, setup), h("small", {}, detailsOf(one, setup))),
    );
  return (
    lists.length > 0 &&
    h("section", {}, h("h2", {}, "Your other lists"), h("ul", { class: "drafts" }, lists.map(link)))
  );
}

/** @type {(setup: Setup) => Content} */
export const lastSeason = ({ carried }) =>
  carried.length > 0 &&
  h(
    "section",
    {},
    h("h2", {}, "From last season"),
    h("p", { class: "aside" }, "Open yours to choose its veterans and what else it keeps."),
    h(
      "ul",
      { class: "drafts" },
      carried.map(({ name, player, path }) =>
        h("li", { key: path }, h("a", { href: toCorrect(path) }, name, h("small", {}, player))),
      ),
    ),
  );

/** A new list with the same fighters, and nothing of the first one's history. */
export function copyOf(/** @type {Draft} */ { heading, answers }) {
  const name = heading.name?.trim() ? `${heading.name.trim()} (copy)` : "";
  // A picture is kept with the draft that it was added to.
  const copy = { ...blankDraft("gangs"), heading: { ...heading, name, image: "" }, answers };
  saveDraft(copy);
  return copy;
}
