// The gang builder: a list's cards, what it still lacks, and what can be done with it.

import { h } from "preact";
import { button, folded, html, notice, row } from "./controls.js";
import { addressOf } from "./drafts.js";
import { heading } from "./heading.js";
import { copyOf, gangTypes, lastSeason, otherLists } from "./lists.js";
import { firstError, picker } from "./picker.js";
import { list, steps, wantsAttention } from "./steps.js";

/**
 * `frame` is what every draft's screen has, above its steps and below them.
 * @type {(session: Session, setup: Setup, frame: Record<"above" | "below" | "totals", Content>) => Content}
 */
export function builder(session, setup, frame) {
  const { draft, review } = session;
  const { name, type, colour } = draft.heading;
  const title = [
    h("h1", { tabindex: -1 }, name?.trim() || "A new gang"),
    draft.corrects?.length ? notice("note", "This is a correction of the site's gang.") : null,
    session.refusals.replaces && notice("error", session.refusals.replaces),
    gangTypes(session, setup),
  ];
  if (!type) return [title, otherLists(draft, setup), lastSeason(setup)];
  const side = review?.sides[0];
  const waiting = Object.keys(session.refusals).length
    ? "Mend what is marked above."
    : "The list opens as soon as the referee is ready.";
  return h(
    "div",
    { class: colour ? "builder painted" : "builder", style: colour && { "--gang": colour } },
    h("header", {}, title, heading(session, setup), frame.above),
    review && side
      ? gang(session, setup, review, side, frame)
      : h("p", { class: "aside", role: "status" }, waiting),
  );
}

/** @type {(session: Session, setup: Setup, review: Review, side: Side, frame: Record<string, Content>) => Content} */
function gang(session, setup, review, side, frame) {
  const { draft } = session;
  const [hired, offers] = muster(side);
  const founding = side.steps.find(({ id }) => id === "founding")?.items ?? [];
  const given = founding.filter(
    (item) =>
      item.kind === "outcome" ||
      (item.kind === "entry" && item.field === "territories" && !wantsAttention([item])),
  );
  const asked = founding.filter((item) => !given.includes(item));
  const rest = side.steps.filter(({ id }) => id !== "fighters" && id !== "founding");
  // What is wrong with one fighter is quicker to mend than what the whole list lacks.
  const everything = [...review.problems, ...hired, ...side.steps.flatMap(({ items }) => items)];
  return [
    h("h2", {}, "Fighters ", h("small", {}, hired.length || "")),
    h(
      "div",
      { class: "muster" },
      list(session, hired, "A fighter"),
      h("div", { key: "more", class: "step vacancy" }, list(session, offers, "A fighter")),
    ),
    h(
      "div",
      { class: "rest" },
      h(
        "div",
        { class: "step" },
        list(session, asked, "Founding"),
        folded("What the gang starts with", {}, list(session, given, "Founding")),
      ),
      steps(session, { id: side.id, steps: rest }),
      frame.below,
      row(
        !draft.corrects?.length &&
          button("Copy this list", () => location.assign(addressOf(copyOf(draft)))),
        button("Print", () => print()),
        h("a", { class: "button", href: addressOf(draft, "shared") }, "Send as a link"),
      ),
      otherLists(draft, setup),
    ),
    h(
      "section",
      { class: "roster" },
      h("h2", {}, side.name),
      h("p", {}, `${draft.heading.type} · rating ${side.rating} · ${side.credits} credits left`),
      html(review.roster),
    ),
    html(review.glossary),
    firstError(everything, "This list breaks no rule."),
    frame.totals,
    picker(session, review, review.sides, everything),
  ];
}

/**
 * A new gang's fighters in the player's order, and whatever else their step has.
 * @type {(side: Side) => [Entry[], Item[]]}
 */
function muster(side) {
  const items = side.steps.find(({ id }) => id === "fighters")?.items ?? [];
  const place = (/** @type {Entry} */ { hire }) => hire?.place ?? 0;
  return [
    items.filter((item) => item.kind === "entry").sort((one, other) => place(one) - place(other)),
    items.filter((item) => item.kind !== "entry"),
  ];
}

/** @type {(review?: Review) => Content} The cards of a list that someone else has sent. */
export const cardsOf = (review) =>
  review?.sides.map((side) => [
    h(
      "div",
      { class: "muster" },
      muster(side)[0].map(({ card }) => h("div", { class: "hire" }, html(card))),
    ),
    html(review.glossary),
  ]);
