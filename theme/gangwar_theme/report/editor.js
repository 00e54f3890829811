// A draft's screen: its heading, the steps of the side in hand, and the running totals.

import { h } from "preact";
import { button, chip, notice, row } from "./controls.js";
import { addressOf } from "./drafts.js";
import { FIGURES } from "./handover.js";
import { heading, stillNeeded } from "./heading.js";
import { problem, steps, wantsAttention } from "./steps.js";

const TITLES = { battles: "A battle", downtime: "Between battles", gangs: "A new gang" };

/** @type {(session: Session, setup: Setup) => Content} */
export function editor(session, setup) {
  const { draft, review } = session;
  const refused = Object.keys(session.refusals).length > 0;
  const needed = stillNeeded(draft) || (refused && "Mend what is marked above.");
  const top = h(
    "section",
    { key: "heading", class: "heading" },
    h("h1", { tabindex: -1 }, TITLES[draft.kind]),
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
  const side = review.sides.find(({ id }) => id === session.memo("side")) ?? review.sides[0];
  const tab = (/** @type {Side} */ one) =>
    chip(one.id, one.name, one === side, () => session.remember("side", one.id));
  return [
    top,
    review.notices.map((text) => notice("note", text)),
    review.problems.map((one) => problem(session, one)),
    review.sides.length > 1 &&
      h("nav", { class: "tabs", "aria-label": "Sides" }, row(review.sides.map(tab))),
    side && h("div", { key: side.id, class: "side" }, h("h2", {}, side.name), steps(session, side)),
    review.replaces.length === 0 &&
      h("p", {}, h("a", { href: addressOf(draft, "shared") }, "Pass it on, as a link or a code")),
    totals(session, review, side),
  ];
}

/** @type {(session: Session, review: Review, side?: Side) => Content} */
function totals(session, review, side) {
  const showNext = () => {
    const troubled = [side, ...review.sides].find((one) =>
      one?.steps.some(({ items }) => wantsAttention(items)),
    );
    session.remember("side", (troubled ?? side)?.id);
    const next = document.querySelector(".pending, .problem.error");
    next?.scrollIntoView({ block: "center" });
    /** @type {HTMLElement | null | undefined} */ (next?.querySelector("button, input"))?.focus({
      preventScroll: true,
    });
  };
  const label = review.pending ? `${review.pending} to answer` : `${review.errors} to mend`;
  const figure = (/** @type {[keyof Figures, string]} */ [key, name]) =>
    h("div", {}, h("dt", {}, name), h("dd", { "data-figure": key }, side?.[key]));
  return h(
    "div",
    { key: "totals", class: "totals" },
    side && h("dl", { class: "figures", "aria-live": "polite" }, FIGURES.map(figure)),
    session.canUndo &&
      button("↶", () => session.undo(), { key: "undo", class: "undo", "aria-label": "Undo" }),
    review.pending || review.errors
      ? button(label, showNext, { key: "next" })
      : button("Finish", () => location.assign(addressOf(session.draft, "finished")), {
          disabled: review.empty,
          key: "next",
          class: "main",
        }),
  );
}
