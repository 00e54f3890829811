// Before and during a battle. Every button's effect is the engine's word: see form/night.

import { h } from "preact";
import {
  button,
  chip,
  decided,
  figures,
  folded,
  group,
  html,
  notice,
  row,
  undo,
} from "./controls.js";
import { addressOf } from "./drafts.js";
import { fighterCard } from "./fighters.js";
import { gangs, ownSide, stillToSeat } from "./heading.js";
import { picker } from "./picker.js";
import { list, moves, problem, steps } from "./steps.js";

/** @type {[Stage | undefined, string][]} */
const PHASES = [
  ["before", "Before"],
  ["during", "During"],
  [undefined, "After"],
];

/** @type {(session: Session) => Content} */
export const phases = ({ draft, stage }) =>
  h(
    "nav",
    { key: "phases", class: "phases", "aria-label": "The evening" },
    PHASES.map(([phase, label]) =>
      h("a", { href: addressOf(draft, phase), "aria-current": phase === stage && "step" }, label),
    ),
  );

/** @type {(session: Session, setup: Setup) => Content} */
export function night(session, setup) {
  const { draft, stage, evening } = session;
  const before = stage === "before";
  const needed = stillToSeat(draft) || Object.values(session.refusals)[0];
  const top = [
    phases(session),
    h("h1", { tabindex: -1 }, before ? "Before the battle" : "At the table"),
    (before || needed) &&
      folded(
        "The gangs",
        { open: !!needed || !!session.memo("picking") },
        // Not on the summary too, whose own tap would then shut what this had just opened.
        h(
          "div",
          { onclick: () => session.remember("picking", "yes") },
          gangs(session, setup, "Who is fighting?"),
          ownSide(session, setup, "Which is yours?"),
        ),
      ),
  ];
  if (needed || !evening)
    return [
      top,
      h("p", { class: "aside", role: "status" }, needed || "The referee is on the way."),
    ];
  const side = evening.sides.find(({ id }) => id === session.memo("side")) ?? evening.sides[0];
  const tab = (/** @type {Seat} */ one) =>
    chip(one.id, one.name, one === side, () => session.remember("side", one.id));
  return [
    top,
    before && [
      evening.notices.map((text) => notice("note", text)),
      evening.problems.map((one) => problem(session, one)),
      corners(evening),
    ],
    before && steps(session, { id: "battle", steps: evening.steps }),
    before && evening.rolls.length > 0 && rolling(session, evening),
    before && scenarios(session, evening),
    evening.sides.length > 1 &&
      h("nav", { class: "tabs", "aria-label": "Sides" }, row(evening.sides.map(tab))),
    side && (before ? preparing(session, side) : playing(session, evening, side)),
    h(
      "div",
      { key: "totals", class: "totals" },
      before && side && figures(side, ["credits"]),
      undo(session),
      button(
        before ? "To the table" : "Battle over",
        () => location.assign(addressOf(draft, before ? "during" : undefined)),
        { key: "next", class: "main" },
      ),
    ),
    picker(session, evening, evening.sides),
    html(evening.glossary),
  ];
}

/** @type {(corner: Corner) => Content} */
const reminders = ({ reminders }) =>
  reminders.map(([subject, text]) => h("p", {}, h("strong", {}, `${subject}. `), text));

/** @type {(evening: Evening) => Content} */
const corners = ({ corners, verdict }) => [
  h(
    "dl",
    { class: "ratings" },
    corners.map(({ name, rating }) =>
      h("div", {}, h("dt", {}, name), h("dd", {}, rating, h("small", {}, " rating"))),
    ),
  ),
  verdict && h("p", { class: "outcome" }, verdict),
  corners
    .filter((corner) => corner.reminders.length)
    .map((corner) =>
      h(
        "section",
        { class: "step" },
        h("h2", {}, `On the table: ${corner.name}`),
        reminders(corner),
      ),
    ),
];

/** @type {(session: Session, evening: Evening) => Content} */
function scenarios(session, { scenarios, advice, rolls }) {
  const current = session.draft.heading.scenario;
  const pick = (/** @type {string} */ scenario) =>
    session.edit(({ heading }) => Object.assign(heading, { scenario }));
  if (current) return decided("Scenario", current, () => pick(""));
  const option = (/** @type {[string, string]} */ [name, cause]) =>
    chip(name, [name, cause && h("small", {}, cause)], false, () => pick(name));
  const options = Object.entries(scenarios).map(option);
  if (rolls.length) return options.length > 0 && group("Name it in the report", row(options));
  return group(
    "Scenario",
    h("p", { class: "aside" }, advice),
    row(options),
    h("p", { class: "aside" }, "For any other, pick the crew below, and name it after the battle."),
  );
}

/** @type {(session: Session, evening: Evening) => Content} */
const rolling = (session, { rolls, advice }) =>
  h(
    "section",
    { class: "step" },
    h("h2", {}, "The scenario"),
    h("p", { class: "aside" }, advice),
    list(session, rolls, "The scenario"),
  );

/** @type {(session: Session, side: Seat) => Content} */
const preparing = (session, side) => [
  h("div", { key: side.id, class: "side" }, h("h2", {}, side.name), steps(session, side)),
  side.cards.length > 0 && row(button("Print cards", () => print())),
  h(
    "div",
    { class: "crew unseen" },
    side.cards.map((card) => fighterCard(session, side, card)),
  ),
];

/** @type {(session: Session, evening: Evening, side: Seat) => Content} */
function playing(session, { corners, rolls }, side) {
  if (!side.cards.length)
    return h("p", {}, h("a", { href: addressOf(session.draft, "before") }, "Pick the crew first."));
  const recalled = corners.filter((corner) => corner.reminders.length);
  return [
    h("p", { class: "aside" }, "Tap a fighter's name to say what happened."),
    side.hand.length > 0 && h("p", {}, h("strong", {}, "Tactics: "), side.hand.join(", ")),
    rolls.length > 0 && folded("The scenario", {}, list(session, rolls, "The scenario")),
    recalled.map((corner) => folded(`On the table: ${corner.name}`, {}, reminders(corner))),
    moves(session, side.moves),
    h(
      "div",
      { key: side.id, class: "crew" },
      side.cards.map((card) => fighterCard(session, side, card)),
    ),
    row(button("Print cards", () => print())),
  ];
}
