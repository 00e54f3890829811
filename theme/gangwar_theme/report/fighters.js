// A fighter's card, large enough for a phone that lies on the table.

import { h } from "preact";
import { button, group } from "./controls.js";
import { stranger } from "./questions.js";
import { moves } from "./steps.js";

/** @type {(cells: Record<string, string>, kind: string) => Content} */
const cellsOf = (cells, kind) =>
  h(
    "dl",
    // A statline takes two rows, whichever game it is from.
    { class: kind, style: { "--columns": Math.ceil(Object.keys(cells).length / 2) } },
    Object.entries(cells).map(([name, shown]) =>
      h("div", {}, h("dt", {}, name), h("dd", {}, shown)),
    ),
  );

/** @type {(session: Session, side: Seat, card: FighterCard) => Content} */
export function fighterCard(session, side, card) {
  const { name, type, value, stats, weapons, lists, tally, out } = card;
  const id = `${side.id}/${name}`;
  const open = session.memo("fighter") === id;
  const close = () => session.remember("fighter", undefined);
  const title = [
    h("strong", {}, name),
    h("small", {}, `${type}, ${value} credits`),
    h("span", { class: "tally" }, tally.join(" · ")),
  ];
  return h(
    "div",
    { key: id, class: out ? "fighter out" : "fighter", role: "group", "aria-label": name },
    button(title, open ? close : () => session.remember("fighter", id), {
      class: "fold",
      "aria-expanded": open,
    }),
    open &&
      h(
        "div",
        { class: "deeds" },
        Object.entries(card.moves).map(([label, some]) =>
          label ? group(label, moves(session, some, close)) : moves(session, some, close),
        ),
        card.unlisted && stranger(session, card.unlisted),
      ),
    cellsOf(stats, "stats"),
    weapons.map((weapon) =>
      h(
        "div",
        { class: "weapon" },
        h("p", {}, h("strong", {}, weapon.name), " ", weapon.traits),
        cellsOf(weapon.profile, "profile"),
      ),
    ),
    Object.entries(lists).map(([what, names]) => h("p", {}, h("strong", {}, `${what}: `), names)),
  );
}
