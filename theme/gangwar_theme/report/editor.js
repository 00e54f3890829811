// A draft's screen: its heading, the steps of the side in hand, and the running totals.

import { button, chip, row } from "./controls.js";
import { h } from "./dom.js";
import { FIGURES } from "./handover.js";
import { heading, stillNeeded } from "./heading.js";
import { addressOf } from "./home.js";
import { problem, steps } from "./steps.js";

const TITLES = { battles: "A battle", downtime: "Between battles", gangs: "A new gang" };

/** @type {(session: import("./session.js").Session, setup: Setup) => Content} */
export function editor(session, setup) {
  const { draft, review } = session;
  const needed = stillNeeded(draft);
  const top = h(
    "section",
    { key: "heading", class: "heading" },
    h("h1", { tabindex: -1 }, TITLES[draft.kind]),
    heading(session, draft, setup),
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
    review.notices.map((notice) => h("p", { class: "problem note" }, notice)),
    review.problems.map((one) => problem(session, one)),
    review.sides.length > 1 &&
      h("nav", { class: "tabs", "aria-label": "Sides" }, row(review.sides.map(tab))),
    side && h("div", { key: side.id, class: "side" }, h("h2", {}, side.name), steps(session, side)),
    totals(session, review, side),
  ];
}

/** @type {(items: Item[]) => boolean} */
const wantsAttention = (items) =>
  items.some(
    (item) =>
      (item.kind === "question" && item.pending) ||
      (item.kind === "problem" && item.severity === "error") ||
      (item.kind === "entry" && wantsAttention(item.items)),
  );

/** @type {(session: import("./session.js").Session, review: Review, side?: Side) => Sketch} */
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
  const label = review.asked.length
    ? `${review.asked.length} to answer`
    : `${review.errors} to mend`;
  const figure = (/** @type {[keyof Figures, string]} */ [key, name]) =>
    h("div", {}, h("dt", {}, name), h("dd", { "data-figure": key }, side?.[key]));
  return h(
    "div",
    { key: "totals", class: "totals" },
    side && h("dl", { class: "figures", "aria-live": "polite" }, FIGURES.map(figure)),
    session.canUndo &&
      button("↶", () => session.undo(), { key: "undo", class: "undo", "aria-label": "Undo" }),
    review.asked.length || review.errors
      ? button(label, showNext, { key: "next" })
      : button("Finish", () => location.assign(`${addressOf(session.draft)}&finished`), {
          key: "next",
          class: "main",
        }),
  );
}
