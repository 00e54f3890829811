// The first screen: start something, or go back to a draft.

import { h } from "preact";
import { button, notice, row, verbatim } from "./controls.js";
import {
  addressOf,
  allDrafts,
  battlesOf,
  blankDraft,
  deleteDraft,
  owner,
  saveDraft,
  toCorrect,
  today,
} from "./drafts.js";
import { gangName, titleOf } from "./heading.js";

const RECEIPTS = {
  published: "On the site",
  changed: "The site has another version",
  rival: "The site has someone else's in its place",
};

/** A new draft for the gang whose phone this is. A gang that is half founded is taken up again. */
export function begin(/** @type {Kind} */ kind, /** @type {Setup} */ setup) {
  const drafts = allDrafts();
  const founding = drafts.find(
    (draft) => draft.kind === "gangs" && !draft.handed.length && !draft.corrects?.length,
  );
  if (kind === "gangs" && founding) return founding;
  drafts.filter(({ untouched }) => untouched).forEach(deleteDraft);
  const own = setup.gangs
    .map(({ id }) => id)
    .filter((id) => kind !== "rulings" && id === owner.get());
  const start = kind === "gangs" ? {} : { heading: { date: today() }, gangs: own, own };
  const draft = { ...blankDraft(kind), ...start, untouched: true };
  saveDraft(draft);
  return draft;
}

/** Tonight's draft for a pairing, carrying on from any that is under way. */
export function play(/** @type {string[]} */ pairing, /** @type {Setup} */ setup) {
  const gangs = [...new Set(pairing)].filter((id) => setup.gangs.some((gang) => gang.id === id));
  const underWay = battlesOf(gangs).find(
    ({ heading, handed }) => heading.date === today() && !handed.length,
  );
  if (underWay) return underWay;
  const draft = begin("battles", setup);
  saveDraft(Object.assign(draft, { gangs }));
  return draft;
}

/** The draft that finishes a side, carrying on from any that does so already. */
export function finish(/** @type {OpenBattle} */ battle, /** @type {string} */ gang) {
  const { heading, gangs, winner, waiting } = battle;
  const finishing = describe(battle);
  const draft = allDrafts().find(
    (one) =>
      one.finishing === finishing && one.heading.game === heading.game && one.own[0] === gang,
  ) ?? {
    ...blankDraft("battles"),
    ...{ heading: { ...heading }, gangs, own: [gang], winner, finishing },
    begun: { gangs: { [gang]: waiting[gang] } },
  };
  saveDraft(draft);
  return draft;
}

/** @param {OpenBattle} battle */
const describe = ({ title, heading, result }) => `${title}, ${heading.date}: ${result}.`;

/** @param {Draft} draft */
const go = (draft) => location.assign(addressOf(draft));

/** @type {(setup: Setup, redraw: () => void) => Content} */
export function home(setup, redraw) {
  const drafts = allDrafts().filter(({ untouched }) => !untouched);
  const waiting = setup.open.flatMap((battle) =>
    Object.keys(battle.waiting).map((gang) =>
      button(
        [`Finish for ${gangName(setup, gang)}`, h("small", {}, describe(battle))],
        () => go(finish(battle, gang)),
        { class: "offer" },
      ),
    ),
  );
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
        button(
          "Start a game",
          () => location.assign(addressOf(begin("battles", setup), "before")),
          { class: "main" },
        ),
      setup.gangs.length > 0 && start("Report a battle", "battles", { class: "main" }),
      setup.gangs.length > 0 && start("Shop or trade between battles", "downtime"),
      start("Found a gang", "gangs"),
      setup.gangs.length > 0 && start("Write a ruling, as the Arbitrator", "rulings"),
    ),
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
  const local = draft.file ? "Finished, not on the site yet" : "Draft";
  const status = [draft.heading.date, draft.receipt ? RECEIPTS[draft.receipt] : local];
  const discard = () => {
    const safe = draft.receipt === "published";
    if (safe || confirm(`Delete ${title} from this device?`)) deleteDraft(draft);
    redraw();
  };
  return h(
    "li",
    { key: draft.id },
    h("a", { href: addressOf(draft) }, title, h("small", {}, status.filter(Boolean).join(" · "))),
    button("Delete", discard, { class: "quiet", "aria-label": `Delete ${title}` }),
  );
}

/** A draft that the site has, word for word, is done with. */
export function filed(/** @type {Draft} */ draft, /** @type {Setup} */ setup) {
  return [
    h("h1", { tabindex: -1 }, titleOf(draft, setup)),
    notice(
      "note",
      "This is on the site. ",
      h("a", { href: toCorrect(draft.file?.path ?? "") }, "Correct this"),
    ),
    verbatim("The file's text", draft.handed.at(-1)?.text ?? ""),
  ];
}
