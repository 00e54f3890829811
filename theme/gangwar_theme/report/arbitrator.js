// The Arbitrator's page: what needs doing now, and a way into each kind of ruling.

import { h } from "preact";
import { button, row } from "./controls.js";
import { addressOf, today } from "./drafts.js";
import { gangName } from "./heading.js";
import { begin } from "./home.js";

/** By the `purpose` of its draft: the button, the screen's title, and the reason to start from. */
export const RULINGS = {
  news: ["Post news", "News", ""],
  fixtures: ["Set or change fixtures", "Fixtures", "Fixtures"],
  away: ["Mark a player away", "Away", "Away"],
  all: ["An event for all", "An event for all", ""],
  adjust: ["Reward or correct a gang", "A ruling", ""],
  prize: ["A fighter as a prize", "A prize", "A prize"],
  transfer: ["Transfer a fighter", "A transfer", "A transfer"],
  house_rules: ["Write house rules", "House rules", "Agreed at the club"],
  allow: ["Allow a gang type", "Gang types", "Agreed at the club"],
  settings: ["Change the settings", "Settings", "Agreed at the club"],
};

/** @type {(setup: Setup, redraw: () => void) => Content} */
export function arbitrator(setup, redraw) {
  const { stage, decisions, late, mayAllow } = setup.agenda;
  /** @type {(purpose: Ruling, heading: Props, stage?: Stage) => void} */
  const start = (purpose, heading, stage) => {
    const draft = begin("rulings", setup, { purpose, heading: { date: today(), ...heading } });
    location.assign(addressOf(draft, stage));
  };
  /** @type {(...purposes: Ruling[]) => Content} */
  const tasks = (...purposes) =>
    row(
      purposes.map((purpose) => {
        const [label, , reason] = RULINGS[purpose];
        return button(label, () => start(purpose, { reason }));
      }),
    );
  /** @param {Decision} decision */
  const decide = ({ label, outcome, heading, due }) =>
    button([label, h("small", {}, outcome)], () => start("adjust", heading, "finished"), {
      class: due ? "main" : undefined,
    });
  const unfinished = setup.open.flatMap(({ title, heading, waiting, stems: [stem = ""] }) =>
    Object.keys(waiting).map((side) =>
      h(
        "a",
        { href: `#${new URLSearchParams({ finish: stem, side })}` },
        `${gangName(setup, side)} in ${title}, ${heading.date}`,
      ),
    ),
  );
  const overdue = setup.fixtures
    .filter(({ date }) => date < today())
    .map(
      ({ gangs, when }) =>
        `${gangs.map((id) => gangName(setup, id)).join(" v ")}, due on ${when}, is not on the site.`,
    );
  return [
    h("h1", { tabindex: -1 }, "The Arbitrator"),
    h(
      "p",
      {},
      h("strong", {}, `${stage}. `),
      "Each of these makes a file, to hand in as a report.",
    ),
    h("div", { class: "choices decisions" }, decisions.map(decide)),
    listing("Who is late", [...late, ...overdue]),
    listing("Unfinished sides", unfinished),
    h("h2", {}, "The club"),
    setup.gangs.length > 0 ? tasks("news", "fixtures", "away") : tasks("news"),
    h("h2", {}, "The gangs"),
    setup.gangs.length > 0 && tasks("all", "adjust", "prize", "transfer"),
    setup.founding && purse(setup, redraw),
    h("h2", {}, "The rules"),
    mayAllow ? tasks("house_rules", "allow", "settings") : tasks("house_rules", "settings"),
  ];
}

/** @type {(title: string, lines: Content[]) => Content} */
const listing = (title, lines) =>
  lines.length > 0 && [
    h("h2", {}, title),
    h(
      "ul",
      { class: "later" },
      lines.map((line) => h("li", {}, line)),
    ),
  ];

let granted = "";

/** A latecomer's purse is in their gang's own file, so it goes to them in a link. */
function purse(/** @type {Setup} */ setup, /** @type {() => void} */ redraw) {
  const { usual, average } = setup.agenda.purse;
  const credits = /^\d+$/.test(granted) ? granted : String(Math.max(usual, average));
  const url = new URL(`#found&credits=${credits}`, location.href).href;
  const oninput = (/** @type {{target: HTMLInputElement}} */ { target }) => {
    granted = target.value.trim();
    redraw();
  };
  return h(
    "details",
    {},
    h("summary", {}, "A latecomer's purse"),
    h(
      "p",
      {},
      `A new gang has ${usual} credits. The gangs that are playing are worth ${average} on average.`,
    ),
    h(
      "label",
      { class: "field" },
      h("span", {}, "The credits to start with"),
      h("input", { inputmode: "numeric", value: granted, placeholder: credits, oninput }),
    ),
    h("p", {}, "Send the player this link. Their gang's file will then wait for you to merge it."),
    h("input", { readonly: true, value: url, "aria-label": "The link for the latecomer" }),
    row(
      "share" in navigator &&
        button("Send the link", () => navigator.share({ url }).catch(console.warn)),
      h("a", { class: "button", href: url }, "Build their gang here"),
    ),
  );
}
