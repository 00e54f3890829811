// The first screen: start something, or go back to a draft.

import { button, row } from "./controls.js";
import { h } from "./dom.js";
import { allDrafts, deleteDraft, newDraft, today } from "./drafts.js";
import { gangName } from "./heading.js";

/** @param {Draft} draft */
export const addressOf = (draft) => `#draft=${draft.id}`;

/** @param {Kind} kind */
export const begin = (kind) => newDraft(kind, kind === "gangs" ? {} : { date: today(), gangs: {} });

/** The draft that finishes a side, carrying on from any that does so already. */
export function finish(/** @type {OpenBattle} */ battle, /** @type {string} */ gang) {
  const { date, game } = battle.data;
  const started = allDrafts().find(
    ({ finishing, data }) =>
      finishing &&
      data.date === date &&
      data.game === game &&
      data.gangs[gang] &&
      !data.gangs[gang].unfinished,
  );
  if (started) return started;
  const { unfinished: _, ...side } = battle.data.gangs[gang];
  const sides = Object.keys(battle.data.gangs).map((id) => [
    id,
    id === gang ? side : { unfinished: true },
  ]);
  return newDraft("battles", { ...battle.data, gangs: Object.fromEntries(sides) }, battle.title);
}

/** @type {(draft: Draft, setup: Setup) => string} */
export function titleOf({ kind, data }, setup) {
  if (kind === "gangs") return data.name ?? "A new gang";
  const names = [
    ...Object.keys(data.gangs).map((id) => gangName(setup, id)),
    ...(data.outsiders ?? []),
  ];
  return kind === "downtime" ? `Downtime: ${names.join(", ")}` : names.join(" v ") || "A battle";
}

/** @type {(setup: Setup, redraw: () => void) => Content} */
export function home(setup, redraw) {
  const go = (/** @type {Draft} */ draft) => location.assign(addressOf(draft));
  const drafts = allDrafts();
  /** @param {Draft} draft */
  const listed = (draft) => {
    const title = titleOf(draft, setup);
    const status = draft.merged
      ? "On the site"
      : draft.file
        ? "Finished, not on the site yet"
        : "Draft";
    const discard = () => {
      if (draft.merged || confirm(`Delete ${title} from this device?`)) deleteDraft(draft);
      redraw();
    };
    return h(
      "li",
      { key: draft.id },
      h(
        draft.merged ? "span" : "a",
        { href: !draft.merged && addressOf(draft) },
        title,
        h("small", {}, [draft.data.date, status].filter(Boolean).join(" · ")),
      ),
      button("Delete", discard, {
        class: "quiet",
        "aria-label": `Delete ${title}`,
      }),
    );
  };
  const waiting = setup.open.flatMap((battle) =>
    battle.waiting.map((gang) =>
      button(
        [
          `Finish for ${gangName(setup, gang)}`,
          h("small", {}, `${battle.title}, ${battle.data.date}`),
        ],
        () => go(finish(battle, gang)),
        { class: "offer" },
      ),
    ),
  );
  return [
    h("h1", { tabindex: -1 }, "File a report"),
    h(
      "p",
      {},
      "Give your choices and dice. The referee works out the rest, and hands you a finished file. Drafts stay on this device.",
    ),
    h(
      "div",
      { class: "choices" },
      setup.gangs.length > 0 &&
        button("Report a battle", () => go(begin("battles")), { class: "main" }),
      setup.gangs.length > 0 &&
        button("Shop or trade between battles", () => go(begin("downtime"))),
      button("Found a gang", () => go(begin("gangs"))),
    ),
    waiting.length > 0 &&
      h("section", { key: "waiting" }, h("h2", {}, "Waiting for a player"), row(waiting)),
    drafts.length > 0 &&
      h(
        "section",
        { key: "drafts" },
        h("h2", {}, "On this device"),
        h("ul", { class: "drafts" }, drafts.map(listed)),
      ),
  ];
}
