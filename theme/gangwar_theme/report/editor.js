// A draft's screen: its heading, the steps of the side in hand, and the running totals.

import { h } from "preact";
import { RULINGS } from "./arbitrator.js";
import { builder } from "./builder.js";
import { button, chip, figures, group, html, notice, row, undo } from "./controls.js";
import { addressOf, owner } from "./drafts.js";
import { objections } from "./handover.js";
import { heading, stillNeeded } from "./heading.js";
import { phases } from "./night.js";
import { picker } from "./picker.js";
import { planning } from "./plans.js";
import { queries, undoing } from "./standing.js";
import { problem, steps, wantsAttention } from "./steps.js";

/** @type {Record<string, string | undefined>} By a draft's purpose, or else its kind. */
const TITLES = {
  ...Object.fromEntries(Object.entries(RULINGS).map(([purpose, [, title]]) => [purpose, title])),
  battles: "A battle",
  downtime: "Between battles",
  rulings: "A ruling",
  plan: "A plan",
  claim: "A declined challenge",
};

/** @type {(session: Session, setup: Setup) => Content} */
export function editor(session, setup) {
  const { draft, review } = session;
  if (draft.kind === "gangs")
    return builder(session, setup, {
      above: [undoing(session), review && remarks(session, review)],
      below: review && unasked(session, review),
      totals: review && totals(session, review, review.sides[0]),
    });
  const refused = Object.keys(session.refusals).length > 0;
  const needed = stillNeeded(draft) || (refused && "Mend what is marked above.");
  const title = TITLES[draft.purpose || draft.kind] ?? `A ${setup.housekeeping}`;
  const top = h(
    "section",
    { key: "heading", class: "heading" },
    draft.kind === "battles" && !draft.finishing && !draft.corrects?.length && phases(session),
    h("h1", { tabindex: -1 }, draft.corrects?.length ? "A correction" : title),
    undoing(session),
    session.refusals.replaces && notice("error", session.refusals.replaces),
    heading(session, setup),
  );
  if (needed || !review)
    return [
      top,
      h(
        "p",
        { class: "aside", role: "status" },
        needed || "The steps appear here as soon as the referee is ready.",
      ),
    ];
  const sideOf = (/** @type {string | undefined} */ gang) =>
    review.sides.find(({ id }) => id === gang);
  // It opens at the side that needs an answer, and stays there.
  if (review.sides.length > 1 && !session.memo("side")) {
    const first = review.sides.find(isTroubled) ?? sideOf(owner.get()) ?? review.sides[0];
    if (first) queueMicrotask(() => session.remember("side", first.id));
  }
  const side = sideOf(session.memo("side")) ?? review.sides[0];
  const plans = side && review.plans[side.id];
  const tab = (/** @type {Side} */ one) =>
    chip(one.id, one.name, one === side, () => session.remember("side", one.id));
  return [
    top,
    remarks(session, review),
    review.sides.length > 1 &&
      h("nav", { class: "tabs", "aria-label": "Sides" }, row(review.sides.map(tab))),
    side &&
      h(
        "div",
        { key: side.id, class: "side" },
        h("h2", {}, side.name),
        draft.purpose === "housekeeping" &&
          !side.steps.some(({ title }) => title === setup.housekeeping) &&
          notice(
            "note",
            `${side.name} has no ${setup.housekeeping} left to file on that date. The next is due once the Arbitrator begins another cycle.`,
          ),
        plans ? planning(session, side, plans) : steps(session, side),
      ),
    review.desk && h("div", { class: "side" }, steps(session, { id: "desk", steps: review.desk })),
    unasked(session, review),
    h("p", {}, h("a", { href: addressOf(draft, "shared") }, "Pass it on, as a link or a code")),
    totals(session, review, side),
    picker(session, review, review.sides),
    html(review.glossary),
  ];
}

/** @type {(session: Session, review: Review) => Content} What concerns the draft as a whole. */
const remarks = (session, review) => [
  review.notices.map((text) => notice("note", text)),
  queries(session, review.queries),
  session.file && objections(session, session.file),
  review.problems.map((one) => problem(session, one)),
];

/** @param {Side | undefined} side */
const isTroubled = (side) => side?.steps.some(({ items }) => wantsAttention(items));

/** @type {(session: Session, review: Review) => Content} */
const unasked = (session, review) =>
  review.unasked.length > 0 &&
  group(
    "The file also says",
    review.unasked.map(({ key, text }) =>
      row(
        h("span", { class: "later" }, text),
        button("Remove", () => session.remove(key), {
          class: "quiet",
          "aria-label": `Remove: ${text}`,
        }),
      ),
    ),
  );

/** @type {(session: Session, review: Review, side?: Side) => Content} */
function totals(session, review, side) {
  const showNext = () => {
    const troubled = [side, ...review.sides].find(isTroubled);
    session.remember("side", (troubled ?? side)?.id);
    const next = document.querySelector(".pending, .problem.error");
    next?.scrollIntoView({ block: "center" });
    /** @type {HTMLElement | null | undefined} */ (next?.querySelector("button, input"))?.focus({
      preventScroll: true,
    });
  };
  // The last screen's verdict comes a moment after the steps.
  const errors = review.errors || Number(session.file?.sound === false);
  const label = review.pending ? `${review.pending} to answer` : `${errors} to mend`;
  return h(
    "div",
    { key: "totals", class: "totals" },
    side &&
      figures(
        side,
        session.draft.kind === "gangs"
          ? ["credits", "rating"]
          : ["credits", "reputation", "rating"],
      ),
    undo(session),
    review.pending || errors
      ? button(label, showNext, { key: "next" })
      : button("Finish", () => location.assign(addressOf(session.draft, "finished")), {
          disabled: review.empty,
          key: "next",
          class: "main",
        }),
  );
}
