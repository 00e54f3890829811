// A gang's cards, for trying out purchases and advancements before anything is filed.

import { h } from "preact";
import { button, html, notice } from "./controls.js";
import { list, steps } from "./steps.js";

/** @type {(session: Session, side: Side, plans: Plan[]) => Content} */
export function planning(session, side, plans) {
  const planned = new Set(plans.flatMap(({ entries }) => entries));
  const isPlanned = (/** @type {Item} */ item) => item.kind === "entry" && planned.has(item.key);
  const entries = side.steps.flatMap(({ items }) => items).filter((item) => item.kind === "entry");
  const rest = side.steps.map((step) => ({
    ...step,
    items: step.items.filter((item) => !isPlanned(item)),
  }));
  /** @param {Plan} plan */
  const fighter = ({ name, card, buy, advance, entries: keys }) => {
    const shop = () => {
      session.remember("tab", undefined);
      session.browse(buy ?? undefined);
    };
    /** @type {(label: string, press: () => void) => Content} */
    const act = (label, press) =>
      button(label, press, { class: "equip", "aria-label": `${label}: ${name}` });
    return h(
      "div",
      { key: name, class: "hire", role: "group", "aria-label": name },
      html(card),
      h(
        "div",
        { class: "acts" },
        buy && act("Buy", shop),
        advance && act("Advance", () => session.add(...advance)),
      ),
      list(
        session,
        entries.filter(({ key }) => keys.includes(key)),
        name,
      ),
    );
  };
  const canShop = plans.some(({ buy }) => buy);
  const cards = h("div", { key: "cards", class: "muster" }, plans.map(fighter));
  const others = h(
    "div",
    { key: "rest", class: "rest" },
    steps(session, { id: side.id, steps: rest }),
  );
  return [
    h("p", { class: "aside" }, "Try anything. Nothing counts until you finish it and hand it in."),
    !canShop && notice("note", `As things stand, ${side.name} cannot buy or advance on this date.`),
    // Until the gang can shop, what it must do first is among the other steps.
    canShop ? [cards, others] : [others, cards],
  ];
}
