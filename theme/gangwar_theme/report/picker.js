// The sheet on which fighters are hired and equipped. It stays open, with the card in view.

import { h } from "preact";
import { button, chip, figures, html, input, refusal, row, undo } from "./controls.js";
import { shelves, taken } from "./shelves.js";
import { everything, list, wantsAttention } from "./steps.js";

const TITLES = { fighters: "Hire a fighter", items: "The armoury", upgrades: "Upgrades" };
/** @type {Record<string, string>} The tab for each key of a fighter's entry. Any other is under Details. */
const TABS = {
  gear: "Kit",
  sets: "Kit",
  skills: "Skills",
  specialisation: "Skills",
  powers: "Skills",
  upgrades: "Upgrades",
};

/** @type {(dialog: HTMLDialogElement | null) => void} */
function show(dialog) {
  // Preact hands a new element over before it is on the page.
  queueMicrotask(() => dialog?.isConnected && !dialog.open && dialog.showModal());
}

/** @type {(chips: HTMLElement | null) => void} */
function showChosen(chips) {
  const chosen = () => chips?.querySelector("[aria-pressed=true]");
  requestAnimationFrame(() => chosen()?.scrollIntoView({ inline: "center", block: "nearest" }));
}

/** @type {WeakMap<Element, string[]>} */
const rowsSeen = new WeakMap();

/**
 * A phone has room for only part of a card, so the row that a tap changed is brought into view.
 * @type {(showcase: HTMLElement | null) => void}
 */
function showChange(showcase) {
  if (!showcase) return;
  const rows = [...showcase.querySelectorAll("tbody, dd")];
  const seen = rowsSeen.get(showcase);
  rowsSeen.set(
    showcase,
    rows.map((row) => row.textContent),
  );
  const changed = seen ? rows.filter((row) => !seen.includes(row.textContent)) : [];
  for (const row of changed) row.classList.add("changed");
  changed.at(-1)?.scrollIntoView({ block: "nearest" });
}

/** @type {(session: Session, furnished: Furnishings, sides: Side[], others?: Item[]) => Content} */
export function picker(session, { picker: open }, sides, others = []) {
  if (!(open && session.browsing)) return null;
  const { entry, card, funds, another } = open;
  const side = sides.find(({ id }) => id === open.side) ?? sides[0];
  const close = () => {
    // Closing it, and not just leaving it undrawn, gives the focus back to what opened it.
    document.querySelector("dialog")?.close();
    if (session.browsing) session.browse(undefined);
  };
  const tabs = tabsOf(open);
  const names = Object.keys(tabs);
  const tab = [session.memo("tab"), ...names].find((name) => name && name in tabs) ?? "";
  const title = entry?.title || TITLES[open.stocks];
  const own = entry?.items ?? open.entries;
  return h(
    "dialog",
    { key: "picker", class: "picker", ref: show, onclose: close, "aria-label": title },
    h(
      "div",
      { class: card ? "floor" : "floor bare" },
      card &&
        h(
          "div",
          {
            key: `${entry?.key} ${session.browsing.start?.for}`,
            // A new function each time, so that Preact calls it after each drawing.
            ref: (/** @type {HTMLElement | null} */ showcase) => showChange(showcase),
            class: "showcase",
            tabindex: 0,
            role: "group",
            "aria-label": "The card",
          },
          html(card),
          h("p", { class: "slots" }, open.slots),
        ),
      h(
        "div",
        { class: "counter" },
        open.stocks === "fighters"
          ? h("h2", { tabindex: -1, autofocus: true }, title)
          : h("nav", { "aria-label": "Sections" }, names.map(tabButton(session, open, tabs, tab))),
        h(
          "div",
          { class: "goods", key: `${open.at} ${tab}` },
          entry && nameBox(session, entry),
          holders(session, open),
          tabs[tab] && tab !== "Upgrades"
            ? contents(session, tabs[tab], title)
            : [shelves(session, open), otherOffers(session, open)],
        ),
      ),
    ),
    firstError([...own, ...others], "Nothing here breaks a rule.", warnings(own)),
    h(
      "div",
      { class: "totals" },
      side && figures(side, ["credits", "rating"], funds),
      undo(session),
      another &&
        button("+ Next", () => session.browse({ at: another }), {
          key: "another",
          "aria-label": "Next fighter",
        }),
      button("Done", close, { key: "done", class: "main" }),
    ),
  );
}

/**
 * The items under each tab, by its name. The shelves stand in for those of Armoury and Upgrades.
 * @type {(open: Picker) => Record<string, Item[] | null>}
 */
function tabsOf({ entry, entries, stocks, card }) {
  if (!entry) {
    if (stocks === "fighters") return { Hire: null };
    return { [stocks === "items" ? "Armoury" : "Upgrades"]: null, Picked: entries };
  }
  /** @type {Record<string, Item[]>} */
  const sorted = { Kit: [], Skills: [], Upgrades: [], Details: [] };
  for (const item of entry.items) {
    const field = "field" in item ? item.field : "";
    const shown = item.kind !== "outcome" && field !== "name";
    if (shown) sorted[TABS[field] ?? "Details"]?.push(item);
  }
  if (entry.hire?.veteran) return { Details: sorted.Details ?? [] };
  const filled = Object.entries(sorted).filter(([, items]) => items.length);
  return { ...(card && { Armoury: null }), ...Object.fromEntries(filled) };
}

/** @type {(session: Session, items: Item[], title: string) => Content} */
function contents(session, items, title) {
  const bought = items
    .filter((item) => item.kind === "entry")
    .filter(({ field }) => field !== "sets");
  const rest = items.filter((item) => !bought.some((entry) => entry === item));
  return [
    bought.map((entry) =>
      h(
        "div",
        { key: entry.key, class: "ware" },
        h("h3", {}, entry.title || "An item"),
        taken(session, entry, entry.title),
      ),
    ),
    list(session, rest, title),
  ];
}

/** @type {(session: Session, open: Picker, tabs: Record<string, Item[] | null>, now: string) => (name: string) => Content} */
const tabButton = (session, { entry, at }, tabs, now) =>
  function tab(name) {
    const items = tabs[name] ?? [];
    const due =
      wantsAttention(items) ||
      warnings(items).length > 0 ||
      (name === "Skills" && !!entry?.hire?.reminders.length);
    const press = () => {
      session.remember("tab", name);
      const field = name === "Upgrades" ? "upgrades" : "gear";
      if (entry && field !== at.at(-1)) session.browse({ at: [...at.slice(0, -1), field] });
    };
    const mark = due && h("span", { class: "due", role: "img", "aria-label": "to do" });
    return button([name, mark], press, { key: name, "aria-pressed": name === now });
  };

/**
 * An empty box leaves the fighter with the name that they were hired under.
 * @type {(session: Session, entry: Entry) => Content}
 */
function nameBox(session, { items }) {
  const question = items.find((item) => item.kind === "question" && item.field === "name");
  if (question?.kind !== "question") return null;
  const { key, label, answer } = question;
  /** @type {Box} */
  const box = {
    key,
    value: session.draft.answers[key],
    refusal: question.refusal,
    write({ answers }, text) {
      if (text.trim()) answers[key] = text;
      else delete answers[key];
    },
  };
  const props = { "aria-label": label, placeholder: answer ?? "", autocapitalize: "words" };
  return [h("label", { class: "naming" }, "Name", input(session, box, props)), refusal(box)];
}

/** @type {(session: Session, open: Picker) => Content} */
function holders(session, { at, holders: all }) {
  const { start, everything } = session.browsing ?? {};
  /** @type {(holder: {label: string, value?: string}) => Content} */
  const holder = ({ label, value }) =>
    chip(label, label, value === start?.for, () =>
      session.browse({ at, everything, start: value ? { for: value } : {} }),
    );
  return (
    all.length > 0 &&
    h(
      "div",
      { class: "holders", ref: showChosen, role: "group", "aria-label": "Whom it is for" },
      row([{ label: "The Stash" }, ...all].map(holder)),
    )
  );
}

/**
 * What the shelves cannot hold: a type that is described, an unlisted item, a fighter who returns.
 * @type {(session: Session, open: Picker) => Content}
 */
function otherOffers(session, { offers, entry, stocks }) {
  if (!offers) return null;
  /** @type {(offer: Offer) => Content} */
  const take = ({ label, start }) => {
    const add = () => {
      session.add(offers.key, { ...session.browsing?.start, ...start });
      session.remember("tab", stocks === "fighters" ? undefined : entry ? "Kit" : "Picked");
      if (stocks === "fighters") session.browse({ at: [...JSON.parse(offers.key), "gear"] });
    };
    return button(label, add, { class: "offer" });
  };
  const rest = offers.offers.filter(({ opens, objection }) => !opens && !objection);
  return h("div", { class: "offers" }, row(rest.map(take)));
}

/** @type {(items: Item[]) => Problem[]} */
const problems = (items) => everything(items).filter((item) => item.kind === "problem");

/** @type {(items: Item[]) => Problem[]} A breach that is waived is not among them. */
const warnings = (items) =>
  problems(items).filter(({ severity, waive }) => severity === "warning" && !waive);

/**
 * The first error among some items, or else of `advice`. It is always there, so that nothing moves
 * when one comes. A tap shows all of a long one.
 * @type {(items: Item[], otherwise: string, advice?: Problem[]) => Content}
 */
export function firstError(items, otherwise, advice = []) {
  const errors = problems(items).filter(({ severity }) => severity === "error");
  const first = errors[0] ?? advice[0];
  const count = new Set(errors.map(({ message }) => message)).size;
  return h(
    "p",
    { key: "verdict", class: `verdict ${first?.severity ?? ""}`, role: "status", tabindex: -1 },
    h("span", {}, count > 1 && h("b", {}, `1 of ${count}: `), first?.message ?? otherwise),
  );
}
