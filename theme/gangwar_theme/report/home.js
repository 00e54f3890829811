// The first screen: start something, or go back to a draft.

import { h } from "preact";
import { button, row } from "./controls.js";
import {
  addressOf,
  allDrafts,
  begunDrafts,
  blankDraft,
  deleteDraft,
  isSettled,
  owner,
  saveDraft,
  toCorrect,
  today,
} from "./drafts.js";
import { diary } from "./fixtures.js";
import { detailsOf, gangName, titleOf } from "./heading.js";
import { pasting } from "./sharing.js";
import { describe, waysToFinish } from "./standing.js";

const DAY = 24 * 60 * 60 * 1000;

const STATES = {
  draft: "Draft",
  finished: "Finished, not on the site yet",
  waiting: "Finished, and waiting for another file",
  "on the site": "On the site",
  overtaken: "The site has another version",
};

/**
 * A new draft for the gang whose phone this is.
 * @type {(kind: Kind, setup: Setup, fields?: Partial<Draft>) => Draft}
 */
export function begin(kind, setup, fields = {}) {
  // One that was begun more lately may be open in another tab.
  allDrafts()
    .filter((one) => one.untouched && Date.now() - one.updated > DAY)
    .forEach(deleteDraft);
  const own = setup.gangs
    .map(({ id }) => id)
    .filter((id) => kind !== "rulings" && id === owner.get());
  const start = kind === "gangs" ? {} : { heading: { date: today() }, gangs: own, own };
  const draft = { ...blankDraft(kind), ...start, ...fields, untouched: true };
  saveDraft(draft);
  return draft;
}

/** A new draft for a side that the site is waiting for. */
export function otherHalf(/** @type {OpenBattle} */ battle, /** @type {string} */ gang) {
  const { heading, gangs, winner, waiting, mark } = battle;
  const blank = blankDraft("battles");
  /** @type {Draft} */
  const draft = {
    ...blank,
    ...{ heading: { ...heading }, gangs, own: [gang], winner, finishing: describe(battle) },
    ...{ shared: [blank.id, mark], begun: { gangs: { [gang]: waiting[gang] } } },
  };
  saveDraft(draft);
  return draft;
}

/** @param {Draft} draft */
const go = (draft) => location.assign(addressOf(draft));

/** @type {(setup: Setup, redraw: () => void) => Content} */
export function home(setup, redraw) {
  const drafts = begunDrafts();
  const waiting = setup.open.flatMap((battle) => waysToFinish(battle, setup));
  const undone = setup.open.flatMap((battle) =>
    Object.entries(battle.reopened).map(([gang, path]) =>
      button(
        [
          `Mend the side of ${gangName(setup, gang)}`,
          h("small", {}, `${describe(battle)} The other half undid part of it.`),
        ],
        () => location.assign(toCorrect(path)),
        { class: "offer" },
      ),
    ),
  );
  /** @type {(label: string, kind: Kind, props?: Props) => Content} */
  const start = (label, kind, props) => button(label, () => go(begin(kind, setup)), props);
  return [
    h("h1", { tabindex: -1 }, "File a report"),
    h(
      "p",
      {},
      "Give your choices and dice. The referee works out the rest, and hands you a finished file.",
    ),
    h(
      "div",
      { class: "choices" },
      setup.gangs.length > 1 &&
        !setup.over &&
        button(
          "Start a game",
          () => location.assign(addressOf(begin("battles", setup), "before")),
          { class: "main" },
        ),
      setup.gangs.length > 0 &&
        start("Report a battle", "battles", setup.over ? {} : { class: "main" }),
      setup.gangs.length > 0 &&
        setup.housekeeping &&
        button(`File a ${setup.housekeeping}`, () => location.assign("#housekeeping")),
      setup.gangs.length > 0 &&
        start(`${setup.housekeeping ? "Trade" : "Shop or trade"} between battles`, "downtime"),
      setup.claims &&
        !setup.over &&
        button("Claim a declined challenge", () => location.assign("#claim")),
      start(setup.founding ? "Found a gang" : "Build a gang", "gangs"),
      button("The Arbitrator's page", () => location.assign("#arbitrator")),
    ),
    diary(setup),
    pasting(),
    undone.length + waiting.length > 0 &&
      h("section", {}, h("h2", {}, "Waiting for a player"), row(undone, waiting)),
    drafts.length > 0 &&
      h(
        "section",
        {},
        h("h2", {}, "On this device"),
        h(
          "ul",
          { class: "drafts" },
          drafts.map((draft) => listed(draft, setup, redraw)),
        ),
        h(
          "p",
          { class: "aside" },
          "Safari forgets drafts after seven days without a visit, unless this page is on the home screen.",
        ),
      ),
  ];
}

/** @type {(draft: Draft, setup: Setup, redraw: () => void) => Content} */
function listed(draft, setup, redraw) {
  const title = titleOf(draft, setup);
  const state = draft.state || (draft.file ? "finished" : "draft");
  const fails = draft.file && draft.stale && !isSettled(draft);
  const status = fails ? "Finished, but it no longer passes" : STATES[state];
  const discard = () => {
    const safe = state === "on the site";
    if (safe || confirm(`Delete ${title} from this device?`)) deleteDraft(draft);
    redraw();
  };
  return h(
    "li",
    { key: draft.id },
    h(
      "a",
      { href: addressOf(draft, draft.file ? "finished" : undefined) },
      title,
      h("small", {}, detailsOf(draft, setup)),
      h("small", {}, status),
    ),
    button("Delete", discard, { class: "quiet", "aria-label": `Delete ${title}` }),
  );
}
